"""Equality and order, with no guessing: `true` is not 1, text is not a number, and an instant is not its spelling."""

import operator
import re
from collections.abc import Callable

from compasso.core.instants import parse_instant
from compasso.core.templates.data import as_key, is_absent, is_list, is_number, kind
from compasso.core.templates.faults import Fault
from compasso.core.templates.frame import Frame
from compasso.core.values import Json

Comparison = Callable[[Frame, Json, Json], bool]

_LIKE_AN_INSTANT = re.compile(r"\d{4}-\d\d-\d\d[Tt ]\d\d:")
_INSTANT_COST = 4


def instant_in(frame: Frame, text: str) -> int | None:
    if not _LIKE_AN_INSTANT.match(text):
        return None
    frame.spend(_INSTANT_COST)
    try:
        return parse_instant(text)
    except ValueError:
        return None


def _comparable(frame: Frame, left: str, right: str) -> tuple[Json, Json]:
    frame.spend_on(left)
    if (first := instant_in(frame, left)) is not None and (second := instant_in(frame, right)) is not None:
        return first, second
    return left, right


def equal(frame: Frame, left: Json, right: Json) -> bool:
    if isinstance(left, str):
        return isinstance(right, str) and bool(operator.eq(*_comparable(frame, left, right)))
    if is_number(left):
        return is_number(right) and bool(left == right)
    if isinstance(left, dict):
        frame.spend(len(left))
        return (
            isinstance(right, dict)
            and left.keys() == right.keys()
            and all(equal(frame, item, right[key]) for key, item in left.items())
        )
    if is_list(left):
        if not is_list(right) or len(left) != len(right):
            return False
        frame.spend(len(left))
        return all(equal(frame, one, other) for one, other in zip(left, right, strict=True))
    return left is right or (is_absent(left) and is_absent(right))


def contained(frame: Frame, value: Json, container: Json) -> bool:
    if is_list(container):
        frame.spend(len(container))
        return any(equal(frame, value, item) for item in container)
    if is_absent(value) or is_absent(container):
        return False
    if isinstance(container, dict):
        return as_key(value) in container
    if isinstance(container, str) and isinstance(value, str):
        frame.spend_on(container)
        return value in container
    raise Fault(f"cannot look for {kind(value)} in {kind(container)}")


def _ordering(holds: Callable[[Json, Json], bool]) -> Comparison:
    def compare(frame: Frame, left: Json, right: Json) -> bool:
        if is_number(left) and is_number(right):
            return holds(left, right)
        if isinstance(left, str) and isinstance(right, str):
            return holds(*_comparable(frame, left, right))
        raise unordered(left, right)

    return compare


def unordered(left: Json, right: Json) -> Fault:
    if is_absent(left) or is_absent(right):
        return Fault.missing("cannot order a missing or null value")
    return Fault(f"cannot order {kind(left)} against {kind(right)}")


ORDERINGS: dict[str, Comparison] = {
    "<": _ordering(operator.lt),
    "<=": _ordering(operator.le),
    ">": _ordering(operator.gt),
    ">=": _ordering(operator.ge),
}
COMPARISONS: dict[str, Comparison] = {
    "==": equal,
    "!=": lambda frame, left, right: not equal(frame, left, right),
    "in": contained,
    "not in": lambda frame, value, container: not contained(frame, value, container),
    **ORDERINGS,
}
