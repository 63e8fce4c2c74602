"""html: a player for the frames, in one file that carries its own fonts."""

import base64
from pathlib import Path
from string import Template
from typing import BinaryIO

from dnc_gallery.formats.format import Document, Format
from dnc_gallery.formats.gif import Fps
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.progress import tracked


def write(document: Document, stream: BinaryIO, *, fps: Fps = 1) -> None:
    import html

    from dnc_gallery.formats.fonts import CHINESE, MONO, SANS, SYMBOLS, Fonts

    say, theme, scenes = document.say, document.theme, document.scenes
    buttons = {
        "back": say("Back"),
        "play": say("Play"),
        "pause": say("Pause"),
        "next": say("Next"),
        "frame": say("Frame"),
    }
    words = "".join([*buttons.values(), "0123456789/", *(scene.caption for scene in scenes)])
    fonts = Fonts(document, words)
    sans = [f"dnc-{face.name}" for face in (fonts.own, SANS, CHINESE, SYMBOLS) if face]
    writer = SvgWriter(document, sans=sans, mono=[f"dnc-{MONO.name}", *sans])
    faces = (
        f"@font-face {{ font-family: dnc-{face.name}; src: url(data:font/woff;base64,"
        f"{base64.b64encode(face.subset(characters, 'woff')).decode()}); }}"
        for face, characters in fonts.used.items()
    )
    figures = (
        f"<figure{' hidden' * bool(index)}>{writer.markup(scene)}"
        f"<figcaption>{html.escape(scene.caption)}</figcaption></figure>"
        for index, scene in enumerate(tracked(scenes, len(scenes)))
    )
    page = Template(Path(__file__).with_name("player.html").read_text("utf-8")).substitute(
        {role: theme[role] for role in ("background", "ink", "muted", "panel", "outline")},
        **{name: html.escape(text) for name, text in buttons.items()},
        lang=say.lang,
        title=html.escape(scenes[0].title),
        faces="\n".join(faces),
        families=", ".join(sans),
        figures="\n".join(figures),
        total=len(scenes),
        interval=round(1000 / fps),
    )
    stream.write(page.encode())


FORMAT = Format("html", "A player that works offline", write, (".html", ".htm"), figure=True)
