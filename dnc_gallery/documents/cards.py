"""The gallery's home: a card for each algorithm, by topic. The live page has the same."""

import math
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from dnc_gallery.analysis.analysis import analyse
from dnc_gallery.formats.bundled import TEXT
from dnc_gallery.formats.frame_markup import formula
from dnc_gallery.formats.svg import SvgWriter
from dnc_gallery.host.showing import Showing
from dnc_gallery.scene import framing, loose
from dnc_gallery.scene.view import Frame
from dnc_gallery.scene.words import Words

ROOM = 900, 700
SMALL_SCREEN = "(max-width: 700px), (max-height: 500px)"  # as in look.css


class Card(NamedTuple):
    name: str
    title: str
    topic: str
    address: str
    pictures: Sequence[str] = ("", "")  # their addresses
    cost: str = ""  # as markup


def pictures_of(showing: Showing) -> list[str]:
    """The answer as an svg; and again without its labels, which a phone would make too small."""
    whole, writer = showing.parts.at(0).drawn(*ROOM), SvgWriter(showing.document(TEXT))
    bare = whole.without_text_under(math.inf)
    frames = (Frame(loose.cropped(picture)) for picture in (whole, bare))
    return [writer.markup(framing.scenes_of([one], showing.text_stage.name)[0]) for one in frames]


def cost_of(showing: Showing) -> str:
    """The growth that follows from the plugin's recurrences, unless it has words of its own."""
    stage = showing.text_stage
    if stage.say.has(key := "card"):
        return escape(stage.say(key))

    def growth(case: str) -> str:
        found = analyse(stage.stated[case])
        rate = found.answer.growth.formula(found.equation.variable, rounded=True)
        return formula(f"{found.form.bound}({rate})")

    if "worst" not in stage.stated:
        return growth(next(iter(stage.stated))) if stage.stated else ""
    if "best" in stage.stated and growth("best") != growth("worst"):
        return stage.say("gallery.cost.range", best=growth("best"), worst=growth("worst"))
    return stage.say("gallery.cost.worst", worst=growth("worst"))


def home(say: Words, cards: Sequence[Card], motto: str) -> str:
    """The cards in one grid, in which a topic's name stands over its first."""
    items, topic = [], None
    for card in cards:
        name, title, _, address = map(escape, card[:4])
        heading = "" if card.topic == topic else f"<h2>{escape(card.topic)}</h2>"
        whole, bare = map(escape, card.pictures)
        source = f'<source media="{SMALL_SCREEN}" srcset="{bare}">'
        image = f'<img src="{whole}" alt="">' if whole else '<img alt="">'
        items.append(
            f'<div class="card" data-name="{name}">{heading}<a href="{address}"><picture>{source}'
            f"{image}</picture><b>{title}</b><small>{card.cost}</small></a></div>\n"
        )
        topic = card.topic
    top = f"<h1>{say('gallery.title')}</h1><p>{motto}</p>"
    return f'{top}<div class="topics">\n{"".join(items)}</div>'
