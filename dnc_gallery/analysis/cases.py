"""A recurrence as a textbook prints it, in cases and with conditions, rewritten on one line."""

import re

from dnc_gallery.analysis.tokens import plain_text
from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.words.phrases import phrase

MOST_BASES = 16
_CASES = re.compile(r"(.*?)\\begin\s*\{d?cases\}(.*)\\end\s*\{d?cases\}[\s$.\\\])]*", re.S)
_NAME = "[A-Za-zα-ω]+"
_NUMBER = r"[0-9.]+(?: ?/ ?[0-9]+)?"
_WHEN = (
    r"(?:(?<![A-Za-z])(?:for(?: all| any| every)?|if|when(?:ever)?|where|with|and) ?"
    r"|当|若|如果|对于?(?:所有|任意)?的?|其中|且|和)"
)
_IS_CONSTANT = r" ?(?:is a constant|are constants|[均都]?[是为]正?常数)"
# None of these changes a growth, and the working states what it assumes of each letter.
_CLAIMS = (
    rf"{_NAME} ?[>≥] ?(?:{_NUMBER}|{_NAME}_?[({{]?0[)}}]?)",
    rf"{_NUMBER} ?[<≤] ?{_NAME}(?: ?[<≤] ?{_NUMBER})?",
    rf"{_NAME} ?∈ ?\( ?0 ?, ?1 ?\)",
    rf"{_NAME} ?= ?(?:[0-9]+|b) ?\^ ?[({{]?[a-z][)}}]?",
    rf"{_NAME} ?(?:(?:is )?a power of \w+|[是为] ?\w+? ?的(?:整数次)?幂)",
    rf"{_NAME}{_IS_CONSTANT}",
    "otherwise|否则|其[他它]",
)
_CONDITION = re.compile(
    rf"[ ,;(]*(?:{_WHEN}[ (]*|(?<![A-Za-z0-9._]))(?:{'|'.join(_CLAIMS)})"
    rf"(?:{_IS_CONSTANT})? ?时?\)?(?=[,;]|$)"
)


def _condition(variable: str) -> str:
    """The pattern of a base case's sizes, such as n ≤ 2, n = 0, 1 or n = 0 或 n = 1."""
    more = rf"(?: ?(?:,|、|或|or) ?(?:{variable} ?= ?)?[0-9]{{1,9}})*"
    return rf"{variable} ?([=≤<]) ?([0-9]{{1,9}}{more})\W*时?"


def on_one_line(typed: str) -> str:
    """The recursive case without its conditions, and then the other cases as base cases."""
    # In Chinese the condition often comes first.
    text = re.sub(r"(^|; ?)([当若][^,;]*?)(?:时 ?,?|,) ?([^;]+)", r"\1\3 \2", plain_text(typed))
    if (found := _CASES.fullmatch(typed)) and (names := _names(head := plain_text(found[1]))):
        rows = [row.partition("&") for row in found[2].split("\\\\") if row.strip()]
        cases = [(plain_text(value).rstrip(" ,;"), plain_text(when)) for value, _, when in rows]
        return _joined(head, cases, *names)
    while (shorter := _CONDITION.sub("", text)) != text:
        text = shorter
    return _in_order(text, *names) if (names := _names(text)) else text


def _names(text: str) -> tuple[str, str] | None:
    """The names of a recurrence's function and of its variable."""
    found = re.search(rf"(?:^|[,;] ?)(\w+) ?\( ?({_NAME}) ?\)", text)
    return (found[1], found[2]) if found else None


def _in_order(text: str, rule: str, variable: str) -> str:
    """Put on one line equations such as T(n) = 1 if n = 1; T(n) = 2T(n/2) if n > 1."""
    # A base case may say its size twice, as in T(1) = 0 if n = 1.
    again = rf"(?:[ ,(]*{_WHEN}|[ ,(]+) ?{variable} ?= ?\2 ?时?\)?(?=[,;]|$)"
    text = re.sub(rf"({rule} ?\( ?([0-9]+) ?\) ?=[^,;=]+?){again}", r"\1", text)
    heads, cases, bases = list[str](), list[tuple[str, str]](), list[str]()
    for row in re.split(rf" ?[,;] ?(?:with |and )?(?={rule}\W)", text):
        if head := re.match(rf"{rule} ?\( ?{variable} ?\) ?[=≤<] ?", row):
            value = row[head.end() :]
            when = re.search(rf"(?:[ ,(]*{_WHEN}|[ ,(]) ?{_condition(variable)}$", value)
            cases.append((value[: when.start()], when[0]) if when else (value, ""))
            heads += [] if when else [head[0].strip()]
        else:
            bases.append(row)
    if not heads or (len(cases) == 1 and not re.match(rf"{rule}\W+[0-9]", text)):
        return text
    return ", ".join([_joined(heads[0], cases, rule, variable), *bases])


def _joined(head: str, cases: list[tuple[str, str]], rule: str, variable: str) -> str:
    """Join cases, each a value and its condition, into a recurrence followed by its base cases."""
    recursive = [value for value, _ in cases if re.search(rf"{rule} ?[(\[]", value)]
    if len(recursive) != 1:
        raise BadInput(phrase("solve-errors.typing.one-recursive-case", rule=rule))
    bases = [
        f"{rule}({size}) = " + re.sub(rf"(?<![A-Za-z]){variable}\b", f"({size})", value)
        for value, when in cases
        if value not in recursive and not re.fullmatch(r"[OΘ] ?\( ?1 ?\)", value.strip())
        for size in _sizes(when or value, variable)
    ]
    return ", ".join([f"{head} {recursive[0]}", *bases])


def _sizes(when: str, variable: str) -> list[int]:
    found = re.fullmatch(rf"\W*{_WHEN}? ?{_condition(variable)}", when)
    if found and found[1] == "=":
        return [int(size) for size in re.findall("[0-9]+", found[2])]
    if found and found[2].isdigit() and int(found[2]) <= MOST_BASES:
        bound = int(found[2])
        return list(range(bound + 1 if found[1] == "≤" else bound))
    raise BadInput(phrase("solve-errors.typing.unread-case", case=quoted(when)))
