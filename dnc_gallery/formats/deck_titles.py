"""Mend a template from LibreOffice, so that slides inherit the looks of its titles.

It saves those on a title's sample text, from which no slide inherits them.
"""

from copy import deepcopy
from typing import Any

from pptx.oxml.xmlchemy import OxmlElement

_TITLES = './/p:sp[p:nvSpPr/p:nvPr/p:ph/@type="title"]'


def make_inheritable(master: Any) -> None:
    """Give a master a style for titles, unless it has text styles, as PowerPoint's do.

    WPS's masters have them too.
    """
    if master.element.xpath("p:txStyles") or not (own := master.element.xpath(_TITLES)):
        return
    _add_style(own[0])
    # It gives every master the layouts of one of them, so only the master's own title is right.
    for layout in master.slide_layouts:
        for title in layout.element.xpath(_TITLES):
            true = deepcopy(own[0])
            true.nvSpPr.cNvPr.id = title.shape_id
            title.getparent().replace(title, true)


def _add_style(title: Any) -> None:
    samples = title.xpath(".//a:rPr | .//a:endParaRPr")
    if not samples or title.xpath(".//a:lstStyle/*"):
        return
    style, level, letters = (OxmlElement(f"a:{tag}") for tag in ("lstStyle", "lvl1pPr", "defRPr"))
    for alignment in title.xpath(".//a:pPr/@algn")[:1]:
        level.set("algn", alignment)
    letters.attrib.update(samples[0].attrib)
    letters.extend(map(deepcopy, samples[0]))
    level.append(letters)
    style.append(level)
    for empty in title.xpath(".//a:lstStyle"):
        title.txBody.remove(empty)
    title.txBody.bodyPr.addnext(style)
