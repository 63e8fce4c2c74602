"""An exam paper in several variants, and its key."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random

from dnc_gallery import limits
from dnc_gallery.documents.exam import pages
from dnc_gallery.documents.exam.entries import read_entry, without_marks
from dnc_gallery.documents.exam.marks import scaled
from dnc_gallery.documents.exam.model import LETTERS, Question
from dnc_gallery.documents.exam.request import Request
from dnc_gallery.documents.exam.sheets import Particulars, key_of, paper_of
from dnc_gallery.documents.exam.types import TYPES
from dnc_gallery.errors import BadInput, TooLarge, notify
from dnc_gallery.host.host import Host
from dnc_gallery.output import delivery
from dnc_gallery.output.files import with_mark, write_files
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase


def set_questions(
    host: Host, texts: Sequence[str], count: int, say: Words, seed: int
) -> list[list[Question]]:
    """The questions of each variant, with their marks."""
    entries = [read_entry(host, text) for text in texts]
    columns: list[list[Question]] = []  # one question in all its variants
    times = Counter[str]()
    for entry in entries:
        name, kind = without_marks(entry), TYPES[entry.type]
        chance = Random(f"{seed} {name}" + " again" * times[name])
        times[name] += 1
        earlier = [question for column in columns for question in column]
        found = kind.questions(Request(host, entry, count, say, chance, earlier, entries))
        if len(found) < count:
            notify(phrase("exam.notices.few-questions", name=entry.text, n=len(found)))
        marks = entry.marks or found[0].marks or Fraction(kind.marks)
        columns.append([one._replace(marks=marks) for one in islice(cycle(found), count)])
    return [list(variant) for variant in zip(*columns, strict=True)]


def write_exam(
    host: Host,
    entries: Sequence[str],
    count: int,
    seed: int,
    say: Words,
    exam: Particulars,
    total: int | None,
    output: Path | None,
) -> list[Path]:
    if count > limits.EXAM_VARIANTS or len(entries) > limits.EXAM_QUESTIONS:
        raise TooLarge(
            phrase(
                "exam.errors.too-many",
                variants=limits.EXAM_VARIANTS,
                questions=limits.EXAM_QUESTIONS,
            )
        )
    path = output or delivery.FOLDER / "exam.pdf"
    if path.suffix.lower() != ".pdf":
        raise BadInput(phrase("exam.errors.not-pdf", name=path.stem.strip("-") or "exam"))
    variants = set_questions(host, entries, count, say, seed)
    marks = [question.marks or Fraction() for question in variants[0]]
    marks = scaled(marks, total) if total else marks
    papers, keys = [], []
    for letter, questions in zip(LETTERS, variants, strict=False):
        title = say("exam.paper.variant", title=exam.title, letter=letter)
        own = exam._replace(title=title) if count > 1 else exam
        papers.append(paper_of(say, own, questions, marks))
        keys.append(key_of(say, own, questions, marks))
    files = {path: papers, path.with_name(f"{path.stem}-key{path.suffix}"): keys}
    writers = {name: with_mark(partial(pages.write, files[name], say)) for name in files}
    write_files(writers, Inputs(host.plugin_paths), named_by_user=[output], keeps_own=not output)
    return list(files)
