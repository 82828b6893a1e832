"""Reads one tab of a spreadsheet, and writes rows to it by the names of its columns.

People sort rows and move columns, so no place is remembered from one step to the next. Each write finds its columns
by their headers, and its row by its key, in what was read just before.
"""

import asyncio
import re
from collections.abc import Collection
from typing import TypeVar
from urllib.parse import urlencode

import msgspec

from compasso.base.i18n import joined, msg
from compasso.base.json import Json, JsonObject
from compasso.base.project import Project
from compasso.clients.outside import Outside
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.validation import unknown
from compasso.core.workflow.fields import parse_text
from compasso.features.members import File, Line, PlainSheet, Reading
from compasso.features.records import fold
from compasso.features.sheets.cells import CELL_FIELDS, Part, SheetCell
from compasso.integrations.google_sheets import GoogleSheets, SheetError

T = TypeVar("T")

HEAD = 50
"""The header is among this many rows."""

_LINK = re.compile(r"https://docs\.google\.com/spreadsheets/(?:u/\d+/)?d/([\w-]{10,})(?:.*[?&#]gid=(\d+))?.*", re.ASCII)
_ID = re.compile(r"([\w-]{10,})()", re.ASCII)
_TABS = "sheets/properties(sheetId,title,hidden,gridProperties/rowCount)"
_CELLS = f"sheets/data/rowData/values({CELL_FIELDS})"
_WRITTEN = "userEnteredValue,userEnteredFormat.numberFormat"


def parse_link(value: Json) -> JsonObject:
    """Reads a spreadsheet's link or id. A link may also name a tab, by its `gid`."""
    text = parse_text(value).strip()
    if not (found := _LINK.fullmatch(text) or _ID.fullmatch(text)):
        raise ValueError(msg("expected a spreadsheet's link, as the browser's address bar shows it, or its id"))
    return {"spreadsheet": found[1], "gid": int(found[2]) if found[2] else None}


class _Grid(Part, frozen=True):
    row_count: int = 0


class _Properties(Part, frozen=True):
    sheet_id: int = 0
    title: str = ""
    hidden: bool = False
    grid_properties: _Grid = _Grid()


class _Row(Part, frozen=True):
    values: tuple[SheetCell, ...] = ()

    def __getitem__(self, place: int) -> SheetCell:
        return self.values[place] if place < len(self.values) else SheetCell()


class _Data(Part, frozen=True):
    row_data: tuple[_Row, ...] = ()


class _Sheet(Part, frozen=True):
    properties: _Properties = _Properties()
    data: tuple[_Data, ...] = ()


class _Spreadsheet(Part, frozen=True):
    sheets: tuple[_Sheet, ...] = ()

    @property
    def rows(self) -> list[_Row]:
        return [row for sheet in self.sheets for data in sheet.data for row in data.row_data]


class _Updated(Part, frozen=True):
    updated_spreadsheet: _Spreadsheet = _Spreadsheet()


