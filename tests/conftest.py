from pathlib import Path

import pytest
from hypothesis import settings

from yomitori.api import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def images():
    """Our own drawings of lines; tests/images/draw.py makes them."""
    return Path(__file__).with_name("images")


@pytest.fixture
def app():
    return create_app(TESTING=True, TOKEN=None, CORS_ORIGINS=[], COMPRESS_URL=None)


@pytest.fixture
def client(app):
    return app.test_client()
