"""Does arithmetic on numbers as they are written: `19.9 * 3` is 59.7, and an integer never loses a digit."""

import math
import operator
import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from itertools import chain

from compasso.base.i18n import msg
from compasso.base.json import Json
from compasso.base.limits import MAX_DIGITS
from compasso.expressions.data import gather, is_list, is_number, kind, loaded, quoted, size_of
from compasso.expressions.escaping import concatenate
from compasso.expressions.eval_state import EvalState, check_size
from compasso.expressions.faults import Fault
from compasso.expressions.numerals import number_in, spells_number

Operation = Callable[[EvalState, Json, Json], Json]

_TOO_LONG: int = 10**MAX_DIGITS
_TOO_LONG_TEXT = msg("the number has more than {limit} digits, which is the limit", limit=MAX_DIGITS)
_NO_DECIMALS = 2**52
"""From this size on, a float has no room for a fraction."""
_FRACTION_COST = 10
_SMALL = range(-(2**62), 2**62)
"""Integers that cost nothing to read."""
_MEANT_AS_NUMBER = re.compile(r"[0-9]|\A\s*\Z")


def exact(number: float) -> int | Fraction:
    return number if isinstance(number, int) else Fraction(Decimal(repr(number)))


def to_number(result: int | Fraction) -> float:
    if result.denominator == 1:
        if abs(result.numerator) >= _TOO_LONG:
            raise Fault(_TOO_LONG_TEXT)
        return result.numerator
    if not -_NO_DECIMALS < result < _NO_DECIMALS:
        raise Fault(msg("the result is too large to keep its decimals; // divides whole numbers exactly"))
    return float(result)


def amount_of(state: EvalState, value: Json) -> int | Fraction:
    """Gives the exact value of a number, or of text that spells one."""
    if type(value) is int:
        state.spend_on(value)
        return value
    if type(value) is float:
        state.spend(_FRACTION_COST)
        return exact(value)
    if isinstance(value, str) and (number := number_in(state, value)) is not None:
        return number
    raise Fault(msg("expected a number, not {value}", value=quoted(value) if isinstance(value, str) else kind(value)))


def _operands(state: EvalState, left: Json, right: Json) -> tuple[int | Fraction, int | Fraction]:
    if type(left) is int and type(right) is int and left in _SMALL and right in _SMALL:
        return left, right
    for value in (left, right):
        if not is_number(value) and not isinstance(value, str):
            raise Fault(msg("cannot calculate with {left} and {right}", left=kind(left), right=kind(right)))
        if isinstance(value, str) and not spells_number(value):
            raise Fault(msg("{value} is not a number; ~ joins text", value=quoted(value)))
    return amount_of(state, left), amount_of(state, right)


def _calculation(calculate: Callable[[Json, Json], Json]) -> Operation:
    def operation(state: EvalState, left: Json, right: Json) -> Json:
        state.spend(2)
        try:
            return to_number(calculate(*_operands(state, left, right)))
        except ZeroDivisionError:
            raise Fault(msg("division by zero")) from None

    return operation


_sum = _calculation(operator.add)
_product = _calculation(operator.mul)


def join(state: EvalState, left: Json, right: Json) -> Json:
    """Carries out `+` after text that the template spells out, as in `'55' + phone`."""
    both_texts = isinstance(left, str) and isinstance(right, str)
    return concatenate(state, (left, right)) if both_texts else _sum(state, left, right)


def _add(state: EvalState, left: Json, right: Json) -> Json:
    if type(left) is int and type(right) is int and left in _SMALL and right in _SMALL:  # counting, which is most sums
        state.spend(2)
        return left + right
    if isinstance(left, str) and isinstance(right, str):
        state.spend(4)
        if spells_number(left) and spells_number(right):
            # Two amounts from a form look just like an area code and a phone number.
            raise Fault(msg("both are numbers that came as text; write a | float + b | float to add, or a ~ b to join"))
        return join(state, left, right)
    if is_list(left) and is_list(right):
        return gather(state, chain(left, right))
    return _sum(state, left, right)


def _multiply(state: EvalState, left: Json, right: Json) -> Json:
    is_amount = any(isinstance(value, str) and _MEANT_AS_NUMBER.search(value[:MAX_DIGITS]) for value in (left, right))
    return _product(state, left, right) if is_amount else repeat(state, left, right)


def repeat(state: EvalState, left: Json, right: Json) -> Json:
    """Carries out `*` on text that is no number, or on padding that the template spells out, as in `'0' * 3`."""
    repeated, times = (right, left) if type(left) is int else (left, right)
    if type(times) is not int or not (isinstance(repeated, str) or is_list(repeated)):
        return _product(state, left, right)
    repeated = loaded(state, repeated)
    times = max(times, 0) if repeated else 0
    check_size(times * (len(repeated) if isinstance(repeated, str) else size_of(state, repeated) - 1))
    state.spend(times * len(repeated) // (32 if isinstance(repeated, str) else 8))
    return repeated * times


def _power(state: EvalState, base: Json, exponent: Json) -> Json:
    if isinstance(base, str) or isinstance(exponent, str):
        base, exponent = map(to_number, _operands(state, base, exponent))
    _operands(state, base, exponent)
    if type(base) is int and type(exponent) is int and exponent >= 0:
        if (abs(base).bit_length() - 1) * exponent > _TOO_LONG.bit_length():
            raise Fault(_TOO_LONG_TEXT)
        state.spend_on(result := base**exponent)
        return to_number(result)
    try:
        return math.pow(base, exponent)
    except (ValueError, OverflowError):
        raise Fault(msg("the result is too large, or is not a real number")) from None


OPERATIONS: dict[str, Operation] = {
    "+": _add,
    "-": _calculation(operator.sub),
    "*": _multiply,
    "/": _calculation(Fraction),
    "//": _calculation(operator.floordiv),
    "%": _calculation(operator.mod),
    "**": _power,
}
