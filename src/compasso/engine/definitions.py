"""Caches what changes rarely and is read in every turn: compiled workflows, their triggers, and connections."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from compasso.base.errors import NotFound, StepError
from compasso.base.i18n import msg
from compasso.base.text import name_of
from compasso.clients.channel import Channel
from compasso.clients.connection import Connection
from compasso.core.run.state import QueuedAction
from compasso.core.workflow.plan import Plan
from compasso.core.workflow.references import Reference
from compasso.engine.types import Types
from compasso.engine.vault import Vault, WrongKey
from compasso.integrations.connection_types import (
    ConnectionTypes,
    channel_class_of,
    class_of,
    read_connection,
    require_installed,
)
from compasso.store.connections import ConnectionStore, StoredConnection
from compasso.store.db.large_values import LargeValues
from compasso.store.db.transaction import Transaction
from compasso.store.pauses import Pause
from compasso.store.triggers import StoredTrigger, TriggerStore
from compasso.store.workflows import WorkflowStore

_MOST_TOPICS = 10_000


class Version(NamedTuple):
    number: int
    plan: Plan


@dataclass
class DefinitionCache:
    """Holds what is known of one project at one revision. It is used only under that project's lock."""

    revision: int
    current: dict[str, Version] = field(default_factory=dict)
    plans: dict[tuple[str, int], Plan] = field(default_factory=dict)
    listening: dict[tuple[str, str], Sequence[StoredTrigger]] = field(default_factory=dict)
    connection_rows: dict[str, StoredConnection] | None = None
    connections: dict[str, Connection] = field(default_factory=dict)
    large_values: LargeValues = field(default_factory=LargeValues)
    pauses: dict[str, Pause] | None = None
    may_be_held: bool = True
    """False once the project is known to have no hold after a restore."""
    may_have_outages: bool = True
    """False once none of its connections is known to be held."""


def serving(types: ConnectionTypes, rows: Iterable[StoredConnection], use: str) -> list[StoredConnection]:
    """Picks the connections for a use from all of a project's, which come by rank, so that the default is first."""
    return [row for row in rows if use in class_of(types, row.type).uses]


class Definitions:
    def __init__(self, tx: Transaction, vault: Vault, types: Types, cache: DefinitionCache) -> None:
        self._types = types
        self._tx = tx
        self._vault = vault
        self.cache = cache
        tx.large_values = cache.large_values

    def current(self, workflow_id: str) -> Version:
        if (version := self.cache.current.get(workflow_id)) is None:
            if built_in := self._types.workflows.get(workflow_id):
                version = Version(1, self._types.plan_of(built_in))
            elif row := self._tx.use(WorkflowStore).get(workflow_id):
                version = Version(row.version, self._types.plan_of(row.document))
            else:
                raise NotFound(msg("there is no workflow {workflow}", workflow=repr(workflow_id)))
            self.cache.current[workflow_id] = version
            self.cache.plans[workflow_id, version.number] = version.plan
        return version

    def plan(self, workflow_id: str, number: int) -> Plan:
        plans, key = self.cache.plans, (workflow_id, number)
        if key not in plans and self.current(workflow_id).number != number:
            row = self._tx.use(WorkflowStore).version(workflow_id, number)
            if row is None:
                raise NotFound(
                    msg("the workflow {workflow} has no version {version}", workflow=repr(workflow_id), version=number)
                )
            plans[key] = self._types.plan_of(row.document)
        return plans[key]

    def listening(self, type: str, topic: str) -> Sequence[StoredTrigger]:
        """Returns the triggers of that type which listen for the topic, oldest first."""
        known = self.cache.listening
        if (type, topic) not in known:
            if len(known) > _MOST_TOPICS:
                known.clear()
            known[type, topic] = self._tx.use(TriggerStore).listening(type, topic)
        return known[type, topic]

    def connections_for(self, use: str) -> list[str]:
        """Returns the names of the connections for that use, with the default first."""
        return [row.name for row in serving(self._types.connections, self._connection_rows().values(), use)]

    def class_of_channel(self, name: str) -> type[Channel]:
        """Returns the class of a connection that sends messages, for which its secrets need not be read."""
        row = self._connection_rows().get(name)
        return channel_class_of(self._types.connections, row.type if row else "")

    def choose(self, use: str, name: str | None) -> str:
        """Returns the name of the connection to act through. With no name, that is the default."""
        names = self.connections_for(use)
        if name in names or (name is None and names):
            return name or names[0]
        if name:
            if row := self._connection_rows().get(name):
                require_installed(self._types.connections, name, row.type)
            raise StepError(
                "no_connection",
                msg("there is no connection {name} for {channel}", name=repr(name), channel=name_of(use)),
            )
        raise StepError(
            "no_connection",
            msg("there is no connection for {channel}; add one with PUT /v1/connections/NAME", channel=name_of(use)),
        )

    def rerouted(self, intent: QueuedAction) -> QueuedAction:
        """Moves an action to the default connection, if it named none and the one that it had is gone."""
        if intent.connection is None:
            return intent
        node = self.plan(intent.workflow_id, intent.version).vertices[intent.node].node
        match [reference for reference in node.references if reference.kind == "connection"]:
            case [Reference(name=None, use=str(use))]:
                names = self.connections_for(use)
                if names and intent.connection not in names:
                    return replace(intent, connection=names[0])
        return intent

    def connection(self, name: str) -> Connection:
        if name not in self.cache.connections:
            row = self._connection_rows().get(name)
            if row is None:
                raise StepError("no_connection", msg("there is no connection {name}", name=repr(name)))
            try:
                settings = self._vault.unseal(row.sealed)
            except WrongKey:
                raise StepError(
                    "wrong_key",
                    msg(
                        "the secret key does not open the connection {name}; "
                        "start Compasso with the key that it was saved with, or save the connection again",
                        name=repr(name),
                    ),
                ) from None
            self.cache.connections[name] = read_connection(self._types.connections, name, settings)
        return self.cache.connections[name]

    def _connection_rows(self) -> dict[str, StoredConnection]:
        if self.cache.connection_rows is None:
            self.cache.connection_rows = {row.name: row for row in self._tx.use(ConnectionStore).all()}
        return self.cache.connection_rows
