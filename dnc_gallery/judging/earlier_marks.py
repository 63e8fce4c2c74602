"""Tell what dnc verify wrote into a marked folder from the students' files beside it."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, notify
from dnc_gallery.judging.verifying import SHEET_COLUMNS, SHEET_SUFFIXES, sheet_header
from dnc_gallery.marking.verdicts import UNREADABLE, VALID, WRONG, Verdict
from dnc_gallery.output.ownership import is_ours
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.reading.tables import table_in
from dnc_gallery.reading.text import read_bytes
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import languages, phrase

_LANGUAGES = [Words(lang) for lang in languages()]


def without_earlier_marks(files: list[Path], sheet: Path | None, figure: Path | None) -> list[Path]:
    """The files that are answers. `sheet` and `figure` are what this run is about to write."""
    answers = []
    for path in files:
        if _is_mark_sheet(path):
            if not Inputs([sheet]).among([path]):
                notify(phrase("judging.verify.own-sheet", path=path))
        elif not (figure and _is_marked_figure(path, figure)):
            answers.append(path)
    if not answers:
        raise BadInput(phrase("judging.verify.only-own-files"))
    return answers


def _is_mark_sheet(path: Path) -> bool:
    """Whether it has dnc's header, and a verdict in every row.

    That dnc wrote a file would not be enough, since an answer may be saved from dnc run.
    """
    if path.suffix.lower() not in SHEET_SUFFIXES or not path.is_file():
        return False
    try:
        header, *rows = _rows_in(path)
    except (BadInput, ValueError, RecursionError):
        return False
    headers = [sheet_header(say) for say in _LANGUAGES]
    words = [Verdict(s).word(say) for s in (VALID, WRONG, UNREADABLE) for say in _LANGUAGES]
    return tuple(header) in headers and all(
        1 < len(row) <= len(header) and row[1] in words for row in rows
    )


def _rows_in(path: Path) -> list[Sequence[object]]:
    data = read_bytes(path, limits.ANSWER_BYTES, phrase("nouns.answer"))
    suffix = path.suffix.lower()
    if suffix == ".json":
        records = json.loads(data)
        is_sheet = isinstance(records, list) and all(
            isinstance(record, dict) and tuple(record) == SHEET_COLUMNS for record in records
        )
        return [SHEET_COLUMNS, *(list(r.values()) for r in records)] if records and is_sheet else []
    table = table_in(data, path.name, "utf-8", None)
    if not table.text.startswith(tuple(sheet_header(say)[0] for say in _LANGUAGES)):
        return []  # a large answer need not be split into cells
    return [row.cells for row in table.rows("," if suffix == ".csv" else "\t")]


def _is_marked_figure(path: Path, figure: Path) -> bool:
    """Whether it is that figure or one of its numbered frames, and still as dnc wrote it."""
    name = rf"{re.escape(figure.stem)}(?:-[0-9]+)?{re.escape(figure.suffix)}"
    return bool(re.fullmatch(name, path.name)) and is_ours(path)
