"""`python -m yomitori.api.openapi` prints the OpenAPI file, from which the page's types are generated."""

import json

from yomitori.api import create_app

if __name__ == "__main__":
    print(json.dumps(create_app().spec, indent=2))
