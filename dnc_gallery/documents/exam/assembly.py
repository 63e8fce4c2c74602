"""Put one variant's questions together as a paper with its heading, and as a key."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import ceil
from pathlib import Path
from typing import NamedTuple

from dnc_gallery.documents.exam.marks import as_number, divided
from dnc_gallery.documents.exam.model import Cells, Question, Step
from dnc_gallery.documents.exam.sheets import Section, Sheet, blocks_of, numeral
from dnc_gallery.documents.sentences import inlines_of
from dnc_gallery.reading.blocks import Grid, Inline, Inlines
from dnc_gallery.scene.words import Words

SCORES_ACROSS = 11  # columns of marks in one table


class Particulars(NamedTuple):
    """What the lecturer says of the exam."""

    variants: int
    seed: int
    title: str | None = None
    course: str | None = None
    minutes: int | None = None
    total: int | None = None
    font: Path | None = None


def paper_and_key(
    say: Words,
    exam: Particulars,
    letter: str,
    questions: Sequence[Question],
    marks: Sequence[Fraction],
) -> tuple[Sheet, Sheet]:
    """The variant has no `letter` if it is the only one."""
    title, total = exam.title or say("exam.paper.title"), as_number(sum(marks, Fraction()))
    title = say("exam.paper.variant", title=title, letter=letter) if letter else title
    facts = {
        "course": say("exam.paper.course", name=exam.course or "_" * 20),
        "minutes": say("exam.paper.minutes", n=exam.minutes or "_" * 6),
        "total": say("exam.paper.out-of", n=total),
    }
    fields = {"course": exam.course or "", "minutes": str(exam.minutes or "")}
    fields |= {"total": str(total), "variant": letter or "A"}
    asked, answered = [], []
    for number, (question, own) in enumerate(zip(questions, marks, strict=True), 1):
        worth = say("exam.paper.worth", n=as_number(own))
        heading = [*inlines_of(question.title), Inline(worth if question.title else worth.strip())]
        asked.append(
            Section(heading, blocks_of(question.body), number, blocks_of(question.preface))
        )
        key = [*question.key, _scheme(say, question.scheme, own)]
        answered.append(Section(heading, blocks_of(key), number))
    labels = [say("exam.paper.class"), say("exam.paper.name"), say("exam.paper.student-number")]
    paper = Sheet(title, asked, facts, labels, [*_scores(say, marks)], fields, font=exam.font)
    key_title = say("exam.paper.key", title=title)
    known = {name: text for name, text in facts.items() if fields[name]}
    answers = paper._replace(title=key_title, sections=answered, facts=known, labels=(), scores=())
    if exam.title:
        return paper, answers
    tags = {"variant": say("exam.paper.variant-tag", letter=letter)} if letter else {}
    return paper._replace(tags=tags), answers._replace(
        tags=tags | {"key": say("exam.paper.key-tag")}
    )


def _scores(say: Words, marks: Sequence[Fraction]) -> Iterator[Cells]:
    columns = [(numeral(say, number), own) for number, own in enumerate(marks, 1)]
    columns.append((say("exam.paper.total"), sum(marks, Fraction())))
    each = ceil(len(columns) / ceil(len(columns) / SCORES_ACROSS))
    for start in range(0, len(columns), each):
        some = columns[start : start + each]
        rows = [
            [say("exam.paper.question"), *(name for name, _ in some)],
            [say("exam.paper.marks"), *(str(as_number(own)) for _, own in some)],
            [say("exam.paper.mark"), *[""] * len(some)],
            [say("exam.paper.marker"), *[""] * len(some)],
        ]
        yield Cells(rows, fills_width=True)


def _scheme(say: Words, steps: Sequence[Step], marks: Fraction) -> Grid:
    steps = steps or [Step(say("exam.paper.whole-answer"))]
    rows: list[list[Inlines]] = [
        [[Inline(say("exam.paper.scheme"))], [Inline(say("exam.paper.marks"))]]
    ]
    for run, share in divided(marks, [step.weight for step in steps]):
        texts = [inline for at in run for inline in (Inline("\n"), *inlines_of(steps[at].text))]
        rows.append([texts[1:], [Inline(str(as_number(share)))]])
    return Grid(0, rows, ["left", "center"])
