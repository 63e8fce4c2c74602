"""A static site: for each algorithm, its figures, its player, its rule and their commands."""

from html import escape
from itertools import groupby
from pathlib import Path
from string import Template
from typing import Any

from dnc_gallery.errors import BadInput, RunFailed, TooLarge, notify
from dnc_gallery.host.algorithm import Algorithm
from dnc_gallery.host.catalogue import NO_TOPIC
from dnc_gallery.host.files import Writer, write_files
from dnc_gallery.host.host import Host
from dnc_gallery.host.ownership import marked
from dnc_gallery.host.paths import check_names
from dnc_gallery.host.scaffold import TEMPLATES
from dnc_gallery.host.settings import views_of
from dnc_gallery.options import as_typed, flag_of, shell_word
from dnc_gallery.progress import tracked
from dnc_gallery.reading.inputs import Inputs
from dnc_gallery.scene.words import Words
from dnc_gallery.views.cost import Cost
from dnc_gallery.views.general import GENERAL_VIEWS
from dnc_gallery.views.steps import deepest_within

MOST_STEPS, MOST_PANELS = 90, 8


class _Section:
    """One algorithm's part of the page, and the files that it shows."""

    def __init__(self, host: Host, algorithm: Algorithm, lang: str) -> None:
        self.name, self.files = algorithm.name, dict[str, bytes]()
        self.options = {**algorithm.showcase, **({"lang": lang} if lang != "en" else {})}
        self.result = host.run(self.name, **{**self.options, "lang": lang})
        with self.result.showing({}) as showing:
            self.result.solved.observe()
            stage = showing.text_stage
        self.topic = escape(stage.say(algorithm.topic or NO_TOPIC))
        solved, say, self.title = stage.solved, stage.say, escape(stage.name)
        parts = [f"<p>{escape(say.sentences(stage.problem))}</p>", self._figure("result")]
        if solved.recursive:
            source = escape("\n".join(Cost(stage).source))
            depth = min(solved.root.call.height, max(1, deepest_within(stage, MOST_STEPS + 1)))
            parts += [f"<h3>{say('The rule')}</h3><pre>{source}</pre>", self._figure("rule")]
            parts += [f"<h3>{say('Step by step')}</h3>", self._figure("steps", "html", depth=depth)]
            parts += [f"<h3>{say('The recursion tree')}</h3>", self._figure("tree")]
            if len(solved.levels) <= MOST_PANELS:
                parts += [self._figure("levels", panels=True)]
        for view in views_of(algorithm).values():
            if view not in GENERAL_VIEWS:
                parts.append(self._figure(view.name, panels=True))
        self.html = f'<section id="{self.name}"><h2>{self.title}</h2>\n{"".join(parts)}</section>'

    @property
    def card(self) -> str:
        return f'<a href="#{self.name}"><img src="{self.name}/result.svg" alt="">{self.title}</a>'

    def _figure(self, view: str, format: str = "svg", **more: Any) -> str:
        file = f"{self.name}/{view}.{format}"
        try:
            self.files[file] = self.result.render(format, view=view, **more)
        except TooLarge:
            return ""
        words = ["dnc", "run", self.name]
        for name, value in {**self.options, "view": view, **more}.items():
            text = as_typed(value)
            words += [flag_of(name), *([] if value is True else [text])]
        name, source = f"{self.title}: {escape(view)}", escape(file)
        if format == "html":
            shown = f'<iframe src="{source}" title="{name}"></iframe>'
        else:
            shown = f'<a href="{source}"><img src="{source}" alt="{name}"></a>'
        line = escape(" ".join(map(shell_word, [*words, "-o", file])))
        return f"<figure>{shown}<figcaption><pre>{line}</pre></figcaption></figure>\n"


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
            notify(f"{name} is left out: {error}")
    say = Words(lang)
    page = Template((TEMPLATES / "gallery.html").read_text("utf-8")).substitute(
        lang=lang,
        title=say("A gallery of divide and conquer"),
        motto=say("Write the recursion once, and get the answer, the figures and the lecture."),
        cards="\n".join(
            f"<h2>{topic}</h2><div>{''.join(section.card for section in group)}</div>"
            for topic, group in groupby(sections, lambda section: section.topic)
        ),
        sections="\n".join(section.html for section in sections),
    )
    files = {name: data for section in sections for name, data in section.files.items()}
    files["index.html"] = page.encode()
    writers = {folder / name: _writer(data) for name, data in files.items()}
    write_files(writers, Inputs(host.plugin_paths), named_by_user=False)
    return folder / "index.html"


def _writer(data: bytes) -> Writer:
    return lambda stream: stream.write(marked(data))
