"""The few sentences of a lesson that cannot be derived from the rule."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from random import Random
from typing import Any, Literal

from dnc_gallery.scene.view import Figure
from dnc_gallery.scene.words import Words

PARTS = "problem", "smallest", "idea", "example", "code", "proof", "cost", "exercise"


@dataclass(frozen=True)
class Slide:
    """A slide that a plugin adds to one of the `PARTS` of its lesson.

    Its words are `title`, `text`, `conclusion`, `say`, `ask` and `mistake`, under
    `lesson.slides.NAME` in the plugin's words. They get `fields` besides the lesson's own.
    """

    part: str
    name: str
    figure: Figure | None = None
    _: KW_ONLY
    fields: Mapping[str, Any] = field(default_factory=dict)
    matters: Literal["always", "much", "some", "little"] = "much"  # when the lesson is cut
    before: str = ""  # a general topic of its part; by default it follows them all
    numbered: int = 0  # how many of the first sentences are
    title: str = ""  # in place of the entry
    sentences: Sequence[str] = ()  # in place of `text`
    is_answer: bool = False  # whether it gives away the answer to the exercise


@dataclass(frozen=True, kw_only=True)
class Lecture:
    """What a lesson says besides the rule.

    Any sentence may be left out. Each is already in the reader's language, and may hold ^{…}.
    """

    size: str = ""  # what n is, such as "the side of the board"
    setting: Sequence[str] = ()  # conditions on the problem, besides the example's own statement
    pieces: Figure | None = None  # what stands beside the problem
    smallest: Sequence[Mapping[str, Any]] = ()  # the options of the smallest problems, to draw
    gist: str = ""  # the idea in a few words, which follow the name in its slide's title
    same: str = ""  # why a sub-problem is the same problem
    result: str = ""  # what the solved example shows, in place of the run's summary

    claim: str = ""  # what the induction proves
    basis: str = ""
    step: str = ""
    work: str = ""  # why the recurrence is what it is
    solution: Sequence[str] = ()  # how a textbook solves it, where the general way is heavier
    has_tree: bool = True  # whether the recurrence's tree is worth a slide
    average: str = ""  # the cost on average, which is stated after the cases that were solved

    summary: Sequence[str] = ()  # its rows in a deck's summary, each as "name | recurrence | cost"

    question: str = ""  # for the class, on the idea, with its answer
    mistake: str = ""  # the usual one about the idea
    slip: str = ""  # the usual one in the code

    task: Sequence[str] = ()  # what to hand in, with the conventions that leave one right answer
    answer: Figure | None = None  # where that is not the result's figure
    working: Callable[[], Sequence[str]] | None = None  # where that is not the first split
    variant: Callable[[Random], Mapping[str, Any]] | None = None  # options, where a seed won't do
    ties: Callable[[], Sequence[str]] | None = None  # a sentence for each other right answer

    slides: Callable[[], Sequence[Slide]] | None = None  # its own, in order
    without: Sequence[str] = ()  # the parts, or the topics, whose general slides are left out


# The fields that hold one sentence, or a list of them. A plugin's words have them as lesson.NAME.
SENTENCES = [one.name for one in fields(Lecture) if one.type is str]
LISTS = ["setting", "solution", "summary", "task"]


def with_words(
    lecture: Lecture, say: Words, terms: Mapping[str, Any], items: Sequence[Any]
) -> Lecture:
    """The lecture, with what it leaves out taken from the plugin's words.

    If some of the problem's `items` are equal, the task goes on with `lesson.task.equal-items`.
    """
    found: dict[str, Any] = {}
    for name in [*SENTENCES, *LISTS]:
        if not getattr(lecture, name) and (texts := say.each(f"lesson.{name}", **terms)):
            found[name] = texts if name in LISTS else say.sentences(texts)
    on_equal_items = say.each("lesson.task.equal-items", **terms)
    if on_equal_items and "task" in found and len(set(items)) < len(items):
        found["task"] += on_equal_items
    return replace(lecture, **found)
