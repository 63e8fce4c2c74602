"""CommonMark, and where pandoc's Markdown differs from it in ways that a lecturer meets."""

import re
import unicodedata
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

# A formula between single dollars. Prices, as in "$5 or $6", are none.
FORMULA = r"(?<![\\\d])\$(?![\s$])([^$\n]*[^\s$\\])\$(?!\d)"
_BRACES_AFTER = {"image": r"\{[^{}]*\}", "math_inline_double": r"\{#[^{}]*\}"}
_LONGEST_WORD = 40
_HIDDEN_BAR = "\0"  # which the parser has already taken out of the text


def tokens_of(text: str) -> list[Token]:
    return _with_footnotes_in_place(_parser().parse(text))


def _with_footnotes_in_place(tokens: list[Token]) -> list[Token]:
    """A slide has no foot, so a footnote's text stands in brackets in place of its mark."""
    types = [token.type for token in tokens]
    if "footnote_block_open" not in types:
        return tokens
    end, notes = types.index("footnote_block_open"), list[list[Token]]()
    for token in tokens[end:]:
        if token.type == "footnote_open":
            notes.append([])
        elif token.type == "inline" or token.content:
            own = token.children or [_text(" ".join(token.content.split()))]
            notes[-1] += [_text(" "), *own] if notes[-1] else own

    def expanded(token: Token) -> list[Token]:
        if token.type != "footnote_ref":
            return [token]
        note = notes[token.meta["id"]]
        is_chinese = any(is_wide(letter) for part in note for letter in part.content)
        opening, closing = ("（", "）") if is_chinese else (" (", ")")
        return [_text(opening), *note, _text(closing)]

    for token in tokens[:end]:
        token.children = [part for child in token.children or [] for part in expanded(child)]
    return tokens[:end]


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def is_wide(character: str) -> bool:
    return bool(character) and unicodedata.east_asian_width(character) in "WF"


@cache
def _parser() -> MarkdownIt:
    # Without HTML, so that vector<int> stays text.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.use(front_matter_plugin).use(deflist_plugin)
    # Without ^[…], so that 2^[n/2] stays text.
    parser.use(footnote_plugin).disable("footnote_inline")
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    ends = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("fence", "division", _division, {"alt": ends})
    parser.block.ruler.before("fence", "comment", _comment_lines, {"alt": ends})
    parser.block.ruler.after("heading", "tight-heading", _tight_heading, {"alt": ends})
    parser.block.ruler.at("math_block", _display)
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.after("table", "simple-table", _simple_table)
    parser.inline.ruler.after("image", "spaced-image", _picture_with_spaces)
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.before("emphasis", "blank-or-product", _blank_or_product)
    parser.inline.ruler.before("autolink", "comment", _comment_or_break)
    parser.inline.ruler.before("autolink", "attributes", _attributes)
    return parser


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]]


