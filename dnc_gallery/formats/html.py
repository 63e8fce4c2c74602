"""html: a player for the frames, in one file that carries its own fonts."""

import base64
import html
import json
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path
from string import Template
from typing import Any, BinaryIO

from dnc_gallery.formats.differences import Series, change
from dnc_gallery.formats.format import Document
from dnc_gallery.formats.speed import Fps
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.formats.unfolding import Unfolding
from dnc_gallery.progress import tracked
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.meanings import words_of

LONGEST_WHOLE = 400_000  # bytes of marks; up to that, every frame shows even without scripts


def _beside(name: str) -> str:
    return (Path(__file__).with_name("player") / name).read_text("utf-8")


def _figure(scene: Scene, picture: str) -> str:
    """A frame's picture, with its words again as text, since on a phone it is too small to read."""
    sentences, listings = words_of(scene)
    parts = [f"<h2>{html.escape(scene.title)}</h2>"] if scene.is_slide else []
    parts += [f"<p>{html.escape(sentence)}</p>" for sentence in sentences]
    parts += [f"<pre>{html.escape(listing)}</pre>" for listing in listings]
    marks = ' class="slide"' if scene.is_slide else ""
    marks += f' data-counter="{html.escape(scene.counter)}"'
    return f"<figure{marks}>{picture}<figcaption>{''.join(parts)}</figcaption></figure>"


def _pictures(scenes: Sequence[Scene], writer: SvgWriter) -> tuple[list[str], Any]:
    """Each frame whole; or only the first and the last, and the changes that make the others."""
    series = Series(scenes)
    drawn = [writer.drawn(mark) for mark in tracked(series.marks, len(series.marks))]
    sizes = [len(mark.element) for mark in drawn]
    whole = sum(sum(map(sizes.__getitem__, frame)) for frame in series.frames)
    is_one_canvas = len({(scene.width, scene.height) for scene in scenes}) == 1
    shares = is_one_canvas and whole > max(LONGEST_WHOLE, 3 * sum(sizes))
    pictures = [
        ""
        if shares and 0 < at < len(scenes) - 1
        else writer.framed(scene, map(drawn.__getitem__, frame))
        for at, (scene, frame) in enumerate(zip(scenes, series.frames, strict=True))
    ]
    if not shares:
        return pictures, None
    groups = {group: at for at, group in enumerate(dict.fromkeys(mark.group for mark in drawn))}
    return pictures, {
        "groups": list(groups),
        "marks": [(groups[mark.group], mark.element) for mark in drawn],
        "changes": [change(*pair) for pair in pairwise([[], *series.frames])],
    }


def write(document: Document, stream: BinaryIO, *, fps: Fps = 1) -> None:
    from dnc_gallery.formats.fonts import CHINESE, MONO, SANS, SYMBOLS, Fonts

    say, theme, scenes = document.say, document.theme, document.scenes
    buttons = {
        "back": say("formats.player.back"),
        "play": say("formats.player.play"),
        "pause": say("formats.player.pause"),
        "next": say("formats.player.next"),
        "frame": say("formats.player.frame"),
    }
    words = "".join([*buttons.values(), "0123456789/", *(s.title + s.caption for s in scenes)])
    unfolding = Unfolding(scenes)
    hint = say("formats.player.unfold") if unfolding.tree else ""
    fonts = Fonts(document, words + hint + unfolding.text())
    sans = [f"dnc-{face.name}" for face in (fonts.own, SANS, CHINESE, SYMBOLS) if face]
    writer = SvgWriter(document, sans=sans, mono=[f"dnc-{MONO.name}", *sans], keeps_names=True)
    faces = (
        f"@font-face {{ font-family: dnc-{face.name}; src: url(data:font/woff;base64,"
        f"{base64.b64encode(face.subset(characters, 'woff')).decode()}); }}"
        for face, characters in fonts.used.items()
    )
    pictures, shared = _pictures(scenes, writer)
    # No user's text can end the script that holds this, since < is escaped in every element.
    packed = partial(json.dumps, ensure_ascii=False, separators=(",", ":"))
    page = Template(_beside("page.html")).substitute(
        {role: theme[role] for role in ("background", "ink", "muted", "panel", "outline")},
        **{name: html.escape(text) for name, text in buttons.items()},
        lang=say.lang,
        title=html.escape(scenes[0].title),
        faces="\n".join(faces),
        families=", ".join(sans),
        figures="\n".join(map(_figure, scenes, pictures)),
        shared=packed(shared),
        tree=packed(unfolding.data(writer)),
        hint=packed(hint),
        unfolding=_beside("unfolding.js") if unfolding.tree else "",
        controls=_beside("player.css"),
        player=_beside("player.js"),
        opening=document.opening + 1,
        interval=round(1000 / fps),
    )
    stream.write(page.encode())
