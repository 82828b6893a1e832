"""Stores projects. A project's row is also its lock, its clock and the source of its ids."""

from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from compasso.base.json import encode
from compasso.base.project import Project
from compasso.base.time.clock import LARGE_STEP
from compasso.store.db.id_ranges import first_id
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, metadata, param
from compasso.store.db.transaction import Repository
from compasso.store.installation import NOW, InstallationStore, installation

projects = sa.Table(
    "projects",
    metadata,
    sa.Column("id", Name, primary_key=True),
    sa.Column("settings", sa.Text, nullable=False),
    sa.Column("last_id", Id, nullable=False),
    sa.Column("clock", Instant, nullable=False),
    sa.Column("revision", Id, nullable=False),
    sa.Column("alarm_at", Instant),
)

IS_TEST = sa.select(installation.c.test_clock.is_not(None)).scalar_subquery()
_NEVER = -(2**62)
_LOCK = Prepared(
    sa.select(projects, NOW, IS_TEST)
    .where(projects.c.id == param("project"))
    .with_for_update(key_share=True, of=projects)
)
_SETTINGS = Prepared(sa.select(projects.c.settings).where(projects.c.id == param("project")))
_TICK = Prepared(
    projects.update()
    .where(projects.c.id == param("project"))
    .values(last_id=param("last"), clock=param("now"), revision=param("rev"), alarm_at=param("alarm"))
)
_decode = msgspec.json.Decoder(Project).decode


class Locked(NamedTuple):
    project: Project
    last_id: int
    now: int
    revision: int
    """It changes with the project's workflows, connections and settings, and so tells when a cache is stale."""
    alarm_at: int | None
    """No timed job, such as a schedule or a clean-up, is due before this."""
    clock_time: int | None
    """What the real clock said, or None on a test clock. `now` is later if the clock has stepped back."""


class ProjectStore(Repository):
    _held: Project | None = None
    """The project, once it is locked, and so nobody else can change it."""

    def ids(self) -> list[str]:
        return [row.id for row in self.tx.rows(sa.select(projects.c.id).order_by(projects.c.id))]

    def get(self) -> Project:
        return self._held or _decode(self.tx.scalar(_SETTINGS, project=self.tx.project_id))

    def ensure(self) -> None:
        self.tx.use(InstallationStore).lock()
        number, highest = self.tx.execute(sa.select(sa.func.count(), sa.func.max(projects.c.last_id))).one()
        last_id = first_id(number, highest or 0, self.tx.use(InstallationStore).real_time())
        project = Project(self.tx.project_id, self.tx.project_id)
        self.tx.insert_new(projects, [(project.id, encode(project), last_id, _NEVER, 0, None)])

    def save(self, project: Project) -> None:
        self._held = None
        self.tx.execute(projects.update().where(projects.c.id == project.id).values(settings=encode(project)))

    def lock(self) -> Locked:
        """Takes the project's lock, and reads its row.

        Every engine write takes this lock first and no other, so there are no deadlocks or lost updates.
        """
        [row] = self.tx.rows(_LOCK, project=self.tx.project_id)
        _, settings, last_id, clock, revision, alarm_at, now, is_test = row
        self._held = _decode(settings)
        return Locked(self._held, last_id, max(clock, now), revision, alarm_at, None if is_test else now)

    def is_on_test_clock(self) -> bool:
        return bool(self.tx.scalar(sa.select(IS_TEST)))

    def set_alarm(self, at: int) -> None:
        later = projects.c.alarm_at.is_(None) | (projects.c.alarm_at > at)
        self.tx.execute(projects.update().where(projects.c.id == self.tx.project_id, later).values(alarm_at=at))

    def latest_write(self) -> int | None:
        """Returns when any project last changed."""
        at: int | None = self.tx.scalar(sa.select(sa.func.max(projects.c.clock)).where(projects.c.clock > _NEVER))
        return at

    def mark_ahead(self, now: int, wrong_now: int) -> None:
        """Records how far the time had come in each project that wrote while it was wrong, and wakes those projects."""
        ahead = projects.update().where(projects.c.clock > now + LARGE_STEP)
        self.tx.execute(ahead.where(projects.c.clock < wrong_now).values(clock=wrong_now))
        self.tx.execute(ahead.values(alarm_at=now))

    def tick(self, last_id: int, now: int, revision: int, alarm_at: int | None) -> None:
        self.tx.change(_TICK, project=self.tx.project_id, last=last_id, now=now, rev=revision, alarm=alarm_at)
