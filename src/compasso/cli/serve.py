import asyncio
import logging
import signal
from ipaddress import ip_network
from typing import Annotated

import typer

commands = typer.Typer()


@commands.command()
def serve(
    db: str = "compasso.db",
    port: int = 8420,
    no_worker: Annotated[bool, typer.Option("--no-worker")] = False,
    concurrency: int = 32,
    allow_network: list[str] | None = None,
    test_clock: str | None = None,
) -> None:
    import uvloop

    from compasso.api.server import listen, serving
    from compasso.app.installation import engine_for
    from compasso.app.options import Options
    from compasso.app.service import Service
    from compasso.core.instants import parse_instant

    logging.basicConfig(level="WARNING")
    networks = tuple(map(ip_network, allow_network or ()))
    clock = parse_instant(test_clock) if test_clock else None
    options = Options(db, f"http://127.0.0.1:{port}", not no_worker, concurrency, networks, clock)

    async def run() -> None:
        stop = asyncio.Event()
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        with listen("127.0.0.1", port) as listener, engine_for(options) as engine:
            async with Service(engine, options).running() as service, serving(service, listener):
                await stop.wait()

    uvloop.run(run())


keys = typer.Typer()
commands.add_typer(keys, name="keys")


@keys.command()
def create(db: str = "compasso.db", project: str = "default", role: str = "admin") -> None:
    from compasso.app import keys
    from compasso.app.installation import opened
    from compasso.store.projects import Projects

    with opened(db) as database, database.writing(project) as tx:
        tx.use(Projects).ensure()
        key = keys.create(tx, keys.NewKey.model_validate({"role": role})).key
    print(key)