class Tab:
    def __init__(self, connection: GoogleSheets, outside: Outside, request: JsonObject, timeout: float) -> None:
        self._connection = connection
        self._outside = outside
        self._request = request
        self._timeout = timeout
        self._properties = _Properties()
        self._rows: list[_Row] = []
        self.titles: list[str] = []
        """The names of the spreadsheet's tabs that are not hidden, once it has been read."""
        self.project: Project = request["project"]

    @property
    def id(self) -> str:
        return f"{self._request['spreadsheet']} {self._properties.sheet_id}"

    async def read(self, most_rows: int | None = None) -> None:
        listed = await self._call(_Spreadsheet, "", {"fields": _TABS})
        self.titles = [sheet.properties.title for sheet in listed.sheets if not sheet.properties.hidden]
        self._properties = self._choose([sheet.properties for sheet in listed.sheets])
        rows = f"!1:{min(most_rows, self._properties.grid_properties.row_count)}" if most_rows else ""
        self._rows = (await self._call(_Spreadsheet, "", {"ranges": self._range(rows), "fields": _CELLS})).rows

    def lines(self) -> list[Line]:
        """Returns the rows that are not empty."""
        rows = ((number, [cell.read() for cell in row.values]) for number, row in enumerate(self._rows, 1))
        return [Line(number, cells, number / len(self._rows)) for number, cells in rows if set(map(str, cells)) - {""}]

    def as_file(self, lines: list[Line]) -> File:
        return File(iter([Reading(lambda: iter(lines), self._properties.title)]))

    def headers(self, this_year: int) -> list[str]:
        """Returns the cells of the row that an import would take for the header, as the sheet shows them."""
        if not (lines := self.lines()):
            return []
        row = self._rows[PlainSheet(self.as_file(lines), self.project, this_year).header.number - 1]
        return list(dict.fromkeys(filter(None, (" ".join(cell.formatted_value.split()) for cell in row.values))))

    def find(self, key: JsonObject, others: Collection[str]) -> int | None:
        """Returns the number of the one row that has the key, if there is any. The other columns must be there too."""
        if self._is_empty:
            return None
        header, places = self._columns([*key, *others])
        rows = enumerate(self._rows[header:], header + 1)
        found = [number for number, row in rows if self._has(row, key, places)]
        if len(found) > 1:
            numbers = joined(", ", [str(number) for number in found[:5]])
            raise SheetError.refusal("conflict", msg("several rows have that key: {rows}", rows=numbers))
        return found[0] if found else None

    async def append(self, values: JsonObject) -> None:
        """Adds a row below the last one that has anything, in the formats of the first. An empty tab gets a header."""
        if self._is_empty:
            rows = [[SheetCell().with_value(one, self.project) for one in row] for row in (values, values.values())]
        else:
            header, places = self._columns(values)
            first = self._rows[header] if header < len(self._rows) else _Row()
            by_place = {places[name]: value for name, value in values.items()}
            rows = [[first[place].with_value(by_place.get(place), self.project) for place in range(max(by_place) + 1)]]
        cells = {"sheetId": self._properties.sheet_id, "rows": [{"values": row} for row in rows], "fields": _WRITTEN}
        await self._call(_Updated, ":batchUpdate", {}, {"requests": [{"appendCells": cells}]})

    async def update(self, number: int, key: JsonObject, values: JsonObject) -> None:
        """Writes the named cells of a row, and no others.

        The API has no conditional write. So the row is read back in the same call, to tell if it has just moved.
        """
        _, places = self._columns([*key, *values])
        requests = [{"updateCells": self._change(number, places[name], value)} for name, value in values.items()]
        read_back = {"responseRanges": [self._range(f"!{number}:{number}")], "responseIncludeGridData": True}
        body = {"requests": requests, "includeSpreadsheetInResponse": True, **read_back}
        updated = await self._call(_Updated, ":batchUpdate", {"fields": f"updatedSpreadsheet/{_CELLS}"}, body)
        written = {places[name] for name in values}
        kept = {name: value for name, value in key.items() if places[name] not in written}
        if not self._has(next(iter(updated.updated_spreadsheet.rows), _Row()), kept, places):
            cause = msg(
                "the sheet was rearranged just as its row {row} was written, so the values went to another's row; "
                "put that right from the sheet's version history",
                row=number,
            )
            raise SheetError.refusal("sheet_changed", cause)

    def _change(self, number: int, place: int, value: Json) -> JsonObject:
        start = {"sheetId": self._properties.sheet_id, "rowIndex": number - 1, "columnIndex": place}
        cell = self._rows[number - 1][place].with_value(value, self.project)
        return {"start": start, "rows": [{"values": [cell]}], "fields": _WRITTEN}

    @property
    def _is_empty(self) -> bool:
        return not any(cell.formatted_value for row in self._rows for cell in row.values)

    def _has(self, row: _Row, key: JsonObject, places: dict[str, int]) -> bool:
        return all(row[places[name]].holds(value, self.project) for name, value in key.items())

    def _columns(self, names: Collection[str]) -> tuple[int, dict[str, int]]:
        """Returns the number of the first row that has most of those headers, and the place of each in it."""
        head = [[_plain(cell.formatted_value) for cell in row.values] for row in self._rows[:HEAD]]
        wanted = set(map(_plain, names))
        headers = max(head, key=lambda row: len(wanted.intersection(row)))
        for name in names:
            if _plain(name) not in headers:
                known = [cell.formatted_value for row in self._rows[: head.index(headers) + 1] for cell in row.values]
                raise SheetError.refusal("no_column", unknown(msg("the sheet has no column {name}"), name, known))
            if headers.count(_plain(name)) > 1:
                raise SheetError.refusal("conflict", msg("the sheet has several columns {name}", name=repr(name)))
        return head.index(headers) + 1, {name: headers.index(_plain(name)) for name in names}

    def _choose(self, tabs: list[_Properties]) -> _Properties:
        name, gid = self._request["sheet"], self._request["gid"]
        for tab in tabs:
            if _plain(tab.title) == _plain(name) if name else not tab.hidden if gid is None else tab.sheet_id == gid:
                return tab
        cause = unknown(msg("unknown sheet {name}"), name or f"gid={gid}", [tab.title for tab in tabs])
        raise SheetError.refusal("no_sheet", cause)

    def _range(self, rows: str) -> str:
        return "'{}'{}".format(self._properties.title.replace("'", "''"), rows)

    async def _call(self, reply: type[T], verb: str, query: dict[str, str], body: JsonObject | None = None) -> T:
        path = f"{self._request['spreadsheet']}{verb}?{urlencode({**query, 'prettyPrint': 'false'})}"
        data = await self._connection.call(self._outside, path, body, timeout=self._timeout)
        try:
            return await asyncio.to_thread(lambda: msgspec.json.decode(data, type=reply))
        except msgspec.DecodeError:
            verdict = Verdict.UNKNOWN if body else Verdict.NOT_DONE
            raise SheetError(
                Outcome(verdict, code="bad_reply", message=msg("the reply is not a spreadsheet"))
            ) from None


def _plain(name: str) -> str:
    """Case, accents and spaces make no difference to a name."""
    return " ".join(fold(name).split())
