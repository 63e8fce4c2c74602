"""A formula's MathML as Word's own markup for equations, OMML."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING
from xml.sax.saxutils import escape, quoteattr

from dnc_gallery.scene.lettering import printable

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

_SCRIPTS = {
    **dict.fromkeys(("msub", "munder"), ("sub",)),
    **dict.fromkeys(("msup", "mover"), ("sup",)),
    **dict.fromkeys(("msubsup", "munderover"), ("sub", "sup")),
}
_SCRIPTED = {("sub",): "sSub", ("sup",): "sSup", ("sub", "sup"): "sSubSup"}
_LARGE = set("∑∏∐⋃⋂⋁⋀⨁⨂∫∬∭∮")
_ENDS_OPERAND = set("=≠<>≤≥≈∼≡+−±,;→⇒")
_PAIRS = dict(zip("([{⌊⌈⟨|‖", ")]}⌋⌉⟩|‖", strict=True))
_ACCENTS = {
    "^": "\u0302",
    "~": "\u0303",
    "¯": "\u0304",
    "→": "\u20d7",
    "˙": "\u0307",
    "¨": "\u0308",
}
_FONT = '<w:rPr><w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/></w:rPr>'


def inline(tree: Element) -> str:
    return _tag("oMath", _row([tree]))


def displayed(tree: Element) -> str:
    """Centred on a line of its own, or on several if it has line breaks."""
    lines: list[list[Element]] = [[]]
    for element in _flat([tree]):
        if "linebreak" in element.attrib:
            lines.append([])
        else:
            lines[-1].append(element)
    body = _tag("eqArr", *(_tag("e", _row(one)) for one in lines)) if lines[1:] else _row(lines[0])
    return _tag("oMathPara", _tag("oMath", body))


def _tag(name: str, *content: str) -> str:
    return f"<m:{name}>{''.join(content)}</m:{name}>"


def _properties(name: str, **values: object) -> str:
    return _tag(f"{name}Pr", *(f"<m:{n} m:val={quoteattr(str(v))}/>" for n, v in values.items()))


def _run(text: str, style: str = "") -> str:
    own = _tag("rPr", style) if style else ""
    shown = escape(printable(text))
    return _tag("r", own, _FONT, f'<m:t xml:space="preserve">{shown}</m:t>') if text else ""


def _flat(elements: Iterable[Element]) -> Iterator[Element]:
    """The elements, without the rows and styles that only group them."""
    for element in elements:
        if element.tag in ("math", "mrow", "mstyle", "mtd", "mpadded") and not _is_fenced(element):
            yield from _flat(element)
        elif element.text or len(element) or element.tag == "mspace":
            yield element


def _is_fenced(element: Element) -> bool:
    """Whether it is what \\left begins, or the brace of cases."""
    return element.tag == "mrow" and len(element) > 0 and element[0].get("form") == "prefix"


def _sign(element: Element) -> str:
    """An element's own text, or that of what its exponent or subscript belongs to."""
    if element.tag == "mtext":
        return ""
    return _sign(element[0]) if element.tag in _SCRIPTS else element.text or ""


def _row(elements: Iterable[Element]) -> str:
    flat, at, found = list(_flat(elements)), 0, []
    while at < len(flat):
        own, at = _term(flat, at)
        found.append(own)
    return "".join(found)


def _term(flat: Sequence[Element], at: int) -> tuple[str, int]:
    """What begins here, and where it ends. Word wants brackets and sums to hold their contents."""
    first, sign = flat[at], _sign(flat[at])
    if sign in _PAIRS and not len(first) and (end := _closing(flat, at)):
        last = flat[end]
        inner = _brackets(sign, _row(flat[at + 1 : end]), _sign(last))
        return _scripted(last, inner) if len(last) else inner, end + 1
    if sign in _LARGE:
        operand, end = list[str](), at + 1
        while end < len(flat) and (not operand or _sign(flat[end]) not in _ENDS_OPERAND):
            own, end = _term(flat, end)
            operand.append(own)
        return _large(first, "".join(operand)), end
    if _is_function(sign) and at + 1 < len(flat) and _sign(flat[at + 1]) not in _ENDS_OPERAND:
        argument, end = _term(flat, at + 1)
        return _tag("func", _tag("fName", _element(first)), _tag("e", argument)), end
    return _element(first), at + 1


def _is_function(sign: str) -> bool:
    return len(sign) > 1 and sign.isascii() and sign.isalpha() and sign != "mod"


