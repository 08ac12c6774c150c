"""Requests that carry an image: as the multipart field `image`, or as the raw body, whatever its content type."""

import io
from collections.abc import Callable
from functools import wraps
from typing import IO, Any

from flask import Flask, Request, Response, request
from pydantic import BaseModel, ValidationError

from yomitori.errors import InputError

MAX_BYTES = 64 << 20
MAX_FIELD_BYTES = 4 << 20  # a word list


class MemoryRequest(Request):
    """Werkzeug would spool a large upload to a temporary file; users' photos never touch the disk."""

    def _get_file_stream(self, *args: object, **kwargs: object) -> IO[bytes]:
        return io.BytesIO()


def read_upload[Options: BaseModel](schema: type[Options]) -> tuple[bytes, Options]:
    """The image's bytes, and the options from the query and the form."""
    fields: dict[str, str | bytes] = dict(request.args.items())
    if request.mimetype == "multipart/form-data":
        fields |= request.form.to_dict() | {name: file.read() for name, file in request.files.items()}
        image = fields.pop("image", b"")
    else:
        image = request.get_data()
    if isinstance(image, str):
        raise InputError("missing_image", "The field `image` holds text, not a file. With curl: -F image=@line.jpg")
    if not image:
        raise InputError("missing_image", "There is no image. Send it as the multipart field `image`, or as the body.")
    try:
        # A field may come as a file, as in `-F words=@dishes.txt`.
        texts = {
            name: v if isinstance(v, str) else v.decode() for name, v in fields.items() if name in schema.model_fields
        }
        return image, schema.model_validate(texts)
    except UnicodeDecodeError:
        raise InputError("bad_field", "A field that was sent as a file is not UTF-8 text.") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError("bad_field", f"`{first['loc'][0]}`: {first['msg']}.") from None


def takes_upload[Options: BaseModel](
    schema: type[Options],
) -> Callable[[Callable[[bytes, Options], Response]], Callable[[], Response]]:
    """The innermost decorator of a view that is called with an image's bytes and its options."""

    def decorate(view: Callable[[bytes, Options], Response]) -> Callable[[], Response]:
        view.upload_schema = schema  # type: ignore[attr-defined]
        return wraps(view)(lambda: view(*read_upload(schema)))

    return decorate


def describe_uploads(app: Flask, spec: dict[str, Any]) -> dict[str, Any]:
    """Add to the OpenAPI file what each `takes_upload` view accepts."""
    binary = {"type": "string", "format": "binary"}
    for rule in app.url_map.iter_rules():
        if schema := getattr(app.view_functions[rule.endpoint], "upload_schema", None):
            options = schema.model_json_schema()["properties"]
            form = {"type": "object", "properties": {"image": binary} | options, "required": ["image"]}
            content = {"multipart/form-data": {"schema": form}, "application/octet-stream": {"schema": binary}}
            spec["paths"][rule.rule]["post"] |= {
                "requestBody": {"required": True, "content": content},
                "parameters": [{"name": name, "in": "query", "schema": option} for name, option in options.items()],
            }
    return spec
