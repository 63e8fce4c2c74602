"""One scene as a slide: placeholders for its title and its text, tables, and a figure's group."""

from __future__ import annotations

import io
from collections.abc import Sequence
from operator import add
from typing import Any

from pptx.opc.constants import RELATIONSHIP_TYPE
from pptx.oxml import parse_xml

from dnc_gallery.formats.bitmaps import png_of
from dnc_gallery.formats.decks import Deck, kind_of, placeholder
from dnc_gallery.formats.drawingml import ShapeWriter
from dnc_gallery.formats.format import Document
from dnc_gallery.formats.png import rendered
from dnc_gallery.formats.svg import outlining
from dnc_gallery.scene.framing import HEADING_SIZE
from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Bitmap, Box, Element, Mark, Polygon, Scene, Text, moved
from dnc_gallery.scene.meanings import Code, Group, Passage, Prose, Tabular, as_passage, outermost
from dnc_gallery.scene.picture import SMALLEST_SIZE

MOST_SHAPES = 1300  # a little over 32 × 32; more are too slow to edit, and become a picture
FIGURE, LEAST_TITLE = "Figure", 32


class SlideWriter:
    def __init__(self, deck: Deck, document: Document, scene: Scene, longest_title: float) -> None:
        self.longest_title = longest_title  # of the whole deck, in ems
        self.deck, self.document, self.scene = deck, document, scene
        self.shapes = ShapeWriter(
            document.theme, document.say("formats.office-language"), self._link_to
        )
        body, room = scene.body, deck.body.inset(-4 * deck.unit)
        self.scale = min(room.width / body.width, room.height / body.height, 1.5 * deck.unit)
        self.x, self.y = (
            to - fro * self.scale for fro, to in zip(body.centre, room.centre, strict=True)
        )
        self.elements = outermost(scene)
        self.main = next(filter(_is_body, self.elements), None)
        self.title_layout = deck.layout_for(scene.role)
        self.layout = self.title_layout or (self.main and deck.text_layout) or deck.layout
        self.slide = deck.add_bare_slide(self.layout)
        self.tree = self.slide.shapes._spTree

    def write(self, number: int) -> None:
        if self.scene.role:
            self._add_large_title()
        else:
            self._add_title()
            for name, parts in self._sorted_into_groups().items():
                self._add_group(name, parts)
        if self.scene.role != "cover":
            self._add_margins(number)
        notes = self.slide.notes_slide.notes_text_frame
        if notes is not None:  # a template's notes page may have no place for them
            notes.text = self.scene.notes or self.scene.caption or self.scene.title

    def _add(self, markup: str) -> Any:
        self.tree.append(shape := parse_xml(markup))
        return shape

    def _link(self, *kinds: str) -> str:
        """What ties a shape to the layout's placeholder of that kind, if it has one."""
        if not (shape := placeholder(self.layout, *kinds)):
            return ""
        own = shape._element.ph
        return "<p:ph {}/>".format(
            " ".join(f'{a}="{own.get(a)}"' for a in ("type", "idx") if own.get(a))
        )

    def _link_to(self, address: str) -> str:
        return str(self.slide.part.relate_to(address, RELATIONSHIP_TYPE.HYPERLINK, True))

    def _placed(self, box: Box) -> Box:
        x, y, width, height = (side * self.scale for side in box)
        return Box(self.x + x, self.y + y, width, height)

    def _add_title(self) -> None:
        title, deck = self.scene.title, self.deck
        box = deck.title_box(self.layout)
        usual = deck.title_size(self.layout) if box else HEADING_SIZE * deck.unit
        width = 0.9 * (box or deck.body).width
        # Titles share the size at which the longest fits, unless that is less than dnc's own.
        shared = max(HEADING_SIZE * deck.unit, width / self.longest_title)
        fitting = max(LEAST_TITLE * deck.unit, width / max(1, text_width(title)))
        size = min(usual, shared, fitting)
        colour = "ink" if deck.is_dark and not box else None
        own_size = size if size < usual or not box else None
        paragraph = f"<a:p>{self.shapes.run(title, own_size, colour)}</a:p>"
        if box:
            self._add(self.shapes.inherited("Title", self._link("title"), paragraph))
        else:  # the layout has none, or has it where the figure must go
            place = Box(deck.body.x, 0.2 * deck.body.y, deck.body.width, 0.7 * deck.body.y)
            link = self._link("title", "ctrTitle")
            self._add(self.shapes.text_box("Title", place, paragraph, "ctr", link))

    def _add_large_title(self) -> None:
        """A cover or a section's title. A template's own design for it takes the place of dnc's."""
        is_designed = self.title_layout and not self.deck.is_own
        places = ("Title", ("ctrTitle", "title")), ("Text", ("subTitle", "body", "obj"))
        for element, (name, kinds) in zip(self.elements, places, strict=False):
            passage, link = element.meaning, self._link(*kinds)
            if is_designed and link:
                texts = (self.shapes.runs(item.runs, None, None) for item in passage.items)
                self._add(
                    self.shapes.inherited(name, link, "".join(f"<a:p>{t}</a:p>" for t in texts))
                )
            else:
                box, scale = self._placed(element.box), element.scale * self.scale
                if is_designed and (title := self.deck.box_of(self.layout, *places[0][1])):
                    box = Box(title.x, title.bottom, title.width, box.height)
                self._add(self.shapes.passage(passage, box, scale, link, True))
        if not is_designed:
            self._add_group(FIGURE, [m for m in self.scene.marks if isinstance(m, Polygon)])

    def _sorted_into_groups(self) -> dict[str, list[Mark | Element]]:
        """The marks of each group, by its name.

        Tables and the slide's own paragraphs are added at once, alone.
        """
        scene, starts = self.scene, {element.span.start: element for element in self.elements}
        names = {
            at: e.meaning.name
            for e in scene.elements
            if isinstance(e.meaning, Group)
            for at in e.span
        }
        groups: dict[str, list[Mark | Element]] = {}
        at = 0
        while at < len(scene.marks):
            mark, element = scene.marks[at], starts.get(at)
            if element and (_is_body(element) or isinstance(element.meaning, Tabular)):
                self._add(self._element(element))
            elif mark is not scene.heading and mark is not scene.number:
                groups.setdefault(names.get(at, FIGURE), []).append(element or mark)
            at = element.span.stop if element else at + 1
        return groups

    def _element(self, element: Element) -> str:
        meaning, box, scale = element.meaning, self._placed(element.box), element.scale * self.scale
        if isinstance(meaning, Prose | Passage):
            link = self._link("obj", "body") if element is self.main else ""
            is_coloured = not link or self.deck.is_dark
            return self.shapes.passage(as_passage(meaning), box, scale, link, is_coloured)
        if isinstance(meaning, Code):
            return self.shapes.code(meaning, box, scale)
        return self.shapes.table(meaning, box, scale)

    def _add_group(self, name: str, parts: Sequence[Mark | Element]) -> None:
        group = self._add(self.shapes.group(name, self.scene.caption if name == FIGURE else ""))
        if sum(isinstance(part, Polygon | Bitmap) for part in parts) > MOST_SHAPES:
            parts = self._flattened(group, parts)
        for part in parts:
            if isinstance(part, Bitmap):
                # Packed lightly, since the deck is zipped again as a whole.
                data = png_of(part, self.document.theme, self.document.transparent, effort=2)
                self._add_picture(group, data, part.box)
            elif isinstance(part, Element):
                group.append(parse_xml(self._element(part)))
            elif isinstance(placed := moved(part, self.x, self.y, self.scale), Polygon):
                group.append(parse_xml(self.shapes.polygon(placed)))
            elif isinstance(placed, Text):
                group.append(parse_xml(self.shapes.text(placed)))
        _fit_round_its_shapes(group)

    def _flattened(self, group: Any, parts: Sequence[Mark | Element]) -> list[Mark | Element]:
        """Add the shapes as one picture, and give back the text, unless there is too much."""
        body, has_many = self.scene.body, sum(isinstance(p, Text) for p in parts) > MOST_SHAPES
        marks, kept = list[Mark](), list[Mark | Element]()
        for part in parts:
            if isinstance(part, Element) or (isinstance(part, Text) and not has_many):
                kept.append(part)
            else:
                marks.append(moved(part, -body.x, -body.y, 1))
        flat = self.scene._replace(width=body.width, height=body.height, marks=marks)
        writer = outlining(self.document._replace(scenes=[flat], transparent=True))
        pixels = max(1, round(2 * body.width * self.scale / self.deck.unit))
        self._add_picture(group, rendered(writer, flat, pixels), body)
        return kept

    def _add_picture(self, group: Any, data: bytes, box: Box) -> None:
        picture = self.slide.shapes.add_picture(io.BytesIO(data), *map(round, self._placed(box)))
        named = {"id": str(next(self.shapes.numbers)), "descr": self.scene.title}
        picture._element.nvPicPr.cNvPr.attrib.update(named)
        group.append(picture._element)

    def _add_margins(self, number: int) -> None:
        unit, file = self.deck.unit, self.deck.file
        footers = (shape for shape in self.layout.placeholders if kind_of(shape) == "ftr")
        for text in filter(None, (shape.text_frame.text for shape in footers)):
            paragraph = f"<a:p>{self.shapes.run(text, None, None)}</a:p>"
            self._add(self.shapes.inherited("Footer", self._link("ftr"), paragraph))
        box = Box(
            file.slide_width - 160 * unit, file.slide_height - 46 * unit, 136 * unit, 40 * unit
        )
        self._add(self.shapes.slide_number(number, SMALLEST_SIZE * unit, box, self._link("sldNum")))


def _is_body(element: Element) -> bool:
    return bool(getattr(element.meaning, "body", False))


def _fit_round_its_shapes(group: Any) -> None:
    """Set a group's bounds to those of its shapes.

    The library's `recalculate_extents` would take a quarter of a lesson's time.
    """
    own = "(p:sp/p:spPr/a:xfrm | p:pic/p:spPr/a:xfrm | p:graphicFrame/p:xfrm)"

    def span(place: str, extent: str) -> tuple[int, int]:
        starts = [int(start) for start in group.xpath(f"{own}/a:off/@{place}")]
        lengths = map(int, group.xpath(f"{own}/a:ext/@{extent}"))
        first = min(starts, default=0)
        return first, max(map(add, starts, lengths), default=0) - first

    group.chOff.x, group.chExt.cx = group.x, group.cx = span("x", "cx")
    group.chOff.y, group.chExt.cy = group.y, group.cy = span("y", "cy")
