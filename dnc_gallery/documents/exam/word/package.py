"""The Word file that a paper is added to, with the styles and the numbering that it needs."""

import datetime
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

import docx
from docx.opc.constants import CONTENT_TYPE, RELATIONSHIP_TYPE
from docx.opc.packuri import PackURI
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.parts.numbering import NumberingPart

from dnc_gallery import limits
from dnc_gallery.documents.exam.measures import MARGIN
from dnc_gallery.errors import BadInput
from dnc_gallery.formats import office
from dnc_gallery.reading.text import name_of, read_bytes
from dnc_gallery.words.phrases import phrase

TWIPS = 20  # to the point
CHINESE_FONT, CHINESE = "SimSun", "zh-CN"
_LEFT_OUT = "/vbaProject", "/stylesWithEffects"  # macros, and a copy that would lack our styles
_STYLES = Path(__file__).with_name("styles.xml")


def elements(markup: str) -> list[Any]:
    return list(parse_xml(f"<w:body {nsdecls('w', 'm', 'r')}>{markup}</w:body>"))


def blank_file() -> Any:
    """An empty page of A4. python-docx starts from a file full of other styles, which go."""
    file: Any = docx.Document()
    kept = "/officeDocument", "/settings", "/theme", "/fontTable"
    for links in (file.part.rels, file.part.package.rels):
        for key in [key for key in links if not links[key].reltype.endswith(kept)]:
            links.pop(key)
    file.styles.element[:] = [parse_xml(_STYLES.read_bytes())[0]]
    file.settings.element[:] = elements(
        '<w:characterSpacingControl w:val="compressPunctuation"/><w:compat>'
        '<w:compatSetting w:name="compatibilityMode" w:val="15"'
        ' w:uri="http://schemas.microsoft.com/office/word"/></w:compat>'
    )
    sides = "".join(
        f' w:{side}="{round(MARGIN * TWIPS)}"' for side in ["top", "right", "bottom", "left"]
    )
    file.element.body[:] = elements(
        '<w:sectPr><w:pgSz w:w="11906" w:h="16838"/>'
        f'<w:pgMar{sides} w:header="567" w:footer="567" w:gutter="0"/></w:sectPr>'
    )
    return file


def template_file(path: Path) -> Any:
    data, name = read_bytes(path, limits.TEMPLATE_BYTES, "template"), name_of(path)
    if data.startswith(office.OLD_OR_LOCKED):
        raise BadInput(phrase("exam.template.old-or-locked", name=name))
    try:
        file: Any = docx.Document(office.as_ordinary(data, name, CONTENT_TYPE.WML_DOCUMENT_MAIN))
        file.element.body.get_or_add_sectPr()
        file.styles, file.settings  # noqa: B018  (whatever is damaged shows here)
    except BadInput:
        raise
    except Exception:  # neither zipfile nor python-docx has one error for a damaged file
        raise BadInput(phrase("exam.template.unreadable", name=name)) from None
    links = file.part.rels
    for key in [key for key in links if links[key].reltype.endswith(_LEFT_OUT)]:
        links.pop(key)
    return file


def _child(parent: Any, name: str, at: int) -> Any:
    if parent.find(qn(name)) is None:
        parent.insert(at, *elements(f"<{name}/>"))
    return parent.find(qn(name))


def set_east_asian(file: Any, lang: str) -> None:
    """Name a Chinese font and language, unless the file does. Word would fall back on Japanese."""
    defaults = _child(_child(file.styles.element, "w:docDefaults", 0), "w:rPrDefault", 0)
    own = _child(defaults, "w:rPr", 0)
    fonts = own.get_or_add_rFonts()
    if own.find(qn("w:lang")) is None:
        later = "w:eastAsianLayout", "w:specVanish", "w:oMath"
        own.insert_element_before(*elements("<w:lang/>"), *later)
    if fonts.get(qn("w:eastAsia")) is None:
        fonts.set(qn("w:eastAsia"), CHINESE_FONT)
    for language in [own.find(qn("w:lang")), *file.settings.element.xpath("w:themeFontLang")]:
        given = language.get(qn("w:eastAsia"), "")
        if not given or (lang == "zh" and not given.startswith("zh")):
            language.set(qn("w:eastAsia"), CHINESE)


def style_ids(file: Any) -> dict[str, str]:
    """Add the styles that the file lacks, and give the id that each of dnc's has there.

    They are found by name, since Chinese Word and WPS give them ids such as a3 and 1.
    """
    styles, ids = file.styles.element, dict[str, str]()
    present = {str(style.name_val).lower(): style.styleId for style in styles.style_lst}
    if default := styles.xpath('w:style[@w:type="paragraph"][@w:default="1"]/@w:styleId'):
        present["normal"] = default[0]
    for style in parse_xml(_STYLES.read_bytes()).style_lst:
        own = style.styleId
        if style.name_val.lower() not in present:
            while styles.get_by_id(style.styleId) is not None:
                style.styleId += "0"
            style.basedOn_val = ids.get(style.basedOn_val)
            styles.append(style)
        ids[own] = present.get(style.name_val.lower(), style.styleId)
    return {own: quoteattr(found) for own, found in ids.items()}


def numbering_of(file: Any) -> Any:
    try:
        return file.part.part_related_by(RELATIONSHIP_TYPE.NUMBERING).element
    except KeyError:
        element, name = parse_xml(f"<w:numbering {nsdecls('w')}/>"), PackURI("/word/numbering.xml")
        part = NumberingPart(name, CONTENT_TYPE.WML_NUMBERING, element, file.part.package)
        file.part.relate_to(part, RELATIONSHIP_TYPE.NUMBERING)
        return element


def new_list(file: Any, style: str, pattern: str, start: int = 1, after: str = "tab") -> int:
    """Define a list of one level, whose number stands at %1 in the pattern, and give its id."""
    numbering = numbering_of(file)
    number = max(map(int, numbering.xpath("w:abstractNum/@w:abstractNumId")), default=0) + 1
    (definition,) = elements(
        f'<w:abstractNum w:abstractNumId="{number}"><w:multiLevelType w:val="singleLevel"/>'
        f'<w:lvl w:ilvl="0"><w:start w:val="{start}"/><w:numFmt w:val="{style}"/>'
        f'<w:suff w:val="{after}"/><w:lvlText w:val={quoteattr(pattern)}/><w:lvlJc w:val="left"/>'
        "</w:lvl></w:abstractNum>"
    )
    numbering.insert_element_before(definition, "w:num", "w:numIdMacAtCleanup")
    return int(numbering.add_num(number).numId)


def saved(file: Any, title: str) -> bytes:
    properties = file.core_properties
    properties.title, properties.last_modified_by = title[:255], ""
    properties.modified = datetime.datetime(2000, 1, 1)  # so that the bytes are the same each time
    return office.saved(file)
