"""A static site: for each algorithm, its figures, its player, its rule and their commands."""

from html import escape
from itertools import groupby
from operator import methodcaller
from pathlib import Path
from string import Template
from typing import Any

from dnc_gallery.documents.scaffold import TEMPLATES
from dnc_gallery.errors import BadInput, RunFailed, TooLarge, notify
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.catalogue import NO_TOPIC
from dnc_gallery.host.host import Host
from dnc_gallery.host.settings import views_of
from dnc_gallery.notation import plain
from dnc_gallery.options import as_typed, flag_of, shell_word
from dnc_gallery.output.files import write_files
from dnc_gallery.output.ownership import marked
from dnc_gallery.output.paths import check_names
from dnc_gallery.progress import tracked
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.words import Words
from dnc_gallery.views.general import GENERAL_VIEWS
from dnc_gallery.views.steps import deepest_within
from dnc_gallery.words.phrases import phrase

MOST_STEPS, MOST_PANELS = 90, 8


class _Section:
    """One algorithm's part of the page, and the files that it shows."""

    def __init__(self, host: Host, algorithm: Algorithm, lang: str) -> None:
        self.name, self.files = algorithm.name, dict[str, bytes]()
        self.options = {**algorithm.showcase, "lang": lang}
        self.result = host.run(self.name, **self.options)
        with self.result.showing({}) as showing:
            self.result.solved.observe()
            stage = showing.text_stage
        self.topic = escape(stage.say(algorithm.topic or NO_TOPIC))
        solved, self.say, self.title = stage.solved, stage.say, escape(stage.name)
        say = self.say
        parts = [
            f"<p>{escape(plain(say.sentences(stage.problem)))}</p>",
            self._figure("result", say("slides.heading.result")),
        ]
        if solved.recursive:
            source = escape(self.result.render("text", view="code").decode())
            depth = min(solved.root.call.height, max(1, deepest_within(stage, MOST_STEPS + 1)))
            parts += [
                self._figure("rule", say("cost.heading.rule")),
                f"<h3>{say('slides.heading.code')}</h3><pre>{source}</pre>",
            ]
            parts += [self._player("steps", say("gallery.steps"), depth=depth)]
            parts += [self._figure("tree", say("slides.heading.tree"))]
            if len(solved.levels) <= MOST_PANELS:
                parts += [self._figure("levels", say("gallery.levels"), panels=True)]
        for view in views_of(algorithm).values():
            if view not in GENERAL_VIEWS:
                parts.append(self._figure(view.name, say(view.help or view.name), panels=True))
        if solved.recursive:
            parts += [self._player("lesson", say("gallery.lesson"), is_embedded=False)]
        parts += [f'<p><a href="#top">{say("gallery.to-the-top")}</a></p>']
        self.html = f'<section id="{self.name}"><h2>{self.title}</h2>\n{"".join(parts)}</section>'

    @property
    def card(self) -> str:
        return f'<a href="#{self.name}"><img src="{self.name}/result.svg" alt="">{self.title}</a>'

    def _rendered(self, file: str, view: str, more: dict[str, Any]) -> str:
        """Make a file, and give its command as a caption, or nothing if it is too large."""
        try:
            self.files[file] = self.result.render(file.rpartition(".")[2], view=view, **more)
        except TooLarge:
            return ""
        words = ["dnc", "run", self.name]
        for name, value in {**self.options, "view": view, **more}.items():
            words += [flag_of(name), *([] if value is True else [as_typed(value)])]
        line = escape(" ".join(map(shell_word, [*words, "-o", file])))
        return f"<figcaption><pre>{line}</pre></figcaption>"

    def _described(self, heading: str) -> str:
        return self.say("common.named", name=self.title, subject=escape(heading))

    def _figure(self, view: str, heading: str, **more: Any) -> str:
        """One view's figure, with its heading and its command.

        It links to a page of its own, since a browser shows a bare SVG at its full width.
        """
        file, name = escape(f"{self.name}/{view}"), self._described(heading)
        if not (command := self._rendered(f"{self.name}/{view}.svg", view, more)):
            return ""
        page = Template((TEMPLATES / "picture.html").read_text("utf-8"))
        alone = page.substitute(lang=self.say.lang, title=name, source=escape(f"{view}.svg"))
        self.files[f"{self.name}/{view}.html"] = alone.encode()
        shown = f'<a href="{file}.html"><img src="{file}.svg" alt="{name}"></a>'
        return f"<h3>{escape(heading)}</h3><figure>{shown}{command}</figure>\n"

    def _player(self, view: str, heading: str, is_embedded: bool = True, **more: Any) -> str:
        file, name = f"{self.name}/{view}.html", self._described(heading)
        if not (command := self._rendered(file, view, more)):
            return ""
        frame = f'<iframe src="{file}" title="{name}" loading="lazy"></iframe>'
        link = f'<p><a href="{file}">{self.say("gallery.full-size")}</a></p>'
        return f"<h3>{heading}</h3><figure>{frame if is_embedded else ''}{link}{command}</figure>\n"


def write_gallery(host: Host, folder: Path, lang: str) -> Path:
    check_names(folder)
    listings = [listing for group in host.topics().values() for listing in group]
    sections = []
    for name, _, algorithm, fault in tracked(listings, len(listings)):
        try:
            if algorithm is None:
                raise RunFailed(fault)
            sections.append(_Section(host, algorithm, lang))
        except (BadInput, RunFailed) as error:
            notify(phrase("gallery.left-out", name=name, cause=error))
    say = Words(lang)
    page = Template((TEMPLATES / "gallery.html").read_text("utf-8")).substitute(
        lang=lang,
        title=say("gallery.title"),
        motto=say("gallery.motto"),
        cards="\n".join(
            f"<h2>{topic}</h2><div>{''.join(section.card for section in group)}</div>"
            for topic, group in groupby(sections, lambda section: section.topic)
        ),
        sections="\n".join(section.html for section in sections),
    )
    files = {name: data for section in sections for name, data in section.files.items()}
    files["index.html"] = page.encode()
    writers = {folder / name: methodcaller("write", marked(data)) for name, data in files.items()}
    write_files(writers, Inputs(host.plugin_paths), named_by_user=False)
    return folder / "index.html"
