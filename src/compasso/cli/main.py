"""The `compasso` command. Each module imports what is heavy only when its command runs."""

import pkgutil
from importlib import import_module

import typer

import compasso.cli


def build() -> typer.Typer:
    """Each module of this package that has commands offers them as `commands`."""
    app = typer.Typer(help="Self-hosted workflow automation.", no_args_is_help=True, pretty_exceptions_enable=False)
    for found in pkgutil.iter_modules(compasso.cli.__path__, "compasso.cli."):
        if commands := getattr(import_module(found.name), "commands", None):
            app.add_typer(commands)
    return app


def main() -> None:
    build()(prog_name="compasso")
