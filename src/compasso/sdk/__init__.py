"""Drives a Compasso over HTTP. It imports none of the server."""

from compasso.sdk.clients import AsyncCompasso, Compasso
from compasso.sdk.errors import (
    CompassoError,
    Conflict,
    Forbidden,
    Invalid,
    NotFound,
    Refusal,
    StillRunning,
    TooLarge,
    TooMany,
    Unauthorized,
    Unavailable,
    Uncertain,
    Unreadable,
)
from compasso.sdk.models import NewEvent, Problem, Run, Step, Trigger, Workflow

__all__ = [
    "AsyncCompasso",
    "Compasso",
    "CompassoError",
    "Conflict",
    "Forbidden",
    "Invalid",
    "NewEvent",
    "NotFound",
    "Problem",
    "Refusal",
    "Run",
    "Step",
    "StillRunning",
    "TooLarge",
    "TooMany",
    "Trigger",
    "Unauthorized",
    "Unavailable",
    "Uncertain",
    "Unreadable",
    "Workflow",
]
