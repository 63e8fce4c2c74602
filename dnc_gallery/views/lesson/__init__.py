"""A lecture that can be taught as it is. Its argument is the same for every algorithm."""

from collections.abc import Sequence
from functools import wraps
from typing import TYPE_CHECKING, Annotated, Any

from dnc_gallery.errors import BadInput, unknown
from dnc_gallery.kinds.lecture import PARTS
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.options import Option
from dnc_gallery.reading.lists import parse_list
from dnc_gallery.reading.numbers import parse_size
from dnc_gallery.scene.view import Frame, Parts, View
from dnc_gallery.views.calls import Caption
from dnc_gallery.views.code import CodeFile, Language
from dnc_gallery.words.phrases import phrase

if TYPE_CHECKING:
    from dnc_gallery.views.lesson.deck import Topic

BRIEF = 10


def _parse_parts(value: Any) -> tuple[str, ...]:
    names = [name.strip().lower() for name in parse_list(str, value)]
    if not names:
        raise BadInput(phrase("views.errors.no-parts", choices=", ".join(PARTS)))
    for name in names:
        if name not in PARTS:
            raise unknown(phrase("nouns.part"), name, PARTS)
    return tuple(names)


Chosen = Annotated[
    tuple[str, ...] | None, Option(phrase("views.option.parts"), _parse_parts, "LIST")
]
Slides = Annotated[int | None, Option(phrase("views.option.slides"), parse_size, "N")]
Homework = Annotated[bool, phrase("views.option.homework")]
Brief = Annotated[bool, phrase("views.option.brief")]


def _topics(
    stage: Stage,
    *,
    parts: Chosen = None,
    slides: Slides = None,
    brief: Brief = False,
    homework: Homework = False,
    code: Language = None,
    code_file: CodeFile = None,
    caption: Caption = True,
) -> "list[Topic]":
    from dnc_gallery.views.lesson import argument, budget  # not worth loading for every run
    from dnc_gallery.views.lesson.deck import Deck
    from dnc_gallery.views.lesson.homework import as_homework

    deck = Deck(stage, code, code_file, caption)
    usual = [part for part in PARTS if part != "code" or code != "none" or code_file]
    topics = [topic for topic in argument.topics(deck) if topic.part in (parts or usual)]
    if homework:
        topics, slides, brief = as_homework(deck, topics), None, False
    most = min(slides or BRIEF, BRIEF) if brief else slides
    kept = budget.within(deck, topics, most) if most else budget.whole(topics)
    if not any(topic.parts for topic in kept):
        raise BadInput(phrase("views.errors.empty-lesson", parts=", ".join(parts or usual)))
    return kept


@wraps(_topics)
def _parts(stage: Stage, **options: Any) -> list[Parts]:
    return [parts for topic in _topics(stage, **options) for parts in topic.parts]


@wraps(_topics)
def _figure(stage: Stage, **options: Any) -> Frame | Sequence[Frame]:
    frames = [frame for topic in _topics(stage, **options) for frame in topic.frames]
    return frames if len(frames) > 1 else frames[0]


VIEW = View(
    "lesson",
    phrase("views.help.lesson"),
    _figure,
    teaches_recursion=True,
    default_format="pptx",
    parts=_parts,
)
