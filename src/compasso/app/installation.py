"""Opens a database for use: its migrations, its lock, its clock and its secret key."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING

import filelock
from platformdirs import user_config_path

from compasso.app.options import DEFAULT_PROJECT, CannotStart, Options
from compasso.core.instants import format_instant
from compasso.engine.vault import Vault
from compasso.store.database import Database, StatementError, Unavailable
from compasso.store.installation import Installation
from compasso.store.migrate import NewerDatabase, migrate
from compasso.store.projects import Projects

if TYPE_CHECKING:
    from compasso.engine.engine import Engine

log = logging.getLogger(__name__)

SECRET_FILE = "compasso.secret"


@contextmanager
def opened(location: str) -> Iterator[Database]:
    """Creates or upgrades the database. It has the default project from the start."""
    try:
        database = Database(location)
    except (ValueError, OSError) as error:
        raise CannotStart(f"cannot open the database: {error}") from None
    with closing(database):
        try:
            migrate(database)
            with database.writing(DEFAULT_PROJECT) as tx:
                tx.use(Projects).ensure()
        except (Unavailable, NewerDatabase, StatementError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            raise CannotStart(f"cannot open the database {database}: {cause}") from None
        yield database


@contextmanager
def engine_for(options: Options) -> Iterator["Engine"]:
    # It brings every node type and its libraries, which a command that only opens the database does without.
    from compasso.engine.engine import Engine
    from compasso.nodes import registry

    registry()  # a broken plug-in stops the start, and not the first run
    with ExitStack() as stack:
        database = stack.enter_context(opened(options.db))
        if database.path:
            try:
                stack.enter_context(filelock.FileLock(f"{database.path}.lock", timeout=1, thread_local=False))
            except filelock.Timeout:
                hint = "SQLite takes one process; to run several, use PostgreSQL"
                raise CannotStart(f"another Compasso is already serving {database}. {hint}") from None
            except OSError as error:
                raise CannotStart(f"cannot lock {database}: {error}") from None
        vault = _vault(options, database)
        _set_clock(database, options.test_clock)
        yield Engine(database, vault, options.public_url)


def _vault(options: Options, database: Database) -> Vault:
    folder = database.path.parent if database.path else user_config_path("compasso")
    path = options.secret_file or folder / SECRET_FILE
    try:
        if options.secret_key:
            return Vault(options.secret_key)
        is_new, vault = not path.exists(), Vault.from_file(path)
    except (ValueError, OSError) as error:
        source = "COMPASSO_SECRET_KEY" if options.secret_key else f"{path} (see --secret-file, or COMPASSO_SECRET_KEY)"
        raise CannotStart(f"cannot use the secret key in {source}: {error}") from None
    if is_new:
        log.info("Made the secret key %s. Keep a copy: saved passwords cannot be read without it", path)
    return vault


def _set_clock(database: Database, test_clock: int | None) -> None:
    """Real time and test time never mix in one database: either would fire, or hold back, what the other set."""
    with database.writing() as tx:
        installation = tx.use(Installation)
        stored = installation.lock()
        if test_clock is None:
            if stored.test_clock is not None:
                hint = (
                    f"start it with --test-clock {format_instant(stored.test_clock)} or later, or use another database"
                )
                raise CannotStart(f"{database} has run on a test clock, so it cannot run on real time; {hint}")
            installation.serve_on_real_time()
        elif stored.on_real_time:
            raise CannotStart(
                f"{database} has run on real time, so --test-clock cannot be used on it; use another database"
            )
        elif stored.test_clock is not None and test_clock < stored.test_clock:
            raise CannotStart(
                f"--test-clock cannot go back: this database is already at {format_instant(stored.test_clock)}"
            )
        else:
            installation.set_test_clock(test_clock)
