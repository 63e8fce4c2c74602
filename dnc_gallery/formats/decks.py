"""The deck that slides are added to: dnc's own, or a lecturer's with its slides taken out."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any
from uuid import UUID
from xml.sax.saxutils import quoteattr

from pptx import Presentation
from pptx.dml.color import RGBColor
from pptx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, unknown
from dnc_gallery.formats import office
from dnc_gallery.formats.deck_looks import clear_of_artwork, clutter, is_dark, theme_part
from dnc_gallery.formats.deck_titles import make_inheritable
from dnc_gallery.reading.text import name_of, read_bytes
from dnc_gallery.scene.framing import HEADING_SIZE, ROOM, SLIDE, SLIDE_BODY
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.themes import Theme
from dnc_gallery.scene.view import Room
from dnc_gallery.words.phrases import phrase

EMU = 6350  # for each unit of a 1920 × 1080 slide
TITLE = Box(SLIDE_BODY.x, 35, SLIDE_BODY.width, 110)
NUMBER = Box(1760, 1034, 140, 40)
LEAST_ROOM = 1500, 620
_POWERPOINT_2010 = "http://schemas.microsoft.com/office/powerpoint/2010/main"
_SECTIONS = "{521415D9-36F7-43E2-AB2F-B90AF26B5E84}"
_LEFT_OUT = "slide", "vbaProject", "commentAuthors"
_MARGINS = ("dt", "ftr", "sldNum")


def kind_of(placeholder: Any) -> str:
    return str(placeholder._element.ph.get("type", "obj"))


class Deck:
    """A presentation, with the layouts that new slides use and the room that those leave.

    `unit` is the length of one unit of a scene, whose slides are 1920 across.
    """

    def __init__(self, file: Any, is_own: bool, wanted: str | None = None) -> None:
        self.file, self.is_own = file, is_own
        self.unit = min(file.slide_width / SLIDE[0], file.slide_height / SLIDE[1])
        layouts = [layout for master in file.slide_masters for layout in master.slide_layouts]
        if wanted is None:
            self.layout = min(list(filter(_is_horizontal, layouts)) or layouts, key=self._drawbacks)
        else:
            self.layout = _named(layouts, wanted)
        # Sentences go in a body's placeholder, where the same design has one.
        others = [self.layout] if wanted else self.layout.slide_master.slide_layouts
        with_body = (
            one for one in others if _contents(one) in (["obj", "title"], ["body", "title"])
        )
        usable = (one for one in with_body if self.title_box(one) and _is_horizontal(one))
        self.text_layout = next(usable, None)

    def _drawbacks(self, layout: Any) -> tuple[bool, bool, float, int]:
        """A key that sorts layouts, best first.

        The best has its title at the top, little else, and least artwork in the way.
        """
        width, height = self.file.slide_width, self.file.slide_height
        middle = Box(0.05 * width, 0.25 * height, 0.9 * width, 0.65 * height)
        contents = _contents(layout)
        return not self.title_box(layout), len(contents) > 2, clutter(layout, middle), len(contents)

    def add_bare_slide(self, layout: Any) -> Any:
        """A new slide, without the placeholders that the library's `add_slide` is slow to copy."""
        slides = self.file.slides
        link, slide = slides.part.add_slide(layout)
        slides._sldIdLst.add_sldId(link)
        return slide

    def layout_for(self, role: str) -> Any:
        """The layout of a cover or of a section's title, if the deck has one."""

        def is_cover(layout: Any) -> bool:
            return layout.element.get("type") == "title" or "ctrTitle" in _contents(layout)

        layouts = self.layout.slide_master.slide_layouts if role else ()
        titled = [one for one in layouts if placeholder(one, "title", "ctrTitle")]
        sections = [one for one in titled if one.element.get("type") == "secHead"]
        covers = list(filter(is_cover, titled))
        return next(iter(covers if role == "cover" else [*sections, *covers]), None)

    def title_box(self, layout: Any) -> Box | None:
        """The box of a layout's title, or None unless it is near the top."""
        box = self.box_of(layout, "title")
        return box if box and box.bottom < 0.36 * self.file.slide_height else None

    def box_of(self, layout: Any, *kinds: str) -> Box | None:
        shape = placeholder(layout, *kinds)
        sides = (shape.left, shape.top, shape.width, shape.height) if shape else (None,)
        return None if None in sides else Box(*sides)

    @cached_property
    def body(self) -> Box:
        """The box between the title and the footers, no wider than the layout's own text."""
        unit, width, height = self.unit, self.file.slide_width, self.file.slide_height
        if self.is_own:
            return Box(*(side * unit for side in SLIDE_BODY))
        layouts = list(filter(None, [self.layout, self.text_layout]))
        titles = map(self.title_box, layouts)
        feet = [self.box_of(layout, kind) for layout in layouts for kind in _MARGINS]
        top = max((box.bottom for box in titles if box), default=160 * unit)
        bottom = min(
            (box.y for box in feet if box and box.y > 0.8 * height), default=height - 50 * unit
        )
        own = self.text_layout and self.box_of(self.text_layout, "obj", "body")
        across = min(ROOM[0] * unit, own.width if own and own.width > width / 2 else width)
        middle = own.centre[0] if own and own.width > width / 2 else width / 2
        body = Box(middle - across / 2, top + 6 * unit, across, bottom - top - 12 * unit)
        for layout in layouts:
            body = clear_of_artwork(layout, body, 20 * unit)
        return body

    @property
    def scale(self) -> float:
        """The factor by which a lesson shrinks, where the body is smaller than the least room."""
        width, height = (side / self.unit for side in self.body[2:])
        return min(1, width / LEAST_ROOM[0], height / LEAST_ROOM[1])

    @property
    def room(self) -> Room:
        """The size for which a slide's body is drawn. It is scaled down if the body is smaller."""
        width, height = (int(side / self.unit + 1e-6) for side in self.body[2:])
        return max(LEAST_ROOM[0], width), max(LEAST_ROOM[1], height)

    def title_size(self, layout: Any) -> float:
        """The size of a title's text, as the layout or its master sets it."""
        shape = placeholder(layout, "title", "ctrTitle")
        sizes = shape._element.xpath(".//a:lvl1pPr/a:defRPr/@sz") if shape else []
        sizes += layout.slide_master.element.xpath(".//p:titleStyle/a:lvl1pPr/a:defRPr/@sz")
        return int(sizes[0]) * 127 if sizes else HEADING_SIZE * self.unit

    @cached_property
    def is_dark(self) -> bool:
        return not self.is_own and is_dark(self.layout, self.body)


