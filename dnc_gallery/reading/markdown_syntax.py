"""CommonMark, and where pandoc's Markdown differs from it in ways that a lecturer meets."""

import re
import unicodedata
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.token import Token
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin


def tokens_of(text: str) -> list[Token]:
    return _parser().parse(text)


def is_wide(character: str) -> bool:
    return bool(character) and unicodedata.east_asian_width(character) in "WF"


@cache
def _parser() -> MarkdownIt:
    # Without HTML, so that vector<int> stays text.
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.use(front_matter_plugin)
    parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)
    ends = ["paragraph", "reference", "blockquote", "list"]
    parser.block.ruler.before("fence", "division", _division, {"alt": ends})
    parser.block.ruler.before("fence", "comment", _comment_lines, {"alt": ends})
    parser.inline.ruler.at("emphasis", _emphasis)
    parser.inline.ruler.before("autolink", "comment", _comment_or_break)
    parser.inline.ruler.before("autolink", "attributes", _picture_attributes)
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


def _comment_lines(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Whole lines between <!-- and -->, as when a slide is set aside. Or pandoc's pause."""
    text, last = _line(state, start), None
    if text.strip() == ". . .":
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


def _picture_attributes(state: StateInline, silent: bool) -> bool:
    """Braces straight after a picture, as in {width=50%}. They become its `info`."""
    if state.pending or not state.tokens or state.tokens[-1].type != "image":
        return False
    if found := re.compile(r"\{[^{}]*\}").match(state.src, state.pos, state.posMax):
        state.tokens[-1].info, state.pos = found[0], found.end()
    return bool(found)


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
