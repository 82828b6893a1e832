"""Opens a database for use: its migrations, its lock, its clock and its secret key."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

import filelock
from platformdirs import user_config_path

from compasso.app.options import DEFAULT_PROJECT, CannotStart, Options
from compasso.core.instants import format_instant
from compasso.engine.engine import Engine
from compasso.engine.vault import Vault
from compasso.store.database import Database, Unavailable
from compasso.store.installation import Installation
from compasso.store.migrate import NewerDatabase, migrate
from compasso.store.projects import Projects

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
        except (Unavailable, NewerDatabase) as error:
            raise CannotStart(f"cannot open the database {database}: {error}") from None
        yield database


@contextmanager
def engine_for(options: Options) -> Iterator[Engine]:
    with ExitStack() as stack:
        database = stack.enter_context(opened(options.db))
        if database.path:
            try:
                stack.enter_context(filelock.FileLock(f"{database.path}.lock", timeout=1, thread_local=False))
            except filelock.Timeout:
                hint = "SQLite takes one process; to run several, use PostgreSQL"
                raise CannotStart(f"another Compasso is already serving {database}. {hint}") from None
        vault = _vault(options, database)
        _set_clock(database, options.test_clock)
        yield Engine(database, vault, options.public_url)


def _vault(options: Options, database: Database) -> Vault:
    folder = database.path.parent if database.path else user_config_path("compasso")
    try:
        return (
            Vault(options.secret_key)
            if options.secret_key
            else Vault.from_file(options.secret_file or folder / SECRET_FILE)
        )
    except (ValueError, OSError) as error:
        raise CannotStart(f"cannot use the secret key: {error}") from None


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
