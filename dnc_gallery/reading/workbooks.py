"""One sheet of an xlsx, xls or ods workbook, as lines of text with tabs."""

import datetime
import io
import re
import zipfile
from typing import Any

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge, quoted
from dnc_gallery.words.phrases import phrase

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c [^>]*?r="([A-Z]+)([0-9]+)"[^>]*(?<!/)>')


def read_sheet(data: bytes, name: str, wanted: str | None) -> tuple[str, str]:
    """The sheet's text, and which sheet it is. By default, the first that shows anything."""
    try:
        _check_size(data, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        shown = [sheet.name for sheet in sheets if sheet.visible == SheetVisibleEnum.Visible]
        chosen = [_named(wanted, shown, [s.name for s in sheets], name)] if wanted else shown
        loaded = (book.get_sheet_by_name(one, load_merged_cells=False) for one in chosen)
        found = next((s for s in loaded if s.end), None)
        if found is None or found.end is None:
            if wanted:
                sheet = quoted(chosen[0])
                raise BadInput(phrase("reading.workbook.empty-sheet", sheet=sheet, name=name))
            raise BadInput(phrase("reading.workbook.empty", name=name))
        _check_cells(found.end[0] + 1, found.end[1] + 1, name)
        rows = found.to_python(skip_empty_area=False)
    except (BadInput, KeyboardInterrupt, MemoryError):
        raise
    except PasswordError:
        raise BadInput(phrase("reading.workbook.password", name=name)) from None
    except BaseException:  # a damaged file can make the library panic, which is no Exception
        raise BadInput(phrase("reading.workbook.damaged", name=name)) from None
    text = "\n".join("\t".join(map(_cell_text, row)).rstrip("\t") for row in rows)
    sheet = quoted(found.name)
    if len(shown) > 1 and not wanted:
        return text, phrase("reports.first-sheet", sheet=sheet, n=len(shown))
    return text, phrase("reports.sheet", sheet=sheet)


def _named(wanted: str, shown: list[str], names: list[str], file: str) -> str:
    """Find a sheet by its name, or else by its number, since a sheet may be called 2024."""
    wanted = wanted.strip()
    numbered = {str(number): name for number, name in enumerate(shown, 1)}
    by_name = {name.strip().casefold(): name for name in names}
    if found := by_name.get(wanted.casefold()) or numbered.get(wanted):
        return found
    listing = ", ".join(f"{number} {quoted(name)}" for number, name in list(numbered.items())[:30])
    raise BadInput(
        phrase("reading.workbook.no-sheet", name=file, sheet=quoted(wanted), choices=listing)
    )


def _check_size(data: bytes, name: str) -> None:
    """Refuse a huge workbook before the library unpacks it and makes room for all its cells."""
    if not data.startswith(b"PK"):
        return
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".bin"))]
        if sum(part.file_size for part in parts) > limits.WORKBOOK_BYTES:
            raise TooLarge(
                phrase("reading.workbook.too-large", name=name, most=limits.WORKBOOK_BYTES >> 20)
            )
        for part in parts:
            if cells := _FILLED_CELL.findall(archive.read(part)):
                letters = max({column for column, _ in cells}, key=lambda c: (len(c), c))
                columns = sum((c - 64) * 26**place for place, c in enumerate(reversed(letters)))
                _check_cells(max(int(row) for _, row in cells), columns, name)


def _check_cells(rows: int, columns: int, name: str) -> None:
    if rows * columns > (most := limits.SHEET_CELLS):
        corner = {"row": rows, "column": columns}
        raise TooLarge(phrase("reading.workbook.too-many-cells", name=name, most=most, **corner))


def _cell_text(value: Any) -> str:
    if isinstance(value, float):  # a spreadsheet shows 15 digits, and 7 for 7.0
        return str(int(value)) if value.is_integer() and abs(value) <= 2**53 else f"{value:.15g}"
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "minutes")
    text = " ".join(str(value).split())
    return '"' + text.replace('"', '""') + '"' if '"' in text else text
