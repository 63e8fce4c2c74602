"""An exam paper in several variants, and its key."""

from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import BinaryIO

from dnc_gallery import limits
from dnc_gallery.documents.embedded import ReadCommand
from dnc_gallery.documents.exam import pages, tex
from dnc_gallery.documents.exam.assembly import Particulars, paper_and_key
from dnc_gallery.documents.exam.entries import read_entry, read_file_entry, without_marks
from dnc_gallery.documents.exam.marks import as_number, scaled
from dnc_gallery.documents.exam.model import LETTERS, Question
from dnc_gallery.documents.exam.request import Entry, Request
from dnc_gallery.documents.exam.sheets import Sheet
from dnc_gallery.documents.exam.types import TYPES
from dnc_gallery.errors import BadInput, TooLarge, notify
from dnc_gallery.host.host import Host
from dnc_gallery.output import delivery
from dnc_gallery.output.files import with_mark, write_files
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase


def set_questions(
    host: Host,
    texts: Sequence[str],
    count: int,
    say: Words,
    seed: int,
    read: ReadCommand | None = None,
) -> list[list[Question]]:
    """The questions of each variant, with their marks. `read` reads a Markdown file's commands."""
    wanted = [read_file_entry(text) or read_entry(host, text) for text in texts]
    entries = [entry for entry in wanted if isinstance(entry, Entry)]
    columns: list[list[Question]] = []  # one question in all its variants
    times = Counter[str]()
    for entry in wanted:
        if not isinstance(entry, Entry):
            from dnc_gallery.documents.exam.own_questions import own_questions

            assert read
            path, marks = entry
            for question in own_questions(path, read, say):
                columns.append([question._replace(marks=marks or question.marks)] * count)
            _check_size(count, len(columns))
            continue
        name, kind = without_marks(entry), TYPES[entry.type]
        chance = Random(f"{seed} {name}" + " again" * times[name])
        times[name] += 1
        earlier = [question for column in columns for question in column]
        found = kind.questions(Request(host, entry, count, say, chance, earlier, entries))
        if len(found) < count:
            notify(phrase("exam.notices.few-questions", name=entry.text, n=len(found)))
        marks = entry.marks or found[0].marks or Fraction(kind.marks)
        columns.append([one._replace(marks=marks) for one in islice(cycle(found), count)])
    _check_size(count, len(columns))
    return [list(variant) for variant in zip(*columns, strict=True)]


def _check_size(variants: int, questions: int) -> None:
    most = {"variants": limits.EXAM_VARIANTS, "questions": limits.EXAM_QUESTIONS}
    if variants > most["variants"] or questions > most["questions"]:
        raise TooLarge(phrase("exam.errors.too-many", **most))


def writer_for(
    path: Path, template: Path | None = None
) -> Callable[[Sequence[Sheet], Words, BinaryIO], None]:
    """What writes sheets in the format of this file."""
    suffix = path.suffix.lower()
    if template and suffix != ".docx":
        raise BadInput(phrase("exam.template.not-word", name=path.stem))
    if suffix == ".docx":
        from dnc_gallery.documents.exam.word import writer

        return partial(writer.write, school=template)
    if suffix not in (".pdf", ".tex"):
        raise BadInput(phrase("exam.errors.format", name=path.stem.strip("-") or "exam"))
    return pages.write if suffix == ".pdf" else tex.write


def write_exam(
    host: Host,
    entries: Sequence[str],
    exam: Particulars,
    say: Words,
    read: ReadCommand,
    output: Path | None,
    template: Path | None,
) -> list[Path]:
    _check_size(exam.variants, len(entries))
    path = output or (delivery.FOLDER / "exam").with_suffix(".docx" if template else ".pdf")
    write, inputs = writer_for(path, template), Inputs(host.plugin_paths)
    inputs.add(filter(None, [template, exam.font]))
    with inputs.collecting():
        variants = set_questions(host, entries, exam.variants, say, exam.seed, read)
    marks = [question.marks or Fraction() for question in variants[0]]
    marks = scaled(marks, exam.total) if exam.total else marks
    for number, (question, own) in enumerate(zip(variants[0], marks, strict=True), 1):
        if question.assumes not in (None, own):
            notify(phrase("exam.own.names-marks", number=number, marks=as_number(own)))
    letters = LETTERS if exam.variants > 1 else [""]
    pairs = [
        paper_and_key(say, exam, letter, questions, marks)
        for letter, questions in zip(letters, variants, strict=False)
    ]
    paths = [path, path.with_name(f"{path.stem}-key{path.suffix}")]
    writers = {
        name: with_mark(partial(write, sheets, say))
        for name, sheets in zip(paths, zip(*pairs, strict=True), strict=True)
    }
    write_files(writers, inputs, named_by_user=[output], keeps_own=not output)
    return paths
