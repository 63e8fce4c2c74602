"""From a recurrence as people type or paste it to a list of tokens."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import tomli

from dnc_gallery import limits
from dnc_gallery.errors import BadInput, TooLarge
from dnc_gallery.reading import entries
from dnc_gallery.words.phrases import phrase

_RAISED = dict(zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵏᐟ⋅˙", "0123456789+-()nik/..", strict=True))
_LOWERED = dict(zip("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₙₖᵢⱼ", "0123456789+-=()nkij", strict=True))
_STYLED = r"\\(?:mathcal|mathrm|mathit|text|operatorname)\s*(?:\{([^{}]*)\}|(\w))"
_SHORT_FRACTION = r"\\[dt]?frac\s*([0-9])\s*(?:(\w)|\{([^{}]*)\})"  # as in \frac2n
FUNCTIONS = "floor", "ceil", "sqrt", "cbrt", "frac", "log", "exp", "lg", "ln"
_OTHER_WORDS = r"sin|cos|tan|max|min|mod|prod|Omega|omega|Ω|ω"


class Token(NamedTuple):
    """A token, of kind number, rule, variable, constant, function, bound, sigma, sign or end."""

    kind: str
    text: str
    at: int
    follows_space: bool = False


@cache
def _spellings(name: str) -> dict[str, str]:
    """One table of spellings.toml, from each spelling to what it is read as."""
    tables = tomli.loads(Path(__file__).with_name("spellings.toml").read_text("utf-8"))
    return {typed: meant for meant, spellings in tables[name].items() for typed in spellings}


def plain_text(text: str) -> str:
    """Rewrite superscripts, full-width forms and LaTeX's commands in one plain spelling."""
    if len(text) > limits.RECURRENCE_CHARACTERS:
        raise TooLarge(
            phrase(
                "solve-errors.limit.characters",
                length=len(text),
                limit=limits.RECURRENCE_CHARACTERS,
            )
        )
    for mark, table in (("^", _RAISED), ("_", _LOWERED)):
        pieces = re.split(f"([{''.join(table)}]+)", text)
        pieces[1::2] = (f"{mark}({''.join(map(table.__getitem__, run))})" for run in pieces[1::2])
        text = "".join(pieces)
    entries.check_digits(text)
    text = re.sub("[·⋅]{3,}", "...", text)
    text = re.sub("[¼-¾⅐-⅞]", r"(\g<0>)", text)
    text = re.sub(_SHORT_FRACTION, r"\\frac{\1}{\2\3}", text)
    text = re.sub(_STYLED, lambda found: f" {found[1] or found[2] or ''} ", text)
    commands, signs = _spellings("commands"), _spellings("signs")
    text = re.sub(r"\\([A-Za-z]+)", lambda found: commands.get(found[1], f" {found[1]} "), text)
    text = re.sub(r"\\[,;:! ()\[\]]", " ", text)
    text = "".join(signs.get(c, c) for c in entries.plain(text))
    for typed, sign in (("**", "^"), ("<=", "≤"), (">=", "≥"), ("==", "="), ("math.", "")):
        text = text.replace(typed, sign)
    text = re.sub(r"([\w.]+|\([^()]*\))\s*//\s*([0-9]+)", r"⌊\1/\2⌋", text)
    return " ".join(text.split()).rstrip(".")


def mistake(text: str, at: int, problem: str) -> BadInput:
    """An error that marks its place within the text by >>, since an error is one line."""
    before, after = text[max(0, at - 30) : at], text[at : at + 30]
    if at > 30:
        before = "…" + before
    if len(text) > at + 30:
        after += "…"
    shown = f"{before}>>{after}" if after else phrase("solve-errors.typing.at-the-end", text=before)
    return BadInput(phrase("solve-errors.typing.at", problem=problem, position=at + 1, text=shown))


def tokens_of(text: str, rule: str, variable: str, start: int) -> list[Token]:
    tokens = [*_tokens(text, rule, variable, start), Token("end", "", len(text))]
    for token in tokens:
        if doubt := _doubt(token, text, variable):
            raise mistake(text, token.at, doubt)
    return tokens


def _doubt(token: Token, text: str, variable: str) -> str:
    """A complaint if the token has a reading, but is more likely a slip for something else."""
    if token.kind == "constant" and token.text == variable.swapcase():
        return phrase("solve-errors.typing.wrong-case", variable=variable)
    if token.kind != "number":
        return ""
    rest = text[token.at :]
    if re.match(r"0 ?\(", rest) and not text[: token.at].rstrip().endswith("^"):
        return phrase("solve-errors.typing.zero-for-o")
    if re.match(r"[0-9.]+[eE]-?[0-9]", rest):
        return phrase("solve-errors.typing.e-notation")
    if variable and (found := re.match(rf"([0-9.]+)\^([0-9.]+)({re.escape(variable)})", rest)):
        base, factor, n = found.groups()
        return two_readings(f"{base}^({factor}{n})", f"({base}^{factor}){n}")
    is_under_root = text[: token.at].rstrip().endswith("sqrt")
    if variable and is_under_root and rest.startswith(token.text + variable):
        return two_readings(f"√({token.text}{variable})", f"(√{token.text}){variable}")
    return ""


def two_readings(one: str, other: str) -> str:
    return phrase("solve-errors.typing.ambiguous", one=one, other=other)


def _tokens(text: str, rule: str, variable: str, at: int) -> Iterator[Token]:
    """Yield the tokens. Letters run together, as in 2nlogn, so the longest known word is taken."""
    known = dict.fromkeys(FUNCTIONS, "function") | {word.title(): "function" for word in FUNCTIONS}
    known |= dict.fromkeys(["O", "Θ", "Theta", "theta"], "bound")
    known |= {"Σ": "sigma", variable: "variable", rule: "rule"}
    words = "|".join(map(re.escape, sorted(filter(None, known), key=len, reverse=True)))
    pattern = re.compile(
        rf"(?P<number>{entries.DECIMAL})|(?P<sign>[-+*/^_!=≤()\[\]{{}}⌊⌋⌈⌉])"
        rf"|(?P<other>(?!{re.escape(rule)}\(|{re.escape(variable) or '$'}\w)(?:{_OTHER_WORDS}))"
        rf"|(?P<word>{words})"
        r"|(?P<constant>[^\W\d_](?:_?[0-9]|_[({][0-9][)}])?)"
    )
    constants = 0
    while at < len(text):
        if text[at] == " ":
            at, constants = at + 1, 0
            continue
        found = pattern.match(text, at)
        if found and found.lastgroup == "other" and found[0] != variable:
            raise BadInput(phrase("solve-errors.typing.unsupported", word=found[0]))
        if text.startswith(("当", "若", "如果", "其中"), at):
            raise mistake(text, at, phrase("solve-errors.typing.unread-condition"))
        if not found or (found.lastgroup == "constant" and found[0][0] > "Ͽ"):
            raise mistake(text, at, phrase("solve-errors.typing.strange-sign", sign=repr(text[at])))
        kind = known.get(found[0]) or str(found.lastgroup)
        constants = constants + 1 if kind == "constant" else 0
        # This is more likely a slip in a word than a product of unnamed constants.
        if constants > 1 or (constants and re.search(r"(?i)(log|lg|ln)$", text[:at])):
            start = len(re.sub(r"[^\W\d_]+$", "", text[:at]))
            raise mistake(text, start, phrase("solve-errors.typing.unknown-word"))
        yield Token(kind, found[0], at, text[at - 1 : at] == " ")
        at = found.end()
