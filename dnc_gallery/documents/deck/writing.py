"""Write a deck, or its outline: settle its options, choose its format and deliver it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from dnc_gallery import limits
from dnc_gallery.documents.deck.options import FRONT_MATTER, OPTIONS, at_entry, from_front_matter
from dnc_gallery.documents.deck.outline import MINUTES_A_SLIDE, outline, section_of, seen_from
from dnc_gallery.documents.deck.slides import Builder
from dnc_gallery.documents.embedded import ReadCommand
from dnc_gallery.errors import BadInput, RunFailed, TooLarge, notify
from dnc_gallery.formats.format import Document, Format
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.host.solving import keeping_larger
from dnc_gallery.options import as_typed, flag_of, parameters_of, read_options
from dnc_gallery.output import delivery
from dnc_gallery.output.files import write_files
from dnc_gallery.output.paths import checked_path
from dnc_gallery.output.streams import write_standard_output
from dnc_gallery.reading.blocks import Markdown
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.reading.markdown import SUFFIXES, parse_markdown, read_markdown
from dnc_gallery.scene.framing import ROOM
from dnc_gallery.scene.lettering import aligned
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.meanings import Tabular, outermost, words_of
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.view import Table
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import phrase

OUTLINE = "md"
SLACK = 1.25  # how far a deck may run over its minutes before dnc says so


class Written(NamedTuple):
    paths: list[Path]
    slides: int  # none for an outline
    say: Words


def write_deck(
    host: Host, read: ReadCommand, entries: Sequence[str], given: Mapping[str, Any]
) -> Written:
    inputs, own = Inputs(host.plugin_paths), read_options(OPTIONS, given)
    target = None if own["output"] in (None, "-") else checked_path(own["output"])
    wants_outline = own["format"] in (OUTLINE, "markdown") or (
        not own["format"] and target is not None and target.suffix.lower() in SUFFIXES
    )
    has_file = any(Path(entry).suffix.lower() in SUFFIXES and "=" not in entry for entry in entries)
    with inputs.collecting(), keeping_larger():
        if has_file:
            markdown = _from_file(entries, own["minutes"], wants_outline)
        else:
            path = target if target and wants_outline else Path("deck")
            text, say = _from_names(read, entries, given, path.parent)
            if wants_outline:
                return Written(_save_outline(text, target, inputs), 0, say)
            markdown = parse_markdown(text, path)
        inputs.protect(filter(None, [target]))
        format = _format(host, own["format"], target, own["output"])
        with nullcontext() if has_file else _without_lines():
            options = {**from_front_matter(markdown), **given}
            lines = {name: n for name, n in markdown.front_lines.items() if name not in given}
            document = _document(markdown._replace(front_lines=lines), read, format, options)
    _report_unused(format, given)
    slides = len(document.scenes)
    if own["minutes"] and slides * MINUTES_A_SLIDE > SLACK * own["minutes"]:
        notify(phrase("deck.notices.too-long", slides=slides, minutes=own["minutes"]))
    is_named = target is not None
    if not target and (not (own["output"] or own["format"]) or delivery.goes_to_terminal(format)):
        target = delivery.FOLDER / f"{markdown.path.stem}{format.suffix}"
    destination = delivery.Destination(target, inputs, is_named)
    format_options = read_options(parameters_of(format.write), options)
    paths = delivery.deliver(format, document, format_options, destination, series=slides > 1)
    return Written(paths, slides, document.say)


@contextmanager
def _without_lines() -> Iterator[None]:
    """An outline that was never saved has no lines that an error could name."""
    try:
        yield
    except (BadInput, RunFailed) as error:
        raise error.fields["error"] if error.key == "markdown.at-line" else error from None


def _from_file(entries: Sequence[str], minutes: int | None, wants_outline: bool) -> Markdown:
    if len(entries) > 1:
        raise BadInput(phrase("deck.errors.file-and-more"))
    if wants_outline:
        raise BadInput(phrase("deck.errors.outline-already", path=entries[0]))
    if minutes:
        raise BadInput(phrase("deck.errors.minutes-of-file"))
    return read_markdown(Path(entries[0]).expanduser())


def _from_names(
    read: ReadCommand, names: Sequence[str], given: Mapping[str, Any], folder: Path
) -> tuple[str, Words]:
    """The outline, as it would be kept in that folder."""
    if len(names) > limits.DECK_LESSONS:
        raise TooLarge(phrase("deck.errors.too-many-lessons", limit=limits.DECK_LESSONS))
    own = read_options(FRONT_MATTER | OPTIONS, given)
    say = Words(settings.language(own["lang"]))
    front: dict[str, Any] = {}
    for name in FRONT_MATTER:
        value = say.lang if name == "lang" else own[name]
        if name in given or name == "lang":
            is_file = isinstance(value, Path) or (name == "theme" and Path(value).suffix)
            text = seen_from(folder, Path(value)) if is_file else as_typed(value)
            front[name.replace("_", "-")] = value if isinstance(value, bool) else text
    sections = [section_of(read, name, say.lang, own["one_based"], folder) for name in names]
    return outline(sections, own["minutes"], front, say), say


def _save_outline(text: str, target: Path | None, inputs: Inputs) -> list[Path]:
    """An outline is there to be edited, so one that differs is kept even if the user named it."""
    if target is None:
        write_standard_output(lambda stream: stream.write(text.encode()), True)
        return []
    write_files({target: lambda stream: stream.write(text.encode())}, inputs, named_by_user=False)
    return [target]


def _format(host: Host, name: str | None, target: Path | None, output: str | None) -> Format:
    if name:
        format = host.format(name)
    elif target:  # a deck in LaTeX is one document
        format = (
            host.format("beamer") if target.suffix.lower() == ".tex" else host.format_for(target)
        )
    else:
        format = host.format("text" if output else "pptx")
    if not format.figure and format.name != "text":
        others = ", ".join(other.name for other in host.formats().values() if other.figure)
        raise BadInput(phrase("deck.errors.not-slides", format=format.name, others=others))
    return format


def _document(
    markdown: Markdown, read: ReadCommand, format: Format, options: Mapping[str, Any]
) -> Document:
    own = read_options(OPTIONS, options)
    say = Words(settings.language(own["lang"]), base=int(own["one_based"]))
    with at_entry(markdown, "theme"):
        theme = load_theme(own["theme"])
    with at_entry(markdown, "template"):
        room = format.room and format.room(**read_options(parameters_of(format.write), options))
    usual = {"lang": say.lang, "code": own["code"], "one_based": own["one_based"]}
    if own["author"]:
        markdown = markdown._replace(
            front_matter={**markdown.front_matter, "author": own["author"]}
        )
    scenes = Builder(markdown, read, usual, say, room or ROOM).scenes(own["title"] or "")
    return Document(
        "deck",
        {},
        scenes,
        lambda: _lines(scenes),
        lambda: Table(()),
        dict,
        say,
        theme,
        own["transparent"],
        own["font"],
        author=own["author"] or "",
    )


def _lines(scenes: Sequence[Scene]) -> Iterator[str]:
    for number, scene in enumerate(scenes, 1):
        yield f"{number}. {scene.title}"
        sentences, listings = words_of(scene)
        tables = (one.meaning for one in outermost(scene) if isinstance(one.meaning, Tabular))
        rows = [[[entry.text for entry in row] for row in table.rows] for table in tables]
        texts = [*sentences, *listings, *(line for own in rows for line in aligned(own, False))]
        yield from (f"    {line}" for text in texts for line in text.splitlines())


def _report_unused(format: Format, given: Mapping[str, Any]) -> None:
    for name in given.keys() - OPTIONS.keys() - parameters_of(format.write).keys():
        notify(phrase("deck.notices.unused", flag=flag_of(name), format=format.name))
