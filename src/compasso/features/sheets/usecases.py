"""Reads the names in a spreadsheet, at once and outside any run, so that the builder can offer them."""

import asyncio
from typing import Annotated, cast

from compasso.base.errors import Invalid
from compasso.base.i18n import msg
from compasso.base.json import JsonObject
from compasso.base.time.instants import to_datetime
from compasso.clients.oauth.signing import act_through
from compasso.clients.outside import Outside
from compasso.clients.redaction import redact
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.workflow.fields import Model, Name, ReadBy
from compasso.engine.definitions import serving
from compasso.features import connections
from compasso.features.sheets.tabs import HEAD, Tab, parse_link
from compasso.integrations.google_sheets import GoogleSheets, SheetError
from compasso.service.service import Service
from compasso.service.views import View
from compasso.store.connections import ConnectionStore
from compasso.store.db.transaction import Transaction
from compasso.store.installation import InstallationStore
from compasso.store.projects import ProjectStore

_SECONDS = 20


class SheetQuestion(Model):
    spreadsheet: Annotated[JsonObject, ReadBy(parse_link)]
    """Its link or its id."""
    sheet: str | None = None
    """The name of a tab. By default the one that the link names, or else the first that is not hidden."""
    connection: Name | None = None
    """By default the project's first connection to Google Sheets."""


class SheetNames(View):
    tabs: list[str]
    columns: list[str]
    """The headers of the tab that was asked for."""
    message: str | None
    """Why that tab could not be read."""


async def names_in(service: Service, project_id: str, asked: SheetQuestion) -> SheetNames:
    def prepare(tx: Transaction) -> tuple[str, GoogleSheets, JsonObject, int]:
        name = _connection_name(service, tx, asked.connection)
        request = {**asked.spreadsheet, "sheet": asked.sheet, "project": tx.use(ProjectStore).get()}
        year = to_datetime(tx.use(InstallationStore).now()).year
        return name, cast(GoogleSheets, connections.opened(tx, service.engine, name)), request, year

    name, connection, request, year = await service.read(project_id, prepare)
    tabs, columns = list[str](), list[str]()

    async def read(outside: Outside) -> Outcome:
        tab = Tab(connection, outside, request, _SECONDS)
        try:
            await tab.read(HEAD)
            columns.extend(await asyncio.to_thread(tab.headers, year))
        except SheetError as error:
            return error.outcome
        finally:
            tabs.extend(tab.titles)
        return Outcome(Verdict.DONE)

    outcome = await act_through(name, connection, service.outside_of(project_id), read)
    return SheetNames(tabs=tabs, columns=columns, message=redact(outcome, list(connection.secrets())).message or None)


def _connection_name(service: Service, tx: Transaction, wanted: str | None) -> str:
    for row in serving(service.engine.types.connections, tx.use(ConnectionStore).all(), "sheets"):
        if wanted in (None, row.name):
            return row.name
    raise Invalid.at("connection", msg("to choose among the sheet's columns, add a connection to Google Sheets"))
