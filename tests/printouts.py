"""Tables as programs print them. Nothing here imports the project."""

import json
import pprint
import textwrap

import numpy as np


def lines(rows, between=" ", before="", after=""):
    return "".join(before + between.join(map(str, row)) + after + "\n" for row in rows)


def padded(rows, more=1):
    width = max(len(str(cell)) for row in rows for cell in row) + more
    return [[str(cell).rjust(width) for cell in row] for row in rows]


def ruled(rows, bar="|", dash="-", cross="+"):
    cells = padded(rows)
    rule = cross + cross.join(dash * (len(cell) + 1) for cell in cells[0]) + cross + "\n"
    return rule + "".join(lines([row], f" {bar}", bar, f" {bar}") + rule for row in cells)


def in_colour(rows):
    codes = {}
    for row in rows:
        for cell in row:
            codes.setdefault(cell, len(codes) % 200 + 16)
    return lines(
        [[f"\x1b[48;5;{codes[cell]}m{cell!s:>6}\x1b[0m" for cell in row] for row in rows], ""
    )


def flat(rows):
    return [cell for row in rows for cell in row]


LAYOUTS = {
    "spaces": lines,
    "tabs": lambda rows: lines(rows, "\t", after="\t"),
    "aligned": lambda rows: lines(padded(rows), ""),
    "commas": lambda rows: lines(rows, ","),
    "spaced out": lambda rows: lines(rows, after="\n"),
    "python": lambda rows: f"{rows}\n",
    "pretty": lambda rows: pprint.pformat(rows, width=30),
    "json": lambda rows: json.dumps(rows, indent=2, ensure_ascii=False),
    "numpy": lambda rows: np.array2string(np.array(rows, object), 30, threshold=10**6),
    "one line": lambda rows: lines([flat(rows)]),
    "a cell to a line": lambda rows: lines([cell] for cell in flat(rows)),
    "wrapped": lambda rows: textwrap.fill(lines([flat(rows)]), 27),
    "ruled": ruled,
    "boxed": lambda rows: ruled(rows, "│", "─", "┼"),
    "quoted": lambda rows: lines(rows, " | ", "> | ", " |"),
    "latex": lambda rows: lines(rows, " & ", after=r" \\ \hline"),
    "coloured": in_colour,
    "prompted": lambda rows: f"请输入规模：4\n结果如下：\n{lines(rows)}用时 0.01 秒\n",
    "row labels": lambda rows: lines([f"row {n}:", *row] for n, row in enumerate(rows, 1)),
    "stamped": lambda rows: lines(rows, before="12:01:33 "),
    "bordered": lambda rows: "******\n" + lines(rows, before="+ ", after=" +") + "******\n",
    "inked": lambda rows: lines(
        [[f"\x1b[3{len(str(c)) % 7}m{c} \x1b[0m" for c in r] for r in padded(rows, 0)], ""
    ),
    "logged": lambda rows: lines(rows, before="INFO: "),
}
