"""The node types. Each is one class, in a module of this package, that says all there is to know about it."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import get_args

from pydantic import BaseModel

from compasso.core.node import Node, Registry


@cache
def registry() -> Registry:
    """Every subclass of `Node` here that fixes its `type`, by that type."""
    modules = [import_module(found.name) for found in pkgutil.walk_packages(__path__, f"{__name__}.")]
    classes = {value for module in modules for value in vars(module).values() if _is_node(value)}
    named = {name: kind for kind in classes for name in get_args(kind.model_fields["type"].annotation)}
    return dict(sorted(named.items()))


def _is_node(value: object) -> bool:
    return isinstance(value, type(BaseModel)) and Node in value.__mro__
