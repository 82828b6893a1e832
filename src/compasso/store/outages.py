"""Stores the outages of connections. A connection that has a row here is held, unless that outage is over."""

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import astuple, replace

from compasso.base.i18n import pack, unpack
from compasso.base.json import decode, encode
from compasso.core.run.outcomes import Fault
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, metadata, param, project_column
from compasso.store.db.transaction import Repository

outages = sa.Table(
    "outages",
    metadata,
    project_column(primary_key=True),
    sa.Column("connection", Name, primary_key=True),
    sa.Column("fault", sa.Text, nullable=False),
    sa.Column("message", sa.Text, nullable=False),  # JSON, since it may be translatable or hold a NUL
    sa.Column("started_at", Instant, nullable=False),
    sa.Column("last_at", Instant, nullable=False),
    sa.Column("probe_at", Instant, nullable=False),
    sa.Column("probe_id", sa.BigInteger),
    sa.Column("review_at", Instant),
    sa.Column("is_told", sa.Boolean, nullable=False),
    sa.Column("times_told", sa.Integer, nullable=False, server_default="0"),
    sa.Column("suspect_id", sa.BigInteger),
    sa.Column("doubted_at", Instant),
    sa.Column("is_reported_late", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("is_over", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("settles_at", Instant),
    sa.Column("culprits", sa.Text, nullable=False, server_default="[]"),
)

_TOLD_ONE_BY_ONE = 2

_MINE = Prepared(
    sa.select(*outages.c[1:]).where(outages.c.project_id == param("project")).order_by(outages.c.connection)
)


class Outage(Struct):
    connection: str
    fault: Fault
    message: str
    """What the service last said, or why it was not reached."""
    started_at: int
    last_at: int
    """When the fault was last met."""
    probe_at: int
    """No action that waits for the connection is tried before this."""
    probe_id: int | None = None
    """The action whose result will tell whether the connection is back."""
    review_at: int | None = None
    """When some waiting action may be due to be given up."""
    is_told: bool = False
    times_told: int = 0
    """How many outages have lasted long enough to be told, of this one and those that it closely followed."""
    suspect_id: int | None = None
    """The action whose fault may be its own."""
    doubted_at: int | None = None
    """When an action last became the suspect."""
    is_reported_late: bool = False
    """The provider has accepted an action, and reported the fault later."""
    is_over: bool = False
    settles_at: int | None = None
    """When the outage ends or, if it is over, is forgotten, unless the fault is met again."""
    culprits: list[int] = []
    """The suspects that a second opinion has proved guilty, in this outage or one that it closely followed."""

    @property
    def is_flapping(self) -> bool:
        return self.times_told > _TOLD_ONE_BY_ONE


class OutageStore(Repository):
    def all(self) -> dict[str, Outage]:
        """Returns the outage of each connection that is held."""
        return {name: outage for name, outage in self.remembered().items() if not outage.is_over}

    def remembered(self) -> dict[str, Outage]:
        rows = self.tx.rows(_MINE, project=self.tx.project_id)
        return {
            name: replace(Outage(name, Fault(fault), unpack(decode(message)), *progress), culprits=decode(culprits))
            for name, fault, message, *progress, culprits in rows
        }

    def get(self, connection: str) -> Outage | None:
        return self.all().get(connection)

    def save(self, outage: Outage) -> None:
        cause = outage.fault.value, encode(pack(outage.message))
        progress = *astuple(outage)[3:-1], encode(outage.culprits)
        self.tx.upsert(outages, [(self.tx.project_id, outage.connection, *cause, *progress)])

    def delete(self, connection: str) -> None:
        self.tx.execute(outages.delete().filter_by(project_id=self.tx.project_id, connection=connection))
