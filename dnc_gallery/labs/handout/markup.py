"""A statement's blocks in Markdown, in HTML and in LaTeX."""

import re
from collections.abc import Iterable, Iterator
from html import escape
from itertools import groupby

from dnc_gallery.documents.exam.sheets import Block, Illustration, Section
from dnc_gallery.labs.handout.statement import FIGURE
from dnc_gallery.notation import SUPERSCRIPTS
from dnc_gallery.reading.blocks import Code, Paragraph, text_of

_TEX = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "^": r"\^{}", "~": r"\~{}"},
    **{"−": "$-$", "×": r"$\times$", "√": r"$\surd$", "≤": r"$\le$", "≥": r"$\ge$"},
}
_DIGITS = str.maketrans(SUPERSCRIPTS, "0123456789")


def _runs(blocks: Iterable[Block]) -> Iterator[tuple[str, list[str]]]:
    """The texts of each run of blocks that are of one sort."""

    def sort_and_text(block: Block) -> tuple[str, str]:
        if isinstance(block, Paragraph):
            return "item" if block.marker else "text", text_of(block.inlines)
        if isinstance(block, Code):
            return "code", block.text + "\n"
        assert isinstance(block, Illustration)
        return "figure", block.description

    for sort, run in groupby(map(sort_and_text, blocks), lambda pair: pair[0]):
        yield sort, [text for _, text in run]


def _headed(sections: Iterable[Section]) -> Iterator[tuple[str, list[str]]]:
    for section in sections:
        if section.title:
            yield "heading", [text_of(section.title)]
        yield from _runs(section.blocks)


def markdown(title: str, sections: Iterable[Section]) -> str:
    def plain(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>$]", r"\\\g<0>", text)

    forms = {"heading": "## {}", "text": "{}", "item": "- {}", "figure": f"![{{}}]({FIGURE})"}
    parts = [f"# {plain(title)}"]
    for kind, run in _headed(sections):
        if kind == "code":
            parts += (f"```text\n{text}```" for text in run)
        else:
            lines = (forms[kind].format(plain(text)) for text in run)
            parts.append(("\n" if kind == "item" else "\n\n").join(lines))
    return "\n\n".join(parts) + "\n"


def html(blocks: Iterable[Block]) -> str:
    forms = {"text": "<p>{}</p>", "item": "<li>{}</li>"}
    forms |= {"code": "<pre>{}</pre>", "figure": f'<img src="{FIGURE}" alt="{{}}" width="480">'}
    parts = []
    for kind, run in _runs(blocks):
        text = "\n".join(forms[kind].format(escape(text)) for text in run)
        parts.append(f"<ul>\n{text}\n</ul>" if kind == "item" else text)
    return "\n".join(parts)


def tex_text(text: str) -> str:
    text = "".join(_TEX.get(character, character) for character in text)
    return re.sub(f"[{SUPERSCRIPTS}]+", lambda run: f"$^{{{run[0].translate(_DIGITS)}}}$", text)


def tex(sections: Iterable[Section]) -> str:
    def within(environment: str, text: str) -> str:
        return f"\\begin{{{environment}}}\n{text}\\end{{{environment}}}"

    parts: list[str] = []
    for kind, run in _headed(sections):
        texts = run if kind == "code" else list(map(tex_text, run))
        if kind == "heading":
            parts += (f"\\section*{{{text}}}" for text in texts)
        elif kind == "code":
            parts += (within("verbatim", text) for text in texts)
        elif kind == "item":
            parts.append(within("itemize", "".join(f"\\item {text}\n" for text in texts)))
        elif kind == "figure":
            parts.append(within("center", f"\\includegraphics[width=0.5\\textwidth]{{{FIGURE}}}\n"))
        else:
            parts += texts
    return "\n\n".join(parts) + "\n"
