"""From the bytes of a CSV or xlsx file to rows of cells, numbered as a spreadsheet shows them."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from compasso.core.errors import Invalid, TooLarge, Unreadable
from compasso.core.reading import decode_text
from compasso.core.sheets.cells import Cell
from compasso.core.validation import unknown

MAX_UNPACKED_BYTES = 1024 * 2**20

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*(?:\r\n?|\n)', re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


class Line(NamedTuple):
    number: int
    cells: Sequence[Cell]
    progress: float
    """How much of the file has been read with it, from 0 to 1."""
    problem: str | None = None


class Reading(NamedTuple):
    """One way to read a file: with one separator, or one of its sheets."""

    lines: Iterator[Line]
    sheet: str | None = None


class File(NamedTuple):
    readings: Iterator[Reading]
    sheets: Sequence[str] = ()


def open_file(data: bytes, sheet: str | None) -> File:
    if data.startswith(_OLD_EXCEL):
        raise Unreadable("this is an old .xls file, or one with a password; save it as .xlsx or CSV, with none")
    if data.startswith(_ZIP):
        return _open_workbook(data, sheet)
    text = decode_text(data)
    declared = _DECLARED.match(text)
    separators = declared[1] if declared and declared[1] in _SEPARATORS else _SEPARATORS
    return File(Reading(_csv_lines(_Lines(text, declared.end() if declared else 0), one)) for one in separators)


class _Lines:
    """A text's lines, from a place that can be moved back."""

    def __init__(self, text: str, place: int) -> None:
        self.text = text
        self.place = place

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        if (line := _LINE.match(self.text, self.place)) is None:
            raise StopIteration
        self.place = line.end()
        return line[0]


def _csv_lines(lines: _Lines, separator: str) -> Iterator[Line]:
    """Read strictly, since a quote that is never closed would otherwise swallow the rows after it, unnoticed."""
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True), 0
    while (start := lines.place) < len(lines.text):
        number += 1
        try:
            cells, problem = next(reader), None
        except csv.Error:
            lines.place = start
            cells, problem = _read_loosely(next(lines), separator)
        yield Line(number, cells, lines.place / len(lines.text), problem)


def _read_loosely(line: str, separator: str) -> tuple[list[str], str | None]:
    if len(line) > csv.field_size_limit():
        return [], f"a cell is longer than the limit of {csv.field_size_limit():,} characters"
    if line.count('"') % 2:
        return [], 'a cell begins with a quote (") that is never closed'
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True)), None


def _open_workbook(data: bytes, sheet: str | None) -> File:
    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TooLarge("the workbook unpacks to more than the limit of 1 GB; save it as CSV")
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    except (BadZipFile, CalamineError) as error:
        raise Unreadable(f"this is not a whole xlsx workbook: {error}") from None
    names = [one.name for one in workbook.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
    if sheet is not None and sheet not in names:
        raise Invalid.at("sheet", unknown("sheet", sheet, names))
    return File((Reading(_sheet_lines(workbook, name), name) for name in names if sheet in (None, name)), names)


def _sheet_lines(workbook: CalamineWorkbook, name: str) -> Iterator[Line]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    except CalamineError as error:
        raise Unreadable(f"the sheet {name!r} cannot be read: {error}") from None
    if sheet.start and sheet.end:
        # Empty rows above the first cell are given, and empty columns before it are not.
        margin: list[Cell] = [""] * sheet.start[1]
        rows: Iterator[Sequence[Cell]] = sheet.iter_rows(preserve_errors=True)
        for number, cells in enumerate(rows, 1):
            yield Line(number, [*margin, *cells], number / (sheet.end[0] + 1))
