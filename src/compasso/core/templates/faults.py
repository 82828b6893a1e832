"""How a template goes wrong. Only `TemplateError` is seen outside this package."""

from compasso.core.errors import path_of

Path = tuple[str | int, ...]


class TemplateError(ValueError):
    """A source that cannot be compiled: each bad string's path in the structure, and what is wrong with it."""

    def __init__(self, problems: list[tuple[Path, str]]) -> None:
        super().__init__("; ".join(f"{path_of(path)}: {message}" if path else message for path, message in problems))
        self.problems = problems


class Fault(Exception):
    """Stops the compiling or the rendering. Neither `default` nor a condition hides it."""

    def __init__(self, message: str, code: str = "template") -> None:
        self.message = message
        self.code = code

    @classmethod
    def missing(cls, message: str) -> "Fault":
        return cls(message, "missing_value")

    def within(self, expression: str) -> "Fault":
        return Fault(f"{expression}: {self.message}", self.code)


class Absent(Exception):
    """A missing or null value, on its way to the nearest `default` or condition."""

    def __init__(self, expression: str, null: bool) -> None:
        self.expression = expression
        self.null = null

    def __str__(self) -> str:
        return f"{self.expression} is {'null' if self.null else 'missing'}"


def shorten(text: str) -> str:
    return text if len(text) <= 120 else f"{text[:119]}…"
