"""The node types. Each is one class, in a module of this package, that says all there is to know about it."""

from functools import cache

from compasso.core.discovery import types_in
from compasso.core.node import Node, Registry


@cache
def registry() -> Registry:
    return types_in(__name__, Node)
