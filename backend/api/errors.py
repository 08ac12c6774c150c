"""Every failure leaves as `{"error": {"code", "message"}}`."""

from apiflask import APIFlask, HTTPError
from apiflask.types import ResponseReturnValueType
from flask import request
from pydantic import BaseModel
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.http import HTTP_STATUS_CODES

from yomitori.errors import InputError, LimitError


class Problem(BaseModel):
    code: str
    message: str


class Failure(BaseModel):
    error: Problem


def failure(code: str, message: str) -> dict[str, object]:
    return Failure(error=Problem(code=code, message=message)).model_dump()


def register(app: APIFlask) -> None:
    # APIFlask takes pydantic models everywhere but here.
    schema = {"type": "object", "properties": {"error": Problem.model_json_schema()}, "required": ["error"]}
    app.config["HTTP_ERROR_SCHEMA"] = app.config["VALIDATION_ERROR_SCHEMA"] = schema
    app.config["VALIDATION_ERROR_STATUS_CODE"] = 400

    @app.errorhandler(InputError)
    def refuse_input(error: InputError) -> tuple[dict[str, object], int]:
        return failure(error.code, error.message), 413 if isinstance(error, LimitError) else 400

    @app.errorhandler(RequestEntityTooLarge)
    def refuse_size(error: RequestEntityTooLarge) -> tuple[dict[str, object], int]:
        body, field = (size / 2**20 for size in (request.max_content_length or 0, request.max_form_memory_size or 0))
        return failure("too_large", f"A request here may hold {body:g} MiB, and a text field in it {field:g} MiB."), 413

    @app.error_processor
    def refuse_request(error: HTTPError) -> ResponseReturnValueType:
        fields = [item for place in (error.detail or {}).values() for item in place.items()]
        if fields:
            body = failure("bad_field", "; ".join(f"{name}: {' '.join(causes)}" for name, causes in fields))
        else:
            body = failure(HTTP_STATUS_CODES[error.status_code].lower().replace(" ", "_"), str(error.message))
        return body, error.status_code, error.headers
