"""Read and fill a school's template: its {{fields}}, its own heading, and its room."""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate, takewhile
from typing import Any

from docx.oxml.ns import qn

from dnc_gallery.documents.exam.measures import MARGIN, WIDTH
from dnc_gallery.documents.exam.sheets import Sheet
from dnc_gallery.documents.exam.word.package import TWIPS
from dnc_gallery.scene.lettering import printable

FIELD = re.compile(r"[{｛]{2}\s*([A-Za-z]+)\s*[}｝]{2}")
NARROWEST = 150  # points; a cell that claims less is one that grows
# How a template words what dnc would otherwise add to its heading.
_CANDIDATE = (  # as a label, and not within a sentence
    r"(姓\s*名|学\s*号)(?![一-鿿、，。])|^\W*name\b"
    r"|\b(student|candidate|sur|full|family)('?s)? ?(name|number|id|no)\b(?! [a-z]+ |,)"
)
_SCORES = r"^\s*(得\s*分|评\s*分|成\s*绩|题\s*号|总\s*分|scores?|marks?|points)\s*$"
_MORE_THAN_TEXT = (
    ".//w:sectPr | .//w:drawing | .//w:pict | .//w:br | w:bookmarkStart | w:bookmarkEnd"
)
_QUESTION, _NUMBER = r"题\s*[号目]|questions?", r"\d+|[一二三四五六七八九十]+"
_TOTAL = r"满\s*分|total marks|maximum marks"


def _texts(paragraph: Any) -> list[Any]:
    """A paragraph's own pieces of text, without those of any text box in it."""
    pieces = paragraph.iter(qn("w:t"))
    return [piece for piece in pieces if next(piece.iterancestors(qn("w:p"))) is paragraph]


def text_in(paragraph: Any) -> str:
    return "".join(piece.text or "" for piece in _texts(paragraph))


def paragraphs_in(roots: Iterable[Any]) -> Iterator[Any]:
    return (paragraph for root in roots for paragraph in list(root.iter(qn("w:p"))))


def fields_in(roots: Iterable[Any]) -> set[str]:
    return {name.lower() for one in paragraphs_in(roots) for name in FIELD.findall(text_in(one))}


def place_of(name: str, roots: Iterable[Any]) -> Any:
    """The first paragraph that reads {{name}} and nothing else, unless it is in a text box."""
    for paragraph in paragraphs_in(roots):
        found = FIELD.fullmatch(text_in(paragraph).strip())
        if found and found[1].lower() == name and not paragraph.xpath("ancestor::w:txbxContent"):
            return paragraph
    return None


def fill(roots: Iterable[Any], values: Mapping[str, str]) -> None:
    """Put each value in the look of the run where its field begins. Word may have split it."""
    for paragraph in paragraphs_in(roots):
        for found in reversed(list(FIELD.finditer(text_in(paragraph)))):
            if (value := values.get(found[1].lower())) is None:
                continue
            pieces = _texts(paragraph)
            texts = [piece.text or "" for piece in pieces]
            starts = accumulate(map(len, texts), initial=0)
            for piece, text, at in zip(pieces, texts, starts, strict=False):
                start, end = found.start() - at, found.end() - at
                if start < len(text) and end > 0:
                    own = printable(value) if start >= 0 else ""
                    piece.text = text[: max(0, start)] + own + text[end:]
                    piece.set(qn("xml:space"), "preserve")


def without_its_own(sheet: Sheet, body: Any, margins: Iterable[Any]) -> Sheet:
    """The sheet without whatever of its heading the template has already."""
    roots = [body, *margins]
    fields, texts = fields_in(roots), [text_in(one) for one in paragraphs_in(roots)]
    place = place_of("questions", [body])
    in_tables = map(text_in, paragraphs_in(body.iter(qn("w:tbl"))))

    def says(pattern: str, among: Iterable[str] = texts) -> bool:
        return any(re.search(pattern, text, re.I) for text in among)

    before = takewhile(lambda one: one is not place, paragraphs_in([body]))
    has_heading = any(FIELD.sub("", text_in(one)).strip() for one in before)
    title = "" if "title" in fields_in([body]) else sheet.title
    if title and has_heading and sheet.tags is not None:
        title = " · ".join(tag for name, tag in sheet.tags.items() if name not in fields)
    placed = fields | {"total"} if says(_TOTAL) else fields
    if has_heading:  # which has no use for a blank to fill in
        placed = placed | {name for name, value in sheet.fields.items() if not value}
    return sheet._replace(
        title=title,
        facts={name: text for name, text in sheet.facts.items() if name not in placed},
        labels=() if says(_CANDIDATE) else sheet.labels,
        scores=() if "scores" in fields or says(_SCORES, in_tables) else sheet.scores,
    )


def questions_scored(body: Any) -> int:
    """How many questions the template's own table of scores numbers, in its rows for that."""
    rows = ([text_in(one).strip() for one in paragraphs_in([row])] for row in body.iter(qn("w:tr")))
    numbering = (row for row in rows if row and re.fullmatch(_QUESTION, row[0], re.I))
    return len({text for row in numbering for text in row if re.fullmatch(_NUMBER, text)})


def _points(element: Any, path: str, usual: float = 0) -> float:
    found = [text for text in element.xpath(path) if re.fullmatch(r"[\d.]+", text)]
    return float(found[0]) / TWIPS if found else usual


def width_at(paragraph: Any) -> float:
    """The width of the column or the cell that a paragraph is in."""
    section = paragraph.xpath("w:pPr/w:sectPr | following::w:sectPr")[0]
    width = _points(section, "w:pgSz/@w:w", WIDTH + 2 * MARGIN)
    width -= sum(_points(section, f"w:pgMar/@w:{side}", MARGIN) for side in ("left", "right"))
    width -= _points(section, "w:pgMar/@w:gutter")
    count = max(1, int(next(iter(section.xpath("w:cols/@w:num")), 1)))
    width = (width - _points(section, "w:cols/@w:space", 36) * (count - 1)) / count
    if own := section.xpath('w:cols[@w:equalWidth="0" or @w:equalWidth="false"]/w:col/@w:w'):
        width = min(map(float, own)) / TWIPS
    for cell in paragraph.xpath("ancestor::w:tc"):
        stated = _points(cell, 'w:tcPr/w:tcW[@w:type="dxa"]/@w:w')
        shared = width / len(cell.getparent().findall(qn("w:tc")))
        width = (stated if stated >= NARROWEST else shared) - 14  # for its margins
    return max(NARROWEST, width)


def replace(paragraph: Any, new: list[Any]) -> None:
    """Put the new elements in its place, and let any table round it grow and break."""
    for row in paragraph.xpath("ancestor::w:tr/w:trPr"):
        for limit in row.xpath('w:cantSplit | w:tblHeader | w:trHeight[@w:hRule="exact"]'):
            row.remove(limit)
    if paragraph.xpath("ancestor::w:tc"):  # there Word would try to keep the whole row on a page
        for hold in [hold for element in new for hold in element.iter(qn("w:keepNext"))]:
            hold.set(qn("w:val"), "0")
    for element in new:
        paragraph.addprevious(element)
    if not new or paragraph.xpath(_MORE_THAN_TEXT):
        for piece in _texts(paragraph):
            piece.text = ""
    else:
        paragraph.getparent().remove(paragraph)
