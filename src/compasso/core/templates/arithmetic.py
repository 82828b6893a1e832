"""Arithmetic on numbers as they are written: `19.9 * 3` is 59.7, and an integer never loses a digit."""

import math
import operator
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from itertools import chain

from compasso.core.limits import MAX_DIGITS
from compasso.core.templates.data import gather, is_list, is_number, kind, loaded, size_of
from compasso.core.templates.escaping import concatenate
from compasso.core.templates.faults import Fault
from compasso.core.templates.frame import Frame, check_size
from compasso.core.values import Json

Operation = Callable[[Frame, Json, Json], Json]

_TOO_LONG: int = 10**MAX_DIGITS
_TOO_LONG_TEXT = f"the number has more than {MAX_DIGITS} digits, which is the limit"
_NO_DECIMALS = 2**52
"""From here on, a float has no room for a fraction."""
_FRACTION_COST = 8


def exact(number: float) -> int | Fraction:
    return number if isinstance(number, int) else Fraction(Decimal(repr(number)))


def to_number(result: int | Fraction) -> float:
    if result.denominator == 1:
        if abs(result.numerator) >= _TOO_LONG:
            raise Fault(_TOO_LONG_TEXT)
        return result.numerator
    if not -_NO_DECIMALS < result < _NO_DECIMALS:
        raise Fault("the result is too large to keep its decimals; // divides whole numbers exactly")
    return float(result)


def _check_numbers(frame: Frame, left: Json, right: Json) -> None:
    if not (is_number(left) and is_number(right)):
        hint = "; ~ joins text, and | int or | float reads a number" if str in (type(left), type(right)) else ""
        raise Fault(f"cannot calculate with {kind(left)} and {kind(right)}{hint}")
    frame.spend_on(left)
    frame.spend_on(right)


def _calculation(calculate: Callable[[Json, Json], Json]) -> Operation:
    def operation(frame: Frame, left: Json, right: Json) -> Json:
        _check_numbers(frame, left, right)
        if type(left) is float or type(right) is float:
            frame.spend(_FRACTION_COST)
        try:
            return to_number(calculate(exact(left), exact(right)))
        except ZeroDivisionError:
            raise Fault("division by zero") from None

    return operation


_sum = _calculation(operator.add)
_product = _calculation(operator.mul)


def _add(frame: Frame, left: Json, right: Json) -> Json:
    if isinstance(left, str) and isinstance(right, str):
        return concatenate(frame, (left, right))
    if is_list(left) and is_list(right):
        return gather(frame, chain(left, right))
    return _sum(frame, left, right)


def _multiply(frame: Frame, left: Json, right: Json) -> Json:
    repeated, times = (right, left) if type(left) is int else (left, right)
    if type(times) is not int or not (isinstance(repeated, str) or is_list(repeated)):
        return _product(frame, left, right)
    repeated = loaded(frame, repeated)
    times = max(times, 0) if repeated else 0
    check_size(times * (len(repeated) if isinstance(repeated, str) else size_of(frame, repeated) - 1))
    frame.spend(times * len(repeated) // 8)
    return repeated * times


def _power(frame: Frame, base: Json, exponent: Json) -> Json:
    _check_numbers(frame, base, exponent)
    if type(base) is int and type(exponent) is int and exponent >= 0:
        if (abs(base).bit_length() - 1) * exponent > _TOO_LONG.bit_length():
            raise Fault(_TOO_LONG_TEXT)
        frame.spend_on(result := base**exponent)
        return to_number(result)
    try:
        return math.pow(base, exponent)
    except (ValueError, OverflowError):
        raise Fault("the result is too large, or is not a real number") from None


OPERATIONS: dict[str, Operation] = {
    "+": _add,
    "-": _calculation(operator.sub),
    "*": _multiply,
    "/": _calculation(Fraction),
    "//": _calculation(operator.floordiv),
    "%": _calculation(operator.mod),
    "**": _power,
}
