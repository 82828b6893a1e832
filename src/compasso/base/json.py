"""Encodes, parses and checks JSON values, of which payloads, variables and outputs are made."""

import gc
from typing import Any, TypeAlias

import msgspec

from compasso.base.i18n import msg, plain
from compasso.base.limits import MAX_DIGITS, MAX_NAME_LENGTH, MAX_NESTING

Json: TypeAlias = Any
"""A value is None, a bool, int, float or str, or a list or str-keyed dict of these.

Its shape is the user's, so it is not typed.
"""
JsonObject: TypeAlias = dict[str, Json]

_TOO_DEEP = msg("JSON is nested more than {limit} levels deep, which is the limit", limit=MAX_NESTING)
_CONTAINERS = (dict, list)
_LARGE = 1_000_000
_encoder = msgspec.json.Encoder(enc_hook=plain)  # a message is written as its text, unless it was packed
_decoder = msgspec.json.Decoder()


def encode(value: Json) -> str:
    return _encoder.encode(value).decode()


def decode(text: str | bytes) -> Json:
    """Reads JSON that Compasso wrote itself, or that is checked afterwards."""
    if len(text) < _LARGE or not gc.isenabled():
        return _decoder.decode(text)
    # No other thread runs until the decoder returns, and collections would make that several times longer.
    gc.disable()
    try:
        return _decoder.decode(text)
    finally:
        gc.enable()


def parse_json(text: str | bytes) -> Json:
    """Reads JSON from outside. NaN, lone surrogates and what is past a limit raise ValueError."""
    try:
        value = decode(text.removeprefix(b"\xef\xbb\xbf") if isinstance(text, bytes) else text)
    except RecursionError:
        raise ValueError(_TOO_DEEP) from None
    except msgspec.ValidationError as error:
        raise ValueError(
            msg("{cause}; an integer may have up to {limit} digits", cause=error, limit=MAX_DIGITS)
        ) from None
    except msgspec.DecodeError as error:
        raise ValueError(msg("{cause}", context="JSON that cannot be parsed", cause=error)) from None
    if len(text) > 2 * MAX_NESTING:
        check_nesting(value)
    return value


def check_nesting(value: Json) -> None:
    """Raises ValueError for a value that is nested more deeply than the limit."""
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MAX_NESTING):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if isinstance(child, _CONTAINERS)
        ]
        if not level:
            return
    raise ValueError(_TOO_DEEP)


def kind_of(value: Json) -> str:
    """Names the value's type, in the words of an error message."""
    match value:
        case None:
            return msg("null", context="a kind of value")
        case bool():
            return msg("a boolean")
        case int() | float():
            return msg("a number")
        case str():
            return msg("text", context="a kind of value")
        case list():
            return msg("a list")
        case _:
            return msg("an object")


def parse_name(value: Json) -> str:
    """Reads a subject, a key, an id or an event's name. These are compared as text, so 7 and "7" are the same."""
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise ValueError(msg("expected text or a whole number, not {kind}", kind=kind_of(value)))
    name = str(value)
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise ValueError(msg("must have 1 to {limit} characters", limit=MAX_NAME_LENGTH))
    if "\0" in name:
        raise ValueError(msg("must not contain a NUL character"))
    return name


def parse_id(text: str) -> int | None:
    """Reads the id of a run, a step or the like, or returns None if the text is not one.

    Ids are numbers inside Compasso and text outside, where JavaScript would round them.
    """
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= 18 else None