def _contents(layout: Any) -> list[str]:
    return sorted(kind for kind in map(kind_of, layout.placeholders) if kind not in _MARGINS)


def _is_horizontal(layout: Any) -> bool:
    return not layout.element.xpath('.//p:ph[@orient="vert"]')


def _named(layouts: list[Any], wanted: str) -> Any:
    for number, layout in enumerate(layouts, 1):
        if wanted.strip().casefold() in (layout.name.casefold(), str(number)):
            return layout
    raise unknown("layout", wanted, (f"{n} ({one.name})" for n, one in enumerate(layouts, 1)))


def placeholder(layout: Any, *kinds: str) -> Any:
    return next((shape for shape in layout.placeholders if kind_of(shape) in kinds), None)


def own_deck(theme: Theme, transparent: bool, family: str | None) -> Deck:
    """An empty 16:9 deck in the theme's colours.

    python-pptx starts from a 4:3 template. Its looks are set once, in the master.
    """
    file: Any = Presentation()
    master, stretch = file.slide_master, SLIDE[0] * EMU / file.slide_width
    for page in (*file.slide_layouts, master):
        for shape in page.placeholders:
            if shape._element.spPr.xfrm is not None:
                shape.left, shape.width = round(shape.left * stretch), round(shape.width * stretch)
    file.slide_width, file.slide_height = (side * EMU for side in SLIDE)
    file.element.sldSz.attrib.pop("type", None)
    for kind, box in (("title", TITLE), ("body", SLIDE_BODY), ("sldNum", NUMBER)):
        shape = placeholder(master, kind)
        shape.left, shape.top, shape.width, shape.height = (round(side * EMU) for side in box)
        shape.text_frame.margin_left = 0
    (style,) = master.element.xpath(".//p:titleStyle/a:lvl1pPr")
    style.set("algn", "l")
    style.find("{*}defRPr").set("sz", str(HEADING_SIZE * 50))
    for letters in master.slide_layouts.get_by_name("Section Header").element.xpath(".//*[@cap]"):
        letters.attrib.update({"cap": "none", "b": "0"})
    if not transparent:
        master.background.fill.solid()
        master.background.fill.fore_color.rgb = RGBColor.from_string(theme["background"][1:])  # type: ignore[no-untyped-call]
    part, chinese = theme_part(master), family or "Microsoft YaHei"
    scheme = re.sub(
        r'<a:latin typeface="[^"]*"', f'<a:latin typeface="{family or "Arial"}"', part.blob.decode()
    )
    scheme = re.sub(
        r'(<a:ea|<a:font script="Hans") typeface="[^"]*"', rf'\1 typeface="{chinese}"', scheme
    )
    for name, role in (("dk1", "ink"), ("lt1", "background")):
        colour = f'<a:{name}><a:srgbClr val="{theme[role][1:]}"/></a:{name}>'
        scheme = re.sub(f"(?s)<a:{name}>.*?</a:{name}>", colour, scheme)
    part._blob = scheme.encode()
    return Deck(file, is_own=True)


