"""A statement on pages of A4."""

import io
from collections.abc import Iterator
from functools import partial

from dnc_gallery.documents.exam.pages_old import BODY, FIGURE_SCALE, TEXT, head, page
from dnc_gallery.formats import pdf
from dnc_gallery.formats.format import Document
from dnc_gallery.labs.handout.statement import Block, Statement
from dnc_gallery.scene.lettering import packed
from dnc_gallery.scene.picture import Picture, boxed, code, column, fit, label, paragraph, row
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Table
from dnc_gallery.scene.words import Words

GAP, INDENT, FIGURE_HEIGHT = 12, 26, 420


def _picture(block: Block, figure: Picture) -> Picture:
    if block.kind == "heading":
        heading = label(block.text, TEXT + 4)
        return boxed(heading, BODY.width, heading.height + GAP, (0, 1))
    if block.kind == "item":
        bullet = label("•", TEXT)
        text = paragraph(block.text, BODY.width - INDENT, TEXT)
        return row([boxed(bullet, INDENT, bullet.height, (0, 0)), text], 0, 0)
    if block.kind == "code":
        return fit(code(block.text.splitlines(), TEXT - 2), BODY.width)
    if block.kind == "figure":
        shown = fit(figure, BODY.width, FIGURE_HEIGHT, FIGURE_SCALE)
        return boxed(shown, BODY.width, shown.height)
    return paragraph(block.text, BODY.width, TEXT)


def _sections(statement: Statement) -> Iterator[Picture]:
    """The sections, which no page's end may cut. The sample's two stand side by side."""

    def stacked(blocks: list[Block]) -> Picture:
        return column([_picture(block, statement.figure) for block in blocks], GAP)

    yield from map(stacked, (statement.task, statement.input, statement.output))
    given, due = stacked(statement.sample[:2]), stacked(statement.sample[2:])
    yield (
        Picture(BODY.width, max(given.height, due.height))
        .put(given, 0, 0)
        .put(due, BODY.width / 2, 0)
    )
    yield from map(stacked, (statement.worked, statement.limits))


def pdf_of(statement: Statement, say: Words) -> bytes:
    title = statement.title
    parts = [head(say, title, has_blanks=False), *_sections(statement)]
    filled = packed(parts, lambda some: column(some, GAP).height <= BODY.height)
    scenes = [
        page(say, title, column(some, GAP), number, len(filled))
        for number, some in enumerate(filled, 1)
    ]
    document = Document("lab", {}, scenes, list, partial(Table, ()), dict, say, load_theme("light"))
    pdf.write(document, stream := io.BytesIO())
    return stream.getvalue()
