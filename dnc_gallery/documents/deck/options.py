"""A deck's options, which the command line or the front matter gives."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Annotated, Any

from dnc_gallery.errors import notify, quoted
from dnc_gallery.formats import pptx
from dnc_gallery.host import settings
from dnc_gallery.options import Size, parameters_of
from dnc_gallery.reading.blocks import Markdown, at_line
from dnc_gallery.scene.themes import BUILT_IN
from dnc_gallery.views.code import Language
from dnc_gallery.words.phrases import language_of, phrase


def _own(
    *,
    minutes: Annotated[Size | None, "How long the class is, at two minutes a slide."] = None,
    author: Annotated[str | None, "The name on the cover."] = None,
    code: Language = None,
) -> None: ...


_GENERAL = "lang", "one_based", "output", "format", "theme", "transparent", "font"
OPTIONS = {
    "title": settings.GENERAL["title"]._replace(help="The title on the cover."),
    **parameters_of(_own),
    **{name: settings.GENERAL[name] for name in _GENERAL},
}
FRONT_MATTER = {
    **{name: OPTIONS[name] for name in ("title", "author", "lang", "code", "one_based", "theme")},
    **parameters_of(pptx.write),
}
_SPELLINGS = {"c++": "cpp", "py": "python"}


def from_front_matter(markdown: Markdown) -> dict[str, Any]:
    """Its options, as if they had been typed. Any other entry may be meant for another program."""
    entries = {name.replace("-", "_"): text for name, text in markdown.front_matter.items() if text}
    if "reference_doc" in entries:  # as pandoc calls it
        entries.setdefault("template", entries["reference_doc"])
    options: dict[str, Any] = {name: entries[name] for name in FRONT_MATTER if name in entries}
    if "lang" in options:
        options["lang"] = language_of(options["lang"]) or options["lang"]
    if "code" in options:
        options["code"] = _SPELLINGS.get(options["code"].lower(), options["code"])
    if "one_based" in options:
        options["one_based"] = options["one_based"].lower() in ("true", "yes")
    if (theme := options.get("theme", "light")) not in BUILT_IN and not theme.endswith(".toml"):
        notify(phrase("deck.notices.other-theme", theme=quoted(options.pop("theme"))))
    for name in options.keys() & {"template", "theme"}:
        if options[name] not in BUILT_IN:
            path = Path(options[name].replace("\\", "/")).expanduser()
            options[name] = str(markdown.path.parent / path)
    for name, value in options.items():
        with at_entry(markdown, name):
            FRONT_MATTER[name].read(value)
    return options


def at_entry(markdown: Markdown, name: str) -> AbstractContextManager[None]:
    """Give any error the line of this option in the front matter, if it stands there."""
    line = markdown.front_lines.get(name.replace("_", "-"))
    return at_line(markdown.path, line) if line else nullcontext()
