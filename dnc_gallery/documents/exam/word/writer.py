"""Write sheets into one Word file. Each has a copy of the template, and its own page numbers."""

import re
from collections.abc import Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any, BinaryIO
from xml.sax.saxutils import escape

from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn

from dnc_gallery.documents.exam.sheets import Sheet
from dnc_gallery.documents.exam.word import package, template
from dnc_gallery.documents.exam.word.body import Body, runs
from dnc_gallery.documents.exam.word.package import elements
from dnc_gallery.errors import notify
from dnc_gallery.reading.blocks import Inline
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

_MARGINS = ".//w:headerReference | .//w:footerReference"
_AFTER_PAGE_NUMBERS = (
    *("w:cols", "w:formProt", "w:vAlign", "w:noEndnote", "w:titlePg", "w:textDirection"),
    *("w:bidi", "w:rtlGutter", "w:docGrid", "w:printerSettings", "w:sectPrChange"),
)
_EMPTY_LAST = "w:sectPr/preceding-sibling::*[1][self::w:p][not(*[not(self::w:pPr)] | .//w:sectPr)]"
_CODES = ".//w:instrText/text() | .//w:fldSimple/@w:instr"
_RESULT = (
    'following-sibling::w:r[w:fldChar][1][w:fldChar/@w:fldCharType="separate"]'
    "/following-sibling::w:r[1][w:t]"
)
_UNFILLED = "________"


def write(
    sheets: Sequence[Sheet], say: Words, stream: BinaryIO, school: Path | None = None
) -> None:
    file = package.template_file(school) if school else package.blank_file()
    package.set_east_asian(file, say.lang)
    body, written = file.element.body, []
    original = deepcopy(body)
    links = {str(link.get(qn("r:id"))) for link in body.xpath(_MARGINS)}
    for number, sheet in enumerate(sheets):
        body[:] = list(deepcopy(original))
        copy = _Copy(file, say, sheet, f"end_of_sheet_{number + 1}" if sheets[1:] else "")
        if number:
            copy.begin_again()
        copy.write()
        if sheets[1:]:
            copy.end(is_last=number + 1 == len(sheets))
        written += body
    body[:] = written
    for link in links:
        file.part.rels.pop(link, None)
    _renumber(file)
    stream.write(package.saved(file, printable(sheets[0].title)))


def _field(instruction: str) -> str:
    def edge(kind: str) -> str:
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    code = f'<w:r><w:instrText xml:space="preserve"> {escape(instruction)} </w:instrText></w:r>'
    return edge("begin") + code + edge("separate") + runs([Inline("1")]) + edge("end")


def _in_the_look_of(old: Any, markup: str) -> list[Any]:
    new, look = elements(markup), next(old.iter(qn("w:rPr")), None)
    for run in new if look is not None else ():
        run.insert(0, deepcopy(look))
    return new


