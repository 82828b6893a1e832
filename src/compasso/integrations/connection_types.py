"""The types of connection: one class each, in a module of this package or in another package's entry points."""

from collections.abc import Iterator, Mapping
from types import NoneType, UnionType
from typing import Annotated, Union, get_args, get_origin

from compasso.base.addresses import CHANNELS
from compasso.base.errors import Invalid, StepError
from compasso.base.i18n import msg
from compasso.base.json import Json, encode
from compasso.clients.channel import Channel, TwoWay
from compasso.clients.connection import Connection, Remote
from compasso.core.validation import validate
from compasso.core.workflow.json_schema import AsWritten
from compasso.integrations.http import Http
from compasso.integrations.signatures import WebhookCheck
from compasso.nodes.discovery import require_type_name, types_in, with_entry_points

ConnectionTypes = Mapping[str, type[Connection]]

_BASE_FOR_USE: dict[str, type[Connection]] = {**dict.fromkeys(CHANNELS, Channel), "http": Http, "webhook": WebhookCheck}
"""Compasso's own nodes call a connection for one of these uses through the methods of that class."""
_REQUIRED_METHODS = ((Remote, "check"), (Channel, "send"), (TwoWay, "read"), (WebhookCheck, "verify"))
_SHOWN_BESIDE_SETTINGS = {"name", "default", "webhookUrl"}


def built_in_connection_types() -> ConnectionTypes:
    return types_in("compasso.integrations", Connection)


def load_connection_types() -> ConnectionTypes:
    """Returns Compasso's own types and those of other packages. Raises `BrokenPlugin`."""
    return with_entry_points(
        built_in_connection_types(), group="compasso.connections", noun="a connection type", checked=checked_type
    )


def class_of(types: ConnectionTypes, type: str) -> type[Connection]:
    """Returns the class of a stored connection. If its package has been removed, that is the base, which has no use."""
    return types.get(type, Connection)


def channel_class_of(types: ConnectionTypes, type: str) -> type[Channel]:
    """Returns the class of a connection that sends messages. For any other type, that is the base of channels."""
    kind = class_of(types, type)
    return kind if issubclass(kind, Channel) else Channel


def require_installed(types: ConnectionTypes, name: str, type: str) -> None:
    """Raises `StepError` if the package of a stored connection's type has been removed."""
    if type not in types:
        cause = msg(
            "the connection {name} is of the type {type}, which is not installed", name=repr(name), type=repr(type)
        )
        raise _unavailable(cause)


def read_connection(types: ConnectionTypes, name: str, settings: Json) -> Connection:
    """Reads stored settings. Raises `StepError` if their type is gone, or no longer takes them."""
    require_installed(types, name, settings["type"])
    try:
        return validate(types[settings["type"]], settings, quotes=False)
    except Invalid as invalid:
        # Only the places are named, since what a package says of a value could hold a secret.
        fields = ", ".join(problem.path or "type" for problem in invalid.problems)
        cause = msg("the type of the connection {name} has changed (at {fields})", name=repr(name), fields=fields)
        raise _unavailable(cause) from None


def _unavailable(cause: str) -> StepError:
    advice = msg("{cause}; install the package that it was saved with and restart, or replace it with PUT", cause=cause)
    return StepError("unavailable_type", advice)


def checked_type(name: str, kind: object) -> type[Connection]:
    """Returns the class if it keeps the rules for a type of connection, and otherwise raises `TypeError`."""
    if not (isinstance(kind, type) and issubclass(kind, Connection)):
        raise TypeError("it must be a subclass of Connection or Remote, from compasso.plugin")
    require_type_name(name, kind)
    if problem := next(_broken_rules(kind), None):
        raise TypeError(problem)
    return kind


def _broken_rules(kind: type[Connection]) -> Iterator[str]:
    schema = kind.model_json_schema(schema_generator=AsWritten)
    if not (kind.uses and isinstance(kind.uses, tuple)):
        yield "it must say what it is for in `uses`, a tuple of names"
    for use in kind.uses:
        if not issubclass(kind, base := _BASE_FOR_USE.get(use, Connection)):
            yield f"to be used for {use!r} it must be a subclass of {base.__name__}"
    if issubclass(kind, Channel) and (len(kind.uses) > 1 or kind.uses[0] not in CHANNELS):
        yield f"a Channel has one use, which is one of {', '.join(CHANNELS)}"
    for base, method in _REQUIRED_METHODS:
        if issubclass(kind, base) and getattr(kind, method) is getattr(base, method):
            yield f"it must define `{method}`"
    for field in sorted(_SHOWN_BESIDE_SETTINGS & schema["properties"].keys()):
        yield f"it cannot have a field {field!r}, which the API uses for every connection"
    for field in (*kind.secret_fields, *kind.address_fields):
        if field not in kind.model_fields:
            yield f"`secret_fields` and `address_fields` take the Python names of its fields, and {field!r} is not one"
    # A secret is kept from the API by its one spelling, and found in replies by its text.
    for field in kind.secret_fields:
        info = kind.model_fields[field]
        if info.validation_alias != info.alias or kind.model_config.get("validate_by_name"):
            yield f"the secret {field!r} must have only one spelling"
        if not _holds_text(info.annotation):
            yield f"the secret {field!r} must be a `str` or a `dict[str, str]`"
    if '"writeOnly"' in encode(schema):
        yield "a secret is a `str` that `secret_fields` names, and not a `SecretStr`"


def _holds_text(annotation: object) -> bool:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _holds_text(arguments[0])
    if origin in (Union, UnionType):
        return all(map(_holds_text, arguments))
    return annotation in (str, NoneType, dict[str, str])