def deck_from(template: Path, layout: str | None) -> Deck:
    data, name = read_bytes(template, limits.TEMPLATE_BYTES, "template"), name_of(template)
    if data.startswith(office.OLD_OR_LOCKED):
        raise BadInput(phrase("formats.template.old-or-locked", name=name))
    try:
        file: Any = Presentation(office.as_ordinary(data, name, CONTENT_TYPE.PML_PRESENTATION_MAIN))
        _empty(file)
        for master in file.slide_masters:
            make_inheritable(master)
        deck = Deck(file, is_own=False, wanted=layout)
        deck.is_dark  # noqa: B018  (whatever is missing shows here)
    except BadInput:
        raise
    except Exception:  # neither zipfile nor python-pptx has one error for a damaged file
        raise BadInput(phrase("formats.template.unreadable", name=name)) from None
    return deck


def _empty(file: Any) -> None:
    """Take out its slides, and all that names them or shows them."""
    for part in [file.part, *file.part.package.iter_parts()]:
        if part.content_type == CONTENT_TYPE.PML_SLIDE or not hasattr(part, "rels"):
            continue
        for key, link in list(part.rels.items()):
            if link.reltype.rpartition("/")[2] in _LEFT_OUT:
                part.rels.pop(key)
                if hasattr(part, "_element"):
                    for user in part._element.xpath(f'//*[@r:id="{key}"]'):
                        user.getparent().remove(user)
                else:  # the view's settings, which list the slides of the outline
                    part._blob = re.sub(rb"(?s)<p:sldLst>.*?</p:sldLst>", b"", part.blob)
    for listing in file.element.xpath('p:custShowLst | p:extLst/*[*[local-name()="sectionLst"]]'):
        listing.getparent().remove(listing)
    package = file.part.package
    for key, link in list(package._rels.items()):
        if link.reltype.rpartition("/")[2] in ("thumbnail", "extended-properties"):
            package._rels.pop(key)


def list_notes_master(file: Any) -> None:
    """List the notes' master in the presentation.

    python-pptx adds the notes' master without listing it, which Keynote is said to refuse.
    """
    if not file.element.xpath("p:notesMasterIdLst"):
        link = file.part.relate_to(file.part.notes_master_part, RELATIONSHIP_TYPE.NOTES_MASTER)
        entry = f'<p:notesMasterId r:id="{link}"/>'
        listing = f"<p:notesMasterIdLst {nsdecls('p', 'r')}>{entry}</p:notesMasterIdLst>"
        file.element.sldMasterIdLst.addnext(parse_xml(listing))


def list_sections(file: Any, names: Sequence[str]) -> None:
    """Make PowerPoint's own sections, from the name of each slide's."""
    sections = []
    slides = zip(names, (slide.slide_id for slide in file.slides), strict=True)
    for number, (name, run) in enumerate(groupby(slides, itemgetter(0))):
        ids = "".join(f'<p14:sldId id="{slide}"/>' for _, slide in run)
        sections.append(
            f'<p14:section name={quoteattr(name)} id="{{{str(UUID(int=number + 1)).upper()}}}">'
            f"<p14:sldIdLst>{ids}</p14:sldIdLst></p14:section>"
        )
    if not file.element.xpath("p:extLst"):
        file.element.append(parse_xml(f"<p:extLst {nsdecls('p')}/>"))
    listing = f'<p14:sectionLst xmlns:p14="{_POWERPOINT_2010}">{"".join(sections)}</p14:sectionLst>'
    extension = f'<p:ext {nsdecls("p")} uri="{_SECTIONS}">{listing}</p:ext>'
    file.element.xpath("p:extLst")[0].insert(0, parse_xml(extension))
