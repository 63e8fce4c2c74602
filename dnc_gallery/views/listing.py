"""Source code on a panel, with the running line lit. Long lines wrap, and nothing shrinks."""

import keyword
import linecache
import re
import textwrap
from collections.abc import Sequence
from types import CodeType

from dnc_gallery.scene.lettering import MONO_WIDTH, columns
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.picture import Picture, label, rectangle, row

SIZE, PITCH, MARGIN = 26, 36, 18


def function_lines(code: CodeType) -> dict[int, str]:
    """A function's lines that are not blank, by their numbers, without its docstring's."""
    numbers = [line for _, end, _, _ in code.co_positions() if (line := end)]
    first, last = code.co_firstlineno, max(numbers, default=code.co_firstlineno)
    lines = [linecache.getline(code.co_filename, n).rstrip() for n in range(first, last + 1)]
    source = textwrap.dedent("\n".join(lines).expandtabs(4))
    source = re.sub(
        r'(?ms)(?<=:\n)\s*r?("""|\'\'\').*?\1$',
        lambda doc: "\n" * doc[0].count("\n"),
        source,
        count=1,
    )
    return {first + at: line for at, line in enumerate(source.split("\n")) if line.strip()}


def wrapped_code(line: str, room: int) -> list[str]:
    """Broken at spaces where there are any, each further part indented."""
    indent = " " * min(len(line) - len(line.lstrip()) + 4, room // 2)
    parts = []
    while columns(line) > room:
        fitting = next(n for n in range(room, 0, -1) if columns(line[:n]) <= room)
        space = line.rfind(" ", len(indent) + 1, fitting + 1)
        cut = space if space > 0 else max(fitting, len(indent) + 1)
        parts.append(line[:cut])
        line = indent + line[cut:].lstrip()
    return [*parts, line]


def listing(lines: dict[int, str], lit: int | None, width: float, most_rows: int) -> Picture:
    """Of a long function, the part round the lit line."""
    room = int((width - 2 * MARGIN) / (SIZE * MONO_WIDTH))
    if max(map(columns, lines.values()), default=0) > room:  # half the indent saves most wrapping
        lines = {n: re.sub("^ +", lambda gap: gap[0][::2], text) for n, text in lines.items()}
    rows = [
        (number == lit, part) for number, text in lines.items() for part in wrapped_code(text, room)
    ]
    if len(rows) > most_rows:
        at = next((place for place, (is_lit, _) in enumerate(rows) if is_lit), 0)
        start = max(0, min(at - most_rows // 2, len(rows) - most_rows))
        is_cut_short, rows = start + most_rows < len(rows), rows[start : start + most_rows]
        rows[:1] = [(False, "…")] if start else rows[:1]
        rows[-1:] = [(False, "…")] if is_cut_short else rows[-1:]
    return _panel(rows, width)


def _panel(rows: Sequence[tuple[bool, str]], width: float) -> Picture:
    height = PITCH * len(rows) + MARGIN
    panel = Picture(width, height, [rectangle(Box(0, 0, width, height), "panel")])
    for place, (is_lit, text) in enumerate(rows):
        top = MARGIN / 2 + PITCH * place
        if is_lit:
            panel.add([rectangle(Box(0, top, width, PITCH), "block-b")])
        panel.put(label(text, SIZE, mono=True) if is_lit else _coloured(text), MARGIN, top)
    return panel


def _coloured(text: str) -> Picture:
    """The word that opens a statement stands out, and a comment steps back."""
    if text.lstrip().startswith("#"):
        return label(text, SIZE, "muted", mono=True)
    found = re.match(r"( *(\w+))(.*)", text)
    if not found or not keyword.iskeyword(found[2]):
        return label(text, SIZE, mono=True)
    return row([label(found[1], SIZE, "accent-a", mono=True), label(found[3], SIZE, mono=True)], 0)
