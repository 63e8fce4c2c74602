"""A recurrence as a textbook prints it, in LaTeX's `cases`, rewritten on one line."""

import re

from dnc_gallery.analysis.tokens import plain_text
from dnc_gallery.errors import BadInput, quoted

MOST_BASES = 16
_CASES = re.compile(r"(.*?)\\begin\s*\{d?cases\}(.*)\\end\s*\{d?cases\}[\s$.\\\])]*", re.S)


def on_one_line(typed: str) -> str:
    """The recursive row, with the other rows after it as base cases. Other text is left alone."""
    whole = plain_text(typed)
    if not (found := _CASES.fullmatch(typed)):
        return whole
    head = plain_text(found[1])
    if not (names := re.match(r"(\w+) ?\( ?(\w+) ?\)", head)):
        return whole
    rule, variable = names.groups()
    rows = [row.partition("&") for row in found[2].split("\\\\") if row.strip()]
    cases = [(plain_text(value).rstrip(" ,;"), plain_text(when)) for value, _, when in rows]
    recursive = [value for value, _ in cases if re.search(rf"{rule} ?[(\[]", value)]
    if len(recursive) != 1:
        raise BadInput(f"exactly one of the cases must call {rule}; give that one alone.")
    bases = [
        f"{rule}({size}) = " + re.sub(rf"(?<![A-Za-z]){variable}\b", f"({size})", value)
        for value, when in cases
        if value not in recursive and not re.fullmatch(r"[OΘ] ?\( ?1 ?\)", value)
        for size in _sizes(when, variable)
    ]
    return ", ".join([f"{head} {recursive[0]}", *bases])


def _sizes(when: str, variable: str) -> range:
    found = re.fullmatch(
        rf"\W*(?:if|for|when|若|当)? ?{variable} ?([=≤<]) ?([0-9]{{1,9}})\W*时?", when
    )
    if found and found[1] == "=":
        return range(int(found[2]), int(found[2]) + 1)
    if found and int(found[2]) <= MOST_BASES:
        return range(int(found[2]) + (found[1] == "≤"))
    raise BadInput(
        f"the case {quoted(when)} is not read; give the recursive case alone, with --base for the "
        "others."
    )
