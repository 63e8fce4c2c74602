"""A deck's Markdown, divided at its headings, with the speaker's notes taken apart."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from dnc_gallery.errors import notify, quoted
from dnc_gallery.notation import plain
from dnc_gallery.reading import blocks
from dnc_gallery.reading.blocks import Block, Division, Heading, Inline, Markdown, place_of
from dnc_gallery.scene.equations import notation_of
from dnc_gallery.scene.meanings import plain_text
from dnc_gallery.scene.passages import runs_of
from dnc_gallery.words.phrases import phrase

UNTITLED, SECTION, SLIDE = 0, 1, 2  # the levels of headings
# Pandoc's and Quarto's divisions that only change how their content looks or appears.
_SHOWN_AS_USUAL = "incremental", "nonincremental", "fragment", "center", "callout", "column"


class Draft(NamedTuple):
    """A heading and what follows it. Its only divisions are those into columns."""

    heading: Heading
    blocks: Sequence[Block]
    notes: str = ""

    @property
    def title(self) -> str:
        return plain_text(runs_of(self.heading.inlines)).strip()

    @property
    def has_title_slide(self) -> bool:
        """A section opens with its title alone, unless its own text follows the heading."""
        has_text = bool(self.blocks) and not isinstance(self.blocks[0], blocks.Command)
        return self.heading.level == SECTION and not has_text


def drafts_of(markdown: Markdown, title: str) -> list[Draft]:
    """The first is what stands before any heading. After a rule, the last title goes on."""
    found: list[tuple[Heading, list[Block]]] = [(Heading(1, UNTITLED, [Inline(title)], {}), [])]
    for block in markdown.blocks:
        if isinstance(block, Heading) and block.level <= SLIDE:
            found.append((block, []))
        elif isinstance(block, blocks.Break):
            found.append((found[-1][0]._replace(line=block.line, level=UNTITLED), []))
        else:
            found[-1][1].append(block)
    return [
        Draft(heading, list(_shown(own, markdown.path)), "\n".join(_as_text(_notes(own))))
        for heading, own in found
    ]


def _shown(own: Iterable[Block], path: Path) -> Iterator[Block]:
    for block in own:
        if not isinstance(block, Division):
            yield block
        elif block.name == "columns":
            yield block._replace(blocks=list(_columns(block, path)))
        elif block.name != "notes":
            if not block.name.startswith(_SHOWN_AS_USUAL):
                place, name = place_of(path, block.line), quoted(block.name)
                notify(phrase("deck.notices.unknown-division", place=place, name=name))
            yield from _shown(block.blocks, path)


def _columns(division: Division, path: Path) -> Iterator[Division]:
    for block in division.blocks:
        if inner := list(_shown([block], path)):
            share = block.share if isinstance(block, Division) else None
            yield Division(block.line, "column", inner, share)


def _notes(own: Iterable[Block]) -> Iterator[Block]:
    for block in own:
        if isinstance(block, Division):
            yield from block.blocks if block.name == "notes" else _notes(block.blocks)


def _as_text(notes: Iterable[Block]) -> Iterator[str]:
    """Blocks as lines of plain text, since that is all that a speaker's notes hold."""
    for block in notes:
        match block:
            case Division():
                yield from _as_text(block.blocks)
            case blocks.Paragraph():
                marker = f"{block.marker} " if block.marker else ""
                yield "  " * (block.depth - 1) + marker + plain_text(runs_of(block.inlines))
            case Heading():
                yield plain_text(runs_of(block.inlines))
            case blocks.Display():
                yield plain(notation_of(block.formula.tree))
            case blocks.Code():
                yield block.text
            case blocks.Command():
                yield " ".join(["dnc", *block.words])
            case blocks.Image():
                yield block.path.name
            case blocks.Grid():
                for cells in block.rows:
                    yield " | ".join(plain_text(runs_of(cell)) for cell in cells)
