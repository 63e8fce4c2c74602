"""Read Markdown, with pandoc's habits, into blocks."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import groupby
from pathlib import Path
from urllib.parse import unquote

import yaml
from markdown_it.token import Token

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, notify, quoted
from dnc_gallery.reading import blocks
from dnc_gallery.reading.blocks import Block, Inline, Markdown, at_line
from dnc_gallery.reading.markdown_syntax import FORMULA, is_wide, tokens_of
from dnc_gallery.reading.tex_formulas import read_formula
from dnc_gallery.reading.text import exact_text, name_of, read_bytes
from dnc_gallery.words.phrases import phrase

SUFFIXES = ".md", ".markdown", ".qmd"
_ATTRIBUTE = r"""[.#][\w-]+|[\w-]+=(?:"[^"]*"|[^\s}]*)"""
_ATTRIBUTES_AT_END = rf"\s*\{{\s*((?:(?:{_ATTRIBUTE})\s*)+)\}}\s*$"
_BOLD_LINE = 6  # the level of a heading that starts no slide and no question
_LETTERED = (
    r"[a-hA-H](?:[.)] |[．、）])|[(（](?:[0-9]{1,2}|[a-h])[)）]"  # an item that begins a line
)
_STYLES = {"strong": "bold", "em": "italic"}


def read_markdown(path: Path) -> Markdown:
    data = read_bytes(path, limits.MARKDOWN_BYTES, "file")
    text = exact_text(data, name_of(path)).replace("\ufeff", "")
    return parse_markdown(re.sub(r"\r+\n", "\n", text), path)


def parse_markdown(text: str, path: Path) -> Markdown:
    reader = _Reader(path)
    for token in tokens_of(text):
        reader.line = token.map[0] + 1 if token.map else reader.line
        with at_line(path, reader.line):
            reader.take(token)
    if reader.divisions:
        with at_line(path, reader.divisions[-1].line):
            raise BadInput(phrase("markdown.unclosed", name=reader.divisions[-1].name))
    return Markdown(path, reader.front_matter, reader.found[0], reader.front_lines)


def with_formulas(text: str) -> list[Inline]:
    """A line of a cover, which is plain text apart from its formulas."""
    return [
        Inline(part, formula=read_formula(part) if at % 2 else None)
        for at, part in enumerate(re.split(FORMULA, text))
        if part
    ]


class _Reader:
    """Gathers blocks from a flat stream of tokens."""

    def __init__(self, path: Path) -> None:
        self.path, self.line = path, 1
        self.front_matter: dict[str, str] = {}
        self.front_lines: dict[str, int] = {}
        self.found: list[list[Block]] = [[]]  # of the file, and then of each open division
        self.divisions: list[blocks.Division] = []
        self.numbers: list[int | None] = []  # of each open list's next item; None for bullets
        self.marker, self.level = "", 0
        self.rows: list[list[blocks.Inlines]] | None = None
        self.alignments: list[str] = []

    def add(self, block: Block) -> None:
        self.found[-1].append(block)

    def take(self, token: Token) -> None:
        match token.type:
            case "front_matter":
                self.front_matter = _front_matter(token.content)
                lines = enumerate(token.content.split("\n"), 2)
                self.front_lines = {line.partition(":")[0]: number for number, line in lines}
            case "heading_open":
                self.level = int(token.tag[1])
            case "dt_open":  # a term that is defined
                self.level = _BOLD_LINE
            case "heading_close" | "dt_close":
                self.level = 0
            case "bullet_list_open":
                self.numbers.append(None)
            case "ordered_list_open":
                self.numbers.append(int(token.attrs.get("start", 1)))
            case "bullet_list_close" | "ordered_list_close":
                self.numbers.pop()
            case "list_item_open":
                self._begin_item()
            case "table_open":
                self.rows, self.alignments = [], []
                self.add(blocks.Grid(self.line, self.rows, self.alignments))
            case "tr_open" if self.rows is not None:
                self.rows.append([])
            case "th_open":
                self.alignments.append(str(token.attrs.get("style", ":left")).partition(":")[2])
            case "table_close":
                self.rows = None
            case "inline":
                self._take_text(token.children or [])
            case "fence" | "code_block":
                self.add(self._fenced(token))
            case "math_block":
                self.add(blocks.Display(self.line, read_formula(token.content)))
            case "hr":
                self.add(blocks.Break(self.line))
            case "division":
                self._take_division(token.info)

    def _begin_item(self) -> None:
        if (number := self.numbers[-1]) is None:
            self.marker = blocks.BULLET
        else:
            self.marker, self.numbers[-1] = f"{number}.", number + 1

    def _take_division(self, opening: str) -> None:
        if opening:
            name = re.search(r"(?:^|[{\s]\.)([\w-]+)", opening)
            share = _share(opening)
            self.divisions.append(blocks.Division(self.line, name[1] if name else "", (), share))
            self.found.append([])
            if title := _attributes(opening).get("title"):  # of one of Quarto's callouts
                self.add(blocks.Heading(self.line, _BOLD_LINE, with_formulas(title), {}))
        elif self.divisions:
            inner = self.found.pop()
            self.add(self.divisions.pop()._replace(blocks=inner))
        else:
            raise BadInput(phrase("markdown.unopened"))

    def _fenced(self, token: Token) -> Block:
        if token.type == "fence" and not _is_closed(token):
            raise BadInput(phrase("markdown.open-fence", fence=token.markup))
        language = re.sub(r"^[{.\s]+|[\s},].*", "", token.info).lower()
        if language == "dnc":
            return blocks.Command(self.line + 1, _command_words(token.content))
        return blocks.Code(self.line, token.content.strip("\n"), language)

    def _take_text(self, tokens: Sequence[Token]) -> None:
        if self.rows is not None:
            self.rows[-1].append(self._inlines(tokens))
        elif self.level:
            self.add(self._heading(self._inlines(tokens)))
        else:
            if self.found[-1] and isinstance(self.found[-1][-1], blocks.Grid):
                _unmark_caption(tokens)
            for block in self._paragraphs(tokens):
                self.add(block)

    def _heading(self, inlines: list[Inline]) -> blocks.Heading:
        attributes: dict[str, str] = {}
        is_text = inlines and not (inlines[-1].formula or inlines[-1].mono)
        if is_text and (found := re.search(_ATTRIBUTES_AT_END, inlines[-1].text)):
            attributes = _attributes(found[1])
            inlines[-1] = inlines[-1]._replace(text=inlines[-1].text[: found.start()])
        return blocks.Heading(self.line, self.level, inlines, attributes)

    def _paragraphs(self, tokens: Sequence[Token]) -> Iterator[Block]:
        """A paragraph, broken where it holds a picture or a formula between double dollars."""
        apart = "image", "math_inline_double"
        for is_apart, run in groupby(tokens, lambda token: token.type in apart):
            if is_apart:
                yield from map(self._set_apart, run)
            elif blocks.text_of(inlines := self._inlines(list(run))).strip():
                yield blocks.Paragraph(self.line, inlines, len(self.numbers), self.marker)
                self.marker = ""

    def _set_apart(self, token: Token) -> Block:
        if token.type != "image":
            return blocks.Display(self.line, read_formula(token.content))
        source = unquote(str(token.attrs["src"]))
        if re.match("(https?|data):", source):
            raise BadInput(phrase("markdown.remote-picture", source=quoted(source)))
        path = self.path.parent / source.replace("\\", "/")
        caption = self._inlines(token.children or [])
        return blocks.Image(self.line, path, caption, _share(token.info))

    def _inlines(self, tokens: Sequence[Token]) -> list[Inline]:
        found, style = list[Inline](), Inline("")
        for at, token in enumerate(tokens):
            if token.tag in _STYLES:
                style = style._replace(**{_STYLES[token.tag]: token.nesting > 0})  # type: ignore[arg-type]
            elif token.tag == "a":
                style = style._replace(link=str(token.attrs.get("href", "")))
            elif token.type.startswith("math_inline"):
                formula = read_formula(token.content)
                found.append(style._replace(text=formula.tex, formula=formula))
            elif token.type == "softbreak":  # which is a space, except within Chinese
                before = blocks.text_of(found)[-1:]
                after = "".join(later.content for later in tokens[at : at + 4])
                if before and re.match(_LETTERED, after):
                    found.append(style._replace(text="\n"))
                elif before and not (is_wide(before) and is_wide(after[:1])):
                    found.append(style._replace(text=" "))
            elif token.type == "hardbreak":
                found.append(style._replace(text="\n"))
            elif token.type == "image":
                place = blocks.place_of(self.path, self.line)
                notify(phrase("markdown.picture-left-out", place=place))
            elif token.content:
                found.append(style._replace(text=token.content, mono=token.type == "code_inline"))
        return found


def _is_closed(fence: Token) -> bool:
    """One that is not runs to the file's end, or swallows the opening of the next."""
    first, end = fence.map or (0, 0)
    has_closing_line = end - first > 1 + len(fence.content.removesuffix("\n").split("\n"))
    is_empty = not fence.content and end - first == 2
    swallows = re.search(rf"(?m)^{fence.markup}[ {{.]*[a-z]", fence.content)
    return (has_closing_line or is_empty) and not swallows


def _unmark_caption(tokens: Sequence[Token]) -> None:
    """Leave only the words of a table's caption, as in ": Costs {#tbl-costs}"."""
    if tokens and (mark := re.match("(Table)?: ", tokens[0].content)):
        tokens[0].content = tokens[0].content[mark.end() :]
        if tokens[-1].type == "text":
            tokens[-1].content = re.sub(_ATTRIBUTES_AT_END, "", tokens[-1].content)


def _front_matter(text: str) -> dict[str, str]:
    """Its entries that are text or lists of text. All are read as text, so that `no` stays so."""
    try:
        entries = yaml.load(text, yaml.BaseLoader) or {}
    except (yaml.YAMLError, RecursionError) as error:
        line = getattr(getattr(error, "problem_mark", None), "line", 0) + 2
        raise BadInput(phrase("markdown.front-matter", n=line)) from None
    if not isinstance(entries, dict):
        raise BadInput(phrase("markdown.front-matter", n=2))
    match entries:
        case {"format": {"pptx": {"reference-doc": template}}}:  # where Quarto has it
            entries["reference-doc"] = template
    if entries.get("date") in ("today", "now", r"\today"):
        entries["date"] = date.today().isoformat()
    found = {}
    for name, value in entries.items():
        items = value if isinstance(value, list) else [value]
        texts = [item.get("name") if isinstance(item, dict) else item for item in items]
        if all(isinstance(text, str) for text in texts):
            found[name] = ", ".join(map(str, texts)).strip()
    return found


def _attributes(text: str) -> dict[str, str]:
    pairs = (found.partition("=") for found in re.findall(_ATTRIBUTE, text))
    return {name: value.strip('"') for name, has_value, value in pairs if has_value}


def _share(attributes: str) -> float | None:
    found = re.fullmatch(r"(\d+(?:\.\d+)?)%", _attributes(attributes).get("width", ""))
    return min(1, float(found[1]) / 100) or None if found else None


def _command_words(text: str) -> list[str]:
    """Split at spaces outside quotation marks. A backslash is kept, as Windows paths need."""
    if '"' not in text:  # as a Chinese keyboard types them
        text = re.sub("[“”]", '"', text)
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    splitter = shlex.shlex(
        " ".join(line.rstrip().removesuffix(" \\") for line in lines), posix=True
    )
    splitter.whitespace_split, splitter.commenters, splitter.escape = True, "", ""
    splitter.whitespace += "\u3000\xa0"
    try:
        words = list(splitter)
    except ValueError:
        raise BadInput(phrase("markdown.open-quotation")) from None
    return words[1:] if words[:1] == ["dnc"] else words
