"""Marks a database as restored, before anything is served from it."""

from compasso.base.i18n import msg
from compasso.features.audit.store import AuditStore
from compasso.features.notifications.store import NotificationStore
from compasso.store.db.clock import ClockStore
from compasso.store.db.transaction import Transaction
from compasso.store.installation import InstallationStore
from compasso.store.projects import ProjectStore
from compasso.store.restores import RestoreStore

_NOTICE = msg(
    "A backup was restored, so messages and calls to other services are held. Some may already have gone. "
    "Review them, and choose whether to send or skip them."
)


def hold_projects(whole: Transaction) -> list[str]:
    """Holds every project's outside actions, and moves its ids past any that were given out. Returns the projects."""
    now, real_time = whole.use(InstallationStore).now(), whole.use(ClockStore).system_time()
    project_ids = whole.use(ProjectStore).ids()
    for project_id in project_ids:
        tx = Transaction(whole.session, project_id)
        id = tx.use(RestoreStore).begin(now, real_time)
        # It is not mailed, since mail is held too.
        tx.use(NotificationStore).add(id, now, "admin", _NOTICE, None, None, None)
        tx.use(AuditStore).add(now, "command line", "restore_backup", None, {}, number=id)
        tx.flush()
    return project_ids
