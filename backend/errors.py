"""The one error that bad input raises, through every interface."""


class InputError(ValueError):
    """Input that cannot be used. `code` is stable, for programs; the message names the cause, for people."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


class LimitError(InputError):
    """Input that is past a stated limit."""
