"""A problem package in the ICPC's format, as Kattis and DOMjudge take it."""

import json
import uuid
from collections.abc import Iterator

from dnc_gallery.labs.cases import lengths_of
from dnc_gallery.labs.forms import Form, Slot
from dnc_gallery.labs.handout import markup
from dnc_gallery.labs.handout.packages import Files, distinct_pairs, encoded
from dnc_gallery.labs.handout.programs import checker_of, solution_of
from dnc_gallery.labs.handout.statement import FIGURE, MEGABYTES, Statement
from dnc_gallery.labs.lab import Lab

_SEPARATORS = {" ": "SPACE", "\n": "NEWLINE", "\t": r'STRING("\t")'}


def package(lab: Lab, statement: Statement) -> Files:
    sections = [statement.task, statement.input, statement.output, statement.worked]
    heading = f"\\problemname{{{markup.tex_text(statement.title)}}}\n\n"
    texts = {
        "problem.yaml": _metadata(lab, statement.title),
        f"problem_statement/problem.{lab.say.lang}.tex": heading + markup.tex(sections),
        "input_validators/validator.ctd": _validator(lab.form),
        "output_validators/checker/checker.cpp": checker_of(lab, "kattis"),
        "submissions/accepted/solution.cpp": solution_of(lab),
    }
    secret = [(group, pair) for group, pair in distinct_pairs(lab) if pair != lab.sample]
    stems = {f"data/secret/{n:03}-{group}": pair for n, (group, pair) in enumerate(secret, 1)}
    for stem, pair in {"data/sample/1": lab.sample, **stems}.items():
        texts |= {f"{stem}.in": pair.input, f"{stem}.ans": pair.answer}
    return encoded(texts) | {
        f"problem_statement/{FIGURE}": statement.png,
        "attachments/statement.pdf": statement.written("statement.pdf", lab.say),
    }


def _metadata(lab: Lab, title: str) -> str:
    return (
        f"name: {json.dumps(title, ensure_ascii=False)}\n"
        f"uuid: {uuid.uuid5(uuid.NAMESPACE_OID, repr(lab.course))}\n"
        f"validation: {'custom' if lab.task.checker else 'default'}\n"
        f"limits:\n  memory: {MEGABYTES}\n"
    )


def _validator(form: Form) -> str:
    """A script of checktestdata, which holds an input to its layout and its bounds."""
    variables = {name: f"length{at}" for at, name in enumerate(lengths_of(form.task))}

    def commands(slot: Slot) -> Iterator[str]:
        yield _checked(slot, variables)
        yield from (_SEPARATORS.get(sign, f'STRING("{sign}")') for sign in slot.after)

    return "".join(" ".join(commands(slot)) + "\n" for slot in form.slots) + "EOF\n"


def _checked(slot: Slot, variables: dict[str, str]) -> str:
    if (field := slot.field) is None:
        return f'STRING("{slot.word}")'
    ends = slot.spelt(field.least), slot.spelt(field.most)
    kept = [variables[field.name]] if field.name in variables else []
    command = f"INT({', '.join(map(str, [*ends, *kept]))})"
    if slot.fills_line:
        return f'{command} WHILE(MATCH(" ")) SPACE {command} END'
    for side, separator in zip(reversed(field.shape), ("SPACE", "NEWLINE"), strict=False):
        command = f"REP({variables.get(str(side), side)}, {separator}) {command} END"
    return command