def _closing(flat: Sequence[Element], start: int) -> int | None:
    opening, depth = _sign(flat[start]), 0
    for at in range(start + 1, len(flat)):
        sign = _sign(flat[at])
        if not depth and (sign == _PAIRS[opening] or (opening in "([" and sign in (")", "]"))):
            return at
        if sign in _PAIRS and _PAIRS[sign] != sign:
            depth += 1
        elif sign in _PAIRS.values() and sign not in _PAIRS:
            depth -= 1
    return None


def _brackets(opening: str, inner: str, closing: str) -> str:
    return _tag("d", _properties("d", begChr=opening, endChr=closing), _tag("e", inner))


def _scripts(element: Element) -> dict[str, str]:
    names = _SCRIPTS.get(element.tag, ())
    return {name: _row([part]) for name, part in zip(names, element[1:], strict=True)}


def _large(element: Element, operand: str) -> str:
    sign, scripts = _sign(element), _scripts(element)
    hidden = {f"{name}Hide": 1 for name in ("sub", "sup") if name not in scripts}
    own = _properties("nary", chr=sign, limLoc="subSup" if sign in "∫∬∭∮" else "undOvr", **hidden)
    limits = (_tag(name, scripts.get(name, "")) for name in ("sub", "sup"))
    return _tag("nary", own, *limits, _tag("e", operand))


def _scripted(element: Element, base: str) -> str:
    scripts, body = _scripts(element), _tag("e", base)
    is_limit = element.tag == "msub" and _sign(element) in ("lim", "max", "min")
    if element.tag not in ("mover", "munder") and not is_limit:
        return _tag(_SCRIPTED[tuple(scripts)], body, *(_tag(*pair) for pair in scripts.items()))
    mark, side = element[1].text or "", "top" if element.tag == "mover" else "bot"
    if mark == "―":
        return _tag("bar", _properties("bar", pos=side), body)
    if mark in ("⏟", "⏞"):
        return _tag("groupChr", _properties("groupChr", chr=mark, pos=side), body)
    if mark in _ACCENTS and side == "top":
        return _tag("acc", _properties("acc", chr=_ACCENTS[mark]), body)
    return _tag("limUpp" if side == "top" else "limLow", body, _tag("lim", *scripts.values()))


def _element(element: Element) -> str:
    if element.tag in _SCRIPTS:
        return _scripted(element, _row([element[0]]))
    if _is_fenced(element):
        opening, *inner = element
        closing = inner.pop().text if inner and inner[-1].get("form") == "postfix" else ""
        return _brackets(opening.text or "", _row(inner), closing or "")
    text = element.text or ""
    match element.tag:
        case "mfrac":
            own = _properties("f", type="noBar") if element.get("linethickness") == "0" else ""
            return _tag("f", own, _tag("num", _row(element[:1])), _tag("den", _row(element[1:])))
        case "msqrt":
            return _tag("rad", _properties("rad", degHide=1), _tag("deg"), _tag("e", _row(element)))
        case "mroot":
            return _tag("rad", _tag("deg", _row(element[1:])), _tag("e", _row(element[:1])))
        case "mtable":
            return _matrix(element)
        case "menclose":
            return _tag("borderBox", _tag("e", _row(element)))
        case "mspace" | "mphantom":
            width = element.get("width", "")
            return (
                ""
                if "-" in width
                else _run("\u2003" if width in ("1em", "2em") else "\u2009", "<m:nor/>")
            )
        case "mtext":
            return _run(text.replace("\\", ""), "<m:nor/>")
    if text == "mod":
        return _run(" mod ", "<m:nor/>")
    is_upright = _is_function(text) or element.get("mathvariant") == "normal" or "Α" <= text <= "Ω"
    return _run(text, '<m:sty m:val="p"/>' if is_upright else "") + _row(element)


def _matrix(table: Element) -> str:
    longest = max(table, key=len, default=table)
    sides = [cell.get("columnalign", "center") for cell in longest]
    columns = (_tag("mc", _properties("mc", count=1, mcJc=side)) for side in sides)
    rows = []
    for cells in table:
        own = [_cell(cell) for cell in cells] + [_cell()] * (len(sides) - len(cells))
        rows.append(_tag("mr", *own))
    return _tag("m", _tag("mPr", '<m:plcHide m:val="1"/>', _tag("mcs", *columns)), *rows)


def _cell(*elements: Element) -> str:
    """LibreOffice shows an error for a cell that is empty or begins with a relation."""
    flat = list(_flat(elements))
    needs_start = not flat or _sign(flat[0]) in _ENDS_OPERAND - set("+−±")
    return _tag("e", _run("\u200b", "<m:nor/>") if needs_start else "", _row(flat))