class _Copy:
    """One sheet in the file's body. If there are several, a `bookmark` marks its last page."""

    def __init__(self, file: Any, say: Words, sheet: Sheet, bookmark: str) -> None:
        self.file, self.say, self.sheet, self.bookmark = file, say, sheet, bookmark
        self.body = file.element.body
        self.writer = Body(file, say, sheet)
        self.margins = list(self._own_margins())

    def _own_margins(self) -> Iterator[Any]:
        """Copies of the headers and footers, which may differ from sheet to sheet."""
        main = self.file.part
        for link in self.body.xpath(_MARGINS):
            old = main.rels.get(link.get(qn("r:id")))
            if old is None:
                link.getparent().remove(link)
                continue
            part, kind = old.target_part, old.reltype.rpartition("/")[2]
            name = main.package.next_partname(f"/word/{kind}%d.xml")
            new = type(part)(name, part.content_type, deepcopy(part.element), main.package)
            for key, own in part.rels.items():
                target = own.target_ref if own.is_external else own.target_part
                new.load_rel(own.reltype, target, key, own.is_external)
            link.set(qn("r:id"), main.relate_to(new, old.reltype))
            yield new.element

    def write(self) -> None:
        sheet, roots = self.sheet, [self.body, *self.margins]
        lacking = template.without_its_own(sheet, self.body, self.margins)
        fields = template.fields_in(roots)
        asked = sum(bool(section.number) for section in sheet.sections)
        if 0 < (scored := template.questions_scored(self.body)) < asked:
            notify(phrase("exam.template.few-scores", scored=scored, asked=asked))
        if (scores := template.place_of("scores", [self.body])) is not None:
            self._put(scores, Sheet("", [], scores=sheet.scores))
        if (place := template.place_of("questions", [self.body])) is None:
            if "questions" in fields:
                notify(phrase("exam.template.not-alone"))
            place = self._last_paragraph()
        for name in sorted(name for name in fields if sheet.fields.get(name) == ""):
            notify(phrase("exam.template.unfilled", name=name))
        for name in sorted(fields - {*sheet.fields, "title", "scores", "questions"}):
            notify(phrase("exam.template.unknown-field", field="{{" + name + "}}"))
        values = {name: value or _UNFILLED for name, value in sheet.fields.items()}
        template.fill(roots, {**values, "title": sheet.title})
        # A template with its own title has no use for dnc's usual one, in the footer either.
        is_titled = sheet.tags is None or "title" in fields or lacking.title == sheet.title
        self._number_pages(sheet.title if is_titled else " · ".join((sheet.tags or {}).values()))
        self._put(place, lacking)

    def _put(self, place: Any, sheet: Sheet) -> None:
        self.writer.width = template.width_at(place)
        markup = "".join([*self.writer.heading(sheet), *self.writer.sections(sheet.sections)])
        template.replace(place, elements(markup))

    def _last_paragraph(self) -> Any:
        """A new one, in place of any empty ones at the end."""
        while empty := self.body.xpath(_EMPTY_LAST):
            self.body.remove(empty[0])
        return self.body.add_p()

    def _number_pages(self, title: str) -> None:
        """Add a footer if there is none, and let any total count this sheet's pages alone."""
        codes = (code for margin in self.margins for code in margin.xpath(_CODES))
        if not (any("PAGE" in code for code in codes) or self.body.xpath(".//w:footerReference")):
            self._add_footer(title)
        for margin in self.margins if self.bookmark else ():
            for field in margin.xpath('.//w:fldSimple[contains(@w:instr, "NUMPAGES")]'):
                for run in _in_the_look_of(field, _field(field.get(qn("w:instr")))):
                    field.addprevious(run)
                field.getparent().remove(field)
            for code in margin.xpath('.//w:instrText[contains(., "NUMPAGES")]'):
                self._count_own_pages(code)

    def _count_own_pages(self, code: Any) -> None:
        """Word keeps SECTIONPAGES up to date. LibreOffice shows its result, so that is a field."""
        last_page = f"PAGEREF {self.bookmark}"
        is_one_section = len(self.body.xpath(".//w:sectPr")) == 1
        code.text = code.text.replace("NUMPAGES", "SECTIONPAGES" if is_one_section else last_page)
        for result in code.getparent().xpath(_RESULT) if is_one_section else ():
            for run in _in_the_look_of(result, _field(last_page)):
                result.addprevious(run)
            result.getparent().remove(result)

    def _add_footer(self, title: str) -> None:
        text = self.say("exam.paper.page", title=printable(title), n="\0", total="\1")
        text = text if title else text.lstrip(", \u3000")
        fields = {"\0": _field("PAGE"), "\1": _field("NUMPAGES")}
        content = "".join(fields.get(p) or runs([Inline(p)]) for p in re.split("([\0\1])", text))
        part, link = self.file.part.add_footer_part()
        self.margins.append(part.element)
        centred = '<w:jc w:val="center"/>'
        part.element[:] = elements(self.writer.paragraph("Footer", content, look=centred))
        reference = f'<w:footerReference w:type="default" r:id="{link}"/>'
        self.body.xpath(".//w:sectPr")[0].insert(0, *elements(reference))

    def begin_again(self) -> None:
        """Start a page, number it 1, and start the template's own lists afresh."""
        first = self.body.xpath(".//w:sectPr")[0]
        for old in first.xpath("w:type"):
            first.remove(old)
        if not first.xpath("w:pgNumType"):
            first.insert_element_before(*elements("<w:pgNumType/>"), *_AFTER_PAGE_NUMBERS)
        first.find(qn("w:pgNumType")).set(qn("w:start"), "1")
        for mark in self.body.xpath(".//w:bookmarkStart | .//w:bookmarkEnd"):
            mark.getparent().remove(mark)
        numbering = package.numbering_of(self.file)
        for own in self.body.xpath(".//w:pPr[w:pStyle][not(w:numPr)]"):
            style = self.file.styles.element.get_by_id(own.style)
            if style is not None and (inherited := style.xpath("w:pPr/w:numPr")):
                own._insert_numPr(deepcopy(inherited[0]))
        for old in dict.fromkeys(self.body.xpath(".//w:numId/@w:val")):
            for shape in numbering.xpath(f'w:num[@w:numId="{int(old)}"]/w:abstractNumId/@w:val'):
                new = numbering.add_num(int(shape))
                new.add_lvlOverride(0).add_startOverride(1)
                for use in self.body.xpath(f'.//w:numId[@w:val="{int(old)}"]'):
                    use.val = new.numId

    def end(self, is_last: bool) -> None:
        """Bookmark the last paragraph, and unless nothing follows, end the section there."""
        section = self.body.sectPr
        if section.getprevious().tag != qn("w:p") or section.getprevious().xpath(".//w:sectPr"):
            section.addprevious(*elements(self.writer.paragraph("ExamGap")))
        last, number = section.getprevious(), 10**6 + int(self.bookmark.rpartition("_")[2])
        start = f'<w:bookmarkStart w:id="{number}" w:name="{self.bookmark}"/>'
        last.extend(elements(f'{start}<w:bookmarkEnd w:id="{number}"/>'))
        if not is_last:
            last.set_sectPr(section)


def _renumber(file: Any) -> None:
    """Give each drawing its own id, and drop those that copied paragraphs would share."""
    kinds = RELATIONSHIP_TYPE.HEADER, RELATIONSHIP_TYPE.FOOTER
    margins = (link.target_part for link in file.part.rels.values() if link.reltype in kinds)
    roots = [file.element, *(part.element for part in margins)]
    for number, drawing in enumerate((d for root in roots for d in root.iter(qn("wp:docPr"))), 1):
        drawing.set("id", str(number))
    for element in (one for root in roots for one in root.iter(qn("w:p"), qn("w:tr"))):
        for name in ("w14:paraId", "w14:textId"):
            element.attrib.pop(qn(name), None)
    for own in (one for root in roots for one in root.xpath(".//w:sdtPr/w:id")):
        own.getparent().remove(own)