def _division(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line of colons, which opens a division if it names one, and otherwise closes the last."""
    found = re.fullmatch(r"[:：]{3,}(.*)", _line(state, start))
    if not found or state.is_code_block(start):
        return False
    if not silent:
        token = state.push("division", "", 0)
        token.info, token.map = found[1].strip(":： \t\u3000"), [start, start + 1]
        state.line = start + 1
    return True


def _tight_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A heading without its space, as in ##题二. One # needs Chinese after it, unlike #include."""
    found = re.fullmatch(r"(#{1,6})([^#].*)", _line(state, start))
    if not found or state.is_code_block(start) or not (found[1][1:] or is_wide(found[2][0])):
        return False
    if not silent:
        state.push("heading_open", f"h{len(found[1])}", 1).map = [start, start + 1]
        title = state.push("inline", "", 0)
        title.content, title.children = found[2].strip(), []
        state.push("heading_close", f"h{len(found[1])}", -1)
        state.line = start + 1
    return True


def _display(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Lines between double dollars, which Quarto's label may follow, as in $$ {#eq-sum}."""
    if state.is_code_block(start) or not _line(state, start).startswith("$$"):
        return False
    last = start
    if _line(state, start).count("$$") == 1:
        last = next((at for at in range(start + 1, end) if "$$" in _line(state, at)), start)
    text = "\n".join(_line(state, at) for at in range(start, last + 1))
    found = re.fullmatch(r"(?s)\$\$((?:(?!\$\$).)+)\$\$\s*(\{#[^{}]*\}\s*)?", text)
    if found and not silent:
        token = state.push("math_block", "math", 0)
        token.content, token.map, state.line = found[1], [start, last + 1], last + 1
    return bool(found)


def _table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A table in which a bar within a formula or code, as in $|x|$, does not end the cell."""
    if start + 1 >= end or not re.fullmatch(r"[-|:\s]+", _line(state, start + 1)):
        return False
    after = next((at for at in range(start, end) if state.isEmpty(at)), end)
    source, first, last = state.src, state.bMarks[start], state.eMarks[after - 1]
    rows = re.sub(
        rf"`[^`\n]+`|{FORMULA}",
        lambda span: re.sub(r"(?<!\\)\|", _HIDDEN_BAR, span[0]),
        source[first:last],
    )
    state.src, earlier = source[:first] + rows + source[last:], len(state.tokens)
    is_table = table(state, start, end, silent)
    state.src = source
    for token in state.tokens[earlier:]:
        token.content = token.content.replace(_HIDDEN_BAR, "|")
    return is_table


def _simple_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Pandoc's table without bars, whose headings each stand over a line of dashes."""
    if start + 2 >= end or not re.fullmatch(r"-{2,}( +-{2,})+ *", _line(state, start + 1)):
        return False
    after = next((at for at in range(start, end) if state.isEmpty(at)), end)
    heading, dashes, *lines = state.getLines(start, after, state.blkIndent, False).split("\n")
    middles = [sum(found.span()) / 2 for found in re.finditer("-+", dashes)]
    if not lines or heading.startswith("#"):
        return False
    if not silent:
        state.push("table_open", "table", 1).map = [start, after]
        for _ in middles:
            state.push("th_open", "th", 0)
        for line in (heading, *(line for line in lines if line.strip("- "))):
            state.push("tr_open", "tr", 0)
            for text in _cells(line, middles):
                cell = state.push("inline", "", 0)
                cell.content, cell.children = text, []
        state.push("table_close", "table", -1)
        state.line = after
    return True


def _cells(line: str, middles: list[float]) -> list[str]:
    """Two spaces end a cell. If that gives too few or too many, each goes to the nearest column."""
    parts = list(re.finditer(r"\S+(?: \S+)*", line))
    if len(parts) == len(middles):
        return [part[0] for part in parts]
    cells = [""] * len(middles)
    for word in re.finditer(rf"{FORMULA}|\S+", line):
        middle = sum(at + sum(map(is_wide, line[:at])) for at in word.span()) / 2
        cells[min(range(len(middles)), key=lambda at: abs(middles[at] - middle))] += f" {word[0]}"
    return [cell.strip() for cell in cells]


def _comment_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Whole lines between <!-- and -->, as when a slide is set aside. Or pandoc's pause."""
    text, last = _line(state, start), None
    if text.strip() in (". . .", r"\pause"):
        last = start
    elif text.startswith("<!--"):
        last = next((at for at in range(start, end) if "-->" in _line(state, at)), None)
        if last is not None and not _line(state, last).rstrip().endswith("-->"):
            return False
    if last is not None and not silent:
        state.line = last + 1
    return last is not None


def _comment_or_break(state: StateInline, silent: bool) -> bool:
    found = re.compile(r"(?si)<!--.*?-->|<(br) ?/?>").match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if found[1] and not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _picture_with_spaces(state: StateInline, silent: bool) -> bool:
    """A picture whose path has spaces, as in ![](Screenshot (2).png), which CommonMark refuses."""
    pattern = re.compile(r'!\[([^\[\]]*)\]\(((?:[^()"\n]|\([^()\n]*\))+)(?:"[^"\n]*")?\)')
    if not (found := pattern.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.attrs["src"] = found[2].strip()
        token.children = state.md.inline.parse(found[1], state.md, state.env, [])
    state.pos = found.end()
    return True


def _attributes(state: StateInline, silent: bool) -> bool:
    """Braces after a picture or a displayed formula, as in {width=50%}. They become its `info`."""
    if state.pending.strip() or not state.tokens:
        return False
    pattern = _BRACES_AFTER.get(state.tokens[-1].type)
    if found := pattern and re.compile(pattern).match(state.src, state.pos, state.posMax):
        state.tokens[-1].info, state.pos = found[0], found.end()
    return bool(found)


def _blank_or_product(state: StateInline, silent: bool) -> bool:
    """A line to write on, as in ____, and the stars of 2*3*4 or 2**n, which are no emphasis."""
    pattern = re.compile(r"_{3,}|(?<=[A-Za-z0-9)\]])\*{1,2}(?=[A-Za-z0-9(\[])")
    if not (found := pattern.match(state.src, state.pos, state.posMax)):
        return False
    before = state.src[max(0, state.pos - _LONGEST_WORD) : state.pos]
    opening = rf"(?<![A-Za-z0-9)\]*]){re.escape(found[0])}[A-Za-z]+$"
    if "*" in found[0] and re.search(opening, before):
        return False  # it ends the emphasis of one word or letter, as in **D**ivide
    if not silent:
        state.pending += found[0]
    state.pos = found.end()
    return True


def _emphasis(state: StateInline, silent: bool) -> bool:
    """Chinese has no spaces, so CommonMark would leave the stars in **分解：**把问题分开."""
    start, earlier = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
    if state.src[start] == "*" and (is_wide(before) or is_wide(after)):
        for delimiter in state.delimiters[earlier:]:
            delimiter.open, delimiter.close = bool(after.strip()), bool(before.strip())
    return True
