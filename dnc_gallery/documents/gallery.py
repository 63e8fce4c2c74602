"""A static site: a card for each algorithm, and for each of its views a player with its command."""

from contextlib import suppress
from html import escape
from operator import methodcaller
from pathlib import Path
from string import Template
from typing import Any

from dnc_gallery.documents import cards
from dnc_gallery.documents.scaffold import TEMPLATES
from dnc_gallery.errors import BadInput, RunFailed, TooLarge, notify
from dnc_gallery.formats import html
from dnc_gallery.formats.format import Document
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.catalogue import NO_TOPIC
from dnc_gallery.host.host import Host
from dnc_gallery.host.pages import in_tab_order, label
from dnc_gallery.host.settings import views_of
from dnc_gallery.options import as_typed, flag_of, shell_word
from dnc_gallery.output.files import write_files
from dnc_gallery.output.ownership import marked
from dnc_gallery.output.paths import check_names
from dnc_gallery.progress import tracked
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.themes import load_theme
from dnc_gallery.scene.words import Words
from dnc_gallery.views.steps import deepest_within
from dnc_gallery.words.phrases import phrase

MOST_STEPS, MOST_PANELS = 90, 8
PICTURES = "card.svg", "card-small.svg"
NO_STILL = "steps", "lesson", "code", "blank"  # the views that are not also saved as an svg


def _header(say: Words, home: str) -> str:
    links = f'<nav><a href="{home}">{say("page.algorithms")}</a></nav>'
    return f'<header class="site"><a class="brand" href="{home}">dnc</a>{links}</header>'


class _Folder:
    """One algorithm's card, and its files."""

    def __init__(self, host: Host, algorithm: Algorithm, lang: str) -> None:
        self.name, self.files = algorithm.name, dict[str, bytes]()
        self._options = {**algorithm.showcase, "lang": lang}
        self._result, self._format = host.run(self.name, **self._options), host.format("html")
        with self._result.showing({}) as showing:
            self._result.solved.observe()
            self._stage = stage = showing.text_stage
            self.files |= zip(PICTURES, map(str.encode, cards.pictures_of(showing)), strict=True)
            cost = cards.cost_of(showing)
        views = views_of(algorithm)
        documents = {}
        for view in in_tab_order(list(views)):
            if stage.solved.recursive or not views[view].teaches_recursion:
                with suppress(TooLarge):
                    documents[view] = self._drawn(view)
        for view, document in documents.items():
            surround = html.Surround(self._above(view, list(documents)), self._command(view))
            self.files[f"{view}.html"] = html.page(document, surround=surround).encode()
        topic, first = stage.say(algorithm.topic or NO_TOPIC), next(iter(documents), "result")
        addresses = f"{self.name}/{first}.html", [f"{self.name}/{name}" for name in PICTURES]
        self.card = cards.Card(self.name, stage.name, topic, *addresses, cost)

    def _options_of(self, view: str) -> dict[str, Any]:
        if view != "steps":
            return {"view": view}
        fitting = max(1, deepest_within(self._stage, MOST_STEPS + 1))
        depth = min(self._stage.solved.root.call.height, fitting)
        return {"view": view, "depth": depth, "code": "python"}

    def _drawn(self, view: str) -> Document:
        with self._result.showing(self._options_of(view)) as showing:
            document = showing.document(self._format)
        if view not in NO_STILL and len(document.scenes) <= MOST_PANELS:
            panels = len(document.scenes) > 1
            self.files[f"{view}.svg"] = self._result.render("svg", view=view, panels=panels)
        return document

    def _above(self, shown: str, views: list[str]) -> str:
        say, home = self._stage.say, "../index.html"
        tabs = "".join(
            f'<a href="{escape(view)}.html"{" aria-current=page" if view == shown else ""}>'
            f"{escape(label(say, f'tabs.{view}'))}</a>"
            for view in views
        )
        back = f'<a class="up" href="{home}" aria-label="{say("page.algorithms")}">‹</a>'
        still = f'<a class="button" href="{escape(shown)}.svg" download>SVG</a>'
        return (
            f'{_header(say, home)}<div class="heading">{back}<h1>{escape(self._stage.name)}</h1>'
            f"{still if f'{shown}.svg' in self.files else ''}</div>"
            f'<nav class="tabs">{tabs}</nav>'
        )

    def _command(self, view: str) -> str:
        words = ["dnc", "run", self.name]
        for name, value in {**self._options, **self._options_of(view)}.items():
            words += [flag_of(name), *([] if value is True else [as_typed(value)])]
        line = " ".join(map(shell_word, [*words, "-o", f"{self.name}/{view}.html"]))
        return f'<code class="command">{escape(line)}</code>'


def write_gallery(host: Host, folder: Path, lang: str) -> Path:
    check_names(folder)
    listings = [listing for group in host.topics().values() for listing in group]
    drawn = []
    for name, _, algorithm, fault in tracked(listings, len(listings)):
        try:
            if algorithm is None:
                raise RunFailed(fault)
            drawn.append(_Folder(host, algorithm, lang))
        except (BadInput, RunFailed) as error:
            notify(phrase("gallery.left-out", name=name, cause=error))
    say = Words(lang)
    page = Template((TEMPLATES / "gallery.html").read_text("utf-8")).substitute(
        lang=lang,
        title=say("gallery.title"),
        style=html.style(load_theme("light")),
        header=_header(say, "index.html"),
        home=cards.home(say, [one.card for one in drawn], say("gallery.motto")),
    )
    files = {f"{one.name}/{name}": data for one in drawn for name, data in one.files.items()}
    files["index.html"] = page.encode()
    writers = {folder / name: methodcaller("write", marked(data)) for name, data in files.items()}
    write_files(writers, Inputs(host.plugin_paths), named_by_user=False)
    return folder / "index.html"
