"""html: a player for the frames, in one file that carries its own fonts."""

import base64
import html
from pathlib import Path
from string import Template
from typing import BinaryIO

from dnc_gallery.formats.format import Document, Format
from dnc_gallery.formats.gif import Fps
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.progress import tracked
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.meanings import words_of


def _beside(name: str) -> str:
    return Path(__file__).with_name(name).read_text("utf-8")


def _figure(scene: Scene, writer: SvgWriter) -> str:
    """With its words as text that wraps, since on a phone those in the picture are specks."""
    sentences, listings = words_of(scene)
    parts = [f"<h2>{html.escape(scene.title)}</h2>"] * scene.is_slide
    parts += [f"<p>{html.escape(sentence)}</p>" for sentence in sentences]
    parts += [f"<pre>{html.escape(listing)}</pre>" for listing in listings]
    marks = ' class="slide"' * scene.is_slide + f' data-counter="{html.escape(scene.counter)}"'
    return (
        f"<figure{marks}>{writer.markup(scene)}<figcaption>{''.join(parts)}</figcaption></figure>"
    )


def write(document: Document, stream: BinaryIO, *, fps: Fps = 1) -> None:
    from dnc_gallery.formats.fonts import CHINESE, MONO, SANS, SYMBOLS, Fonts

    say, theme, scenes = document.say, document.theme, document.scenes
    buttons = {
        "back": say("Back"),
        "play": say("Play"),
        "pause": say("Pause"),
        "next": say("Next"),
        "frame": say("Frame"),
    }
    words = "".join([*buttons.values(), "0123456789/", *(s.title + s.caption for s in scenes)])
    fonts = Fonts(document, words)
    sans = [f"dnc-{face.name}" for face in (fonts.own, SANS, CHINESE, SYMBOLS) if face]
    writer = SvgWriter(document, sans=sans, mono=[f"dnc-{MONO.name}", *sans])
    faces = (
        f"@font-face {{ font-family: dnc-{face.name}; src: url(data:font/woff;base64,"
        f"{base64.b64encode(face.subset(characters, 'woff')).decode()}); }}"
        for face, characters in fonts.used.items()
    )
    figures = (_figure(scene, writer) for scene in tracked(scenes, len(scenes)))
    page = Template(_beside("player.html")).substitute(
        {role: theme[role] for role in ("background", "ink", "muted", "panel", "outline")},
        **{name: html.escape(text) for name, text in buttons.items()},
        lang=say.lang,
        title=html.escape(scenes[0].title),
        faces="\n".join(faces),
        families=", ".join(sans),
        figures="\n".join(figures),
        controls=_beside("player.css"),
        player=_beside("player.js"),
        interval=round(1000 / fps),
    )
    stream.write(page.encode())


FORMAT = Format("html", "A player that works offline", write, (".html", ".htm"), figure=True)
