"""Numbers that a program has padded with signs, as C++ does after setfill('-')."""

import re
from itertools import pairwise

_FILL = r"[-_.*#=~]"
_LABEL = re.compile(rf"(?m)^ *({_FILL}*)([0-9]{{1,9}}) *([|:])(.*)")
_RUN = re.compile(rf"(?<![0-9])(?<!{_FILL})(?=({_FILL})\1)(?:\1++[0-9]++){{3,}}")


def without_padding(text: str) -> str:
    """Turn padding signs into spaces, in a run such as --8--9-10 and in labels such as -10|."""
    text = _RUN.sub(lambda run: run[0].replace(run[1], " "), text)
    labels = _LABEL.findall(text)
    are_in_order = all(int(b[1]) - int(a[1]) == 1 for a, b in pairwise(labels))
    # One minus sign may belong to a cell, if the same bar stands between the other cells.
    is_padding = any(len(fill) > 1 or (fill and bar not in rest) for fill, _, bar, rest in labels)
    if len(labels) > 1 and are_in_order and is_padding:
        return _LABEL.sub(lambda label: label[0].replace(label[1], " " * len(label[1]), 1), text)
    return text
