"""Find the formulas in a sentence of dnc's, so that each format can set them as its own.

dnc's notation marks exponents and fractions, but not where a formula begins or ends. One is a run
of words that are not prose, among which is an exponent, a relation or a function such as T(n).
"""

import re
from collections.abc import Iterator
from itertools import groupby

from dnc_gallery.errors import BadInput
from dnc_gallery.notation import SUBSCRIPTS, SUPERSCRIPTS, pieces, plain
from dnc_gallery.reading.blocks import Inline, Inlines
from dnc_gallery.reading.tex_formulas import Formula, read_formula

_FUNCTIONS = "log", "lg", "ln", "max", "min", "lim", "exp", "gcd", "sin", "cos"
_SHORT_WORDS = {
    "an",
    "and",
    "are",
    "as",
    "at",
    "be",
    "but",
    "by",
    "for",
    "has",
    "if",
    "in",
    "is",
    "it",
    "not",
    "of",
    "on",
    "or",
    "so",
    "the",
    "to",
}
_RAISED, _RELATIONS, _SIGNS = SUPERSCRIPTS + "⁻ⁿ", "=≠<>≤≥≈", "+−×·/"
_OPERATORS = set(_RELATIONS + _SIGNS)
_ORDINARY = str.maketrans(_RAISED + SUBSCRIPTS, "0123456789−n0123456789")
_OPENING, _CLOSING = "([⌊⌈", ")]⌋⌉"
_LETTERS = "A-Za-z0-9Α-ω"
_MARKED = "\0"  # stands for one exponent, subscript or fraction
_OWN = rf"[{_LETTERS}{_RAISED}{SUBSCRIPTS}{_RELATIONS}{_SIGNS}{_MARKED}()\[\]⌊⌋⌈⌉√∑∫∞|…!′]"
_WORD = rf"(?:{_OWN}|[.,'-]+(?=[{_LETTERS}]))+"
_TELLING = rf"[{_MARKED}{_RAISED}{SUBSCRIPTS}{_RELATIONS}⌊⌈√]|(?<![A-Za-z])[TΘOΩ]\("
_TOKEN = r"√\(([^()]*)\)|√(\d+|\w)|([A-Za-z]{2,})|([\u2e80-\uffef]+)|."
_TEX = {
    **{sign: f"\\{sign}" for sign in "#$%&_{}"},
    **{"\\": r"\backslash ", "^": r"\wedge ", "~": r"\sim ", "−": "-", "·": r"\cdot "},
    **{"⌊": r"\lfloor ", "⌋": r"\rfloor ", "⌈": r"\lceil ", "⌉": r"\rceil ", "√": r"\surd "},
    **{"∑": r"\sum ", "∫": r"\int ", "≤": r"\le ", "≥": r"\ge ", "≠": r"\ne ", "×": r"\times "},
}


def inlines_of(text: str | Inlines) -> Inlines:
    if not isinstance(text, str):
        return text
    units: list[str] = []  # each character, and each marked piece whole
    for mark, own, below in pieces(text):
        units += [f"{mark}{{{own}}}" + (f"{{{below}}}" if below else "")] if mark else own
    outline = "".join(unit if len(unit) == 1 else _MARKED for unit in units)
    found, done = [], 0
    for start, end in _formulas(outline):
        found += [Inline(outline[done:start]), _inline("".join(units[start:end]))]
        done = end
    return [inline for inline in [*found, Inline(outline[done:])] if inline.text]


def formula_of(notation: str) -> Formula:
    return read_formula(_tex(notation))


def _inline(notation: str) -> Inline:
    try:
        formula = formula_of(notation)
    except BadInput:  # a user's own name may look like the notation
        return Inline(plain(notation))
    return Inline(formula.tex, formula=formula)


def _formulas(text: str) -> Iterator[tuple[int, int]]:
    """Where each formula starts and ends."""
    words = list(re.finditer(_WORD, text))
    run: list[re.Match[str]] = []
    for at, word in enumerate(words):
        depth = _depth(text[run[0].start() : run[-1].end()]) if run else 0
        gap = text[run[-1].end() : word.start()] if run else " "
        beside = {other[0] for other in words[max(0, at - 1) : at + 2]}
        is_own = _is_mathematical(word[0], bool(beside & _OPERATORS), run[-1][0] if run else "")
        # A formula has no spaces, so the numbers of a list would run together in one.
        is_list = bool(run) and run[-1][0][-1].isdecimal() and bool(re.match(r"−?\d", word[0]))
        if not (is_own and ((gap == " " and not is_list) or (gap == ", " and depth > 0))):
            yield from _trimmed(text, run)
            run = []
        if is_own:
            run.append(word)
    yield from _trimmed(text, run)


def _is_mathematical(word: str, is_operand: bool, before: str) -> bool:
    names = set(re.findall("[A-Za-z]{2,}", word)) - {*_FUNCTIONS, "mod"}
    if _MARKED in word:
        return True
    if word in ("a", "A", "I"):
        return is_operand or before.rstrip(_MARKED + SUBSCRIPTS) in _FUNCTIONS
    is_short = all(len(name) <= 3 and name.lower() not in _SHORT_WORDS for name in names)
    is_joined = is_operand or bool(re.search(rf"\w[(\[]|{_TELLING}", word))
    return not names or (is_short and is_joined)


def _depth(text: str) -> int:
    return sum((sign in _OPENING) - (sign in _CLOSING) for sign in text)


def _trimmed(text: str, run: list[re.Match[str]]) -> Iterator[tuple[int, int]]:
    """The run without a sign at either end, or a bracket that belongs to the sentence."""
    while run and run[0][0] in _OPERATORS:
        run = run[1:]
    while run and run[-1][0] in _OPERATORS:
        run = run[:-1]
    if not run:
        return
    start, end = run[0].start(), run[-1].end()
    while _depth(text[start:end]) > 0 and text[start] in _OPENING:
        start += 1
    while _depth(text[start:end]) < 0 and text[end - 1] in _CLOSING:
        end -= 1
    own = text[start:end]
    is_paired = not _depth(own) and all(_depth(own[:at]) >= 0 for at in range(len(own)))
    if _MARKED in own or (re.search(_TELLING, own) and is_paired):
        yield start, end


def _tex(notation: str) -> str:
    for mark, small in (("^", _RAISED), ("_", SUBSCRIPTS)):
        runs = groupby(notation, small.__contains__)
        notation = "".join(
            f"{mark}{{{''.join(run).translate(_ORDINARY)}}}" if is_small else "".join(run)
            for is_small, run in runs
        )
    tex = ""
    for mark, text, below in pieces(notation):
        if mark:
            base = "" if tex or mark == "\\frac" else "{}"
            tex += f"{base}{mark}{{{_tex(text)}}}" + (f"{{{_tex(below)}}}" if below else "")
        else:
            tex += re.sub(_TOKEN, _token, text)
    return tex


def _token(found: re.Match[str]) -> str:
    bracketed, bare, name, chinese = found.groups()
    if radicand := bracketed or bare:
        return rf"\sqrt{{{_tex(radicand)}}}"
    if name in _FUNCTIONS or name == "mod":
        return r"\bmod " if name == "mod" else f"\\{name} "
    if chinese or len(name or "") > 3 or name in _SHORT_WORDS - {"an", "at"}:
        before, after = found.string[: found.start()], found.string[found.end() :]
        lead = " " if re.search(r"[\w),] $", before) else ""
        trail = " " if re.match(r" \w", after) else ""
        return rf"\text{{{lead}{found[0]}{trail}}}"
    return _TEX.get(found[0], found[0])
