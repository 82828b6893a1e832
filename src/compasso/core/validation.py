"""Validates with Pydantic, and words what it finds as problems with their places."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from compasso.core.errors import Invalid, Problem, path_of
from compasso.core.templates import TemplateError
from compasso.core.values import Json, kind_of

M = TypeVar("M", bound=BaseModel)


def validate(model: type[M], value: Json, *at: str | int, quotes: bool = True) -> M:
    """Without `quotes`, a value of the wrong type is not repeated, since it may be a secret."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        raise Invalid.of(list(problems_of(error, model, *at, quotes=quotes))) from None


def problems_of(
    error: ValidationError, model: type[BaseModel], *at: str | int, quotes: bool = True
) -> Iterator[Problem]:
    for found in error.errors(include_url=False):
        place = (*at, *found["loc"])
        cause = found.get("ctx", {}).get("error")
        if isinstance(cause, TemplateError):
            yield from (Problem(path_of((*place, *inner)), message) for inner, message in cause.problems)
            continue
        match found["type"]:
            case "extra_forbidden":
                fields = [field.alias or name for name, field in model.model_fields.items()]
                message = unknown("field", str(place[-1]), fields if len(found["loc"]) == 1 else ())
            case "missing":
                message = "is required"
            case "model_type" | "dict_type" | "model_attributes_type":
                message = f"expected an object, not {kind_of(found['input'])}"
            case "value_error":
                message = str(cause)
            case _:
                message = found["msg"].removeprefix("Input ") + (f", not {_quoted(found['input'])}" if quotes else "")
        yield Problem(path_of(place), message)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name[:100], list(known), n=1)
    return f"unknown {what} {_quoted(name)}" + (f"; did you mean {close[0]!r}?" if close else "")


def _quoted(value: Json) -> str:
    return kind_of(value) if value is None or isinstance(value, dict | list) else repr(value)[:120]
