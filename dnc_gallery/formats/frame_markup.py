"""A frame as the markup that the player lays out: its figure, and its words as real text."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from dnc_gallery.formats.svg import Drawn
from dnc_gallery.notation import pieces, with_small_digits
from dnc_gallery.scene import loose
from dnc_gallery.scene.lettering import printable
from dnc_gallery.scene.listing import Coloured, Listing
from dnc_gallery.scene.marks import Scene
from dnc_gallery.scene.meanings import (
    Group,
    Handle,
    Passage,
    Prose,
    Tabular,
    as_passage,
    outermost,
    plain_text,
    words_of,
)
from dnc_gallery.scene.view import Parts, Table
from dnc_gallery.scene.words import Words

MOST_CALLS = 40  # of a stack, whose outer calls are counted and not listed


def frame(scene: Scene, picture: str, say: Words) -> str:
    """A loose scene or a whole slide, round the svg of its marks."""
    if scene.is_slide:
        said = _said(scene)
        parts, kind = _parts_of_slide(scene, said), "slide "
        rest = [mark for at, mark in enumerate(scene.marks) if at not in said]
        rest = [] if scene.role else rest  # a cover has only its words
        box = loose.bounds(rest).inset(-10)
        data = {"figure": " ".join(f"{length:.0f}" for length in box) if rest else ""}
    else:
        parts, rest, data = scene.parts or Parts(sentences=[scene.caption]), [*scene.marks], {}
        kind = "step " if parts.is_step else ""
    kind += loose.arrangement_of(parts, bool(rest))
    data |= {"counter": scene.counter, "names": _names(scene)}
    attributes = "".join(f' data-{key}="{escape(text)}"' for key, text in data.items() if text)
    heading = f"<h2>{_text(parts.title)}</h2>" if parts.title else ""
    return (
        f'<figure class="frame {kind}"{attributes}>{heading}<div class="picture">{picture}</div>'
        f"<figcaption>{''.join(_words(parts, say))}</figcaption></figure>"
    )


def with_words_marked(scene: Scene, marks: Iterable[Drawn]) -> Iterator[Drawn]:
    """A slide's marks, of which a small screen hides those that it sets as text."""
    said = _said(scene) if scene.is_slide else ()
    for at, mark in enumerate(marks):
        yield mark._replace(group=f'<g class="said"{mark.group[2:]}') if at in said else mark


def _said(scene: Scene) -> set[int]:
    """The places of a slide's marks that are its title, its sentences, its code or its stack."""
    spans = [one.span for one in scene.elements if isinstance(one.meaning, Group)]
    for element in outermost(scene):
        # With a body of its own and no counter, a scene's words are only its elements'.
        alone = scene._replace(elements=[element], counter="", caption=scene.title)
        if not isinstance(element.meaning, Tabular) and any(words_of(alone)):
            spans.append(element.span)
    ends = (at for at, mark in enumerate(scene.marks) if mark in (scene.heading, scene.number))
    return {at for span in spans for at in span}.union(ends)


def _parts_of_slide(scene: Scene, said: set[int]) -> Parts:
    """Its words, without the labels and the formulas that stay in its figure."""
    elements = [one for one in outermost(scene) if said.issuperset(one.span)]
    texts = [as_passage(one) for one, *_ in elements if isinstance(one, Prose | Passage)]
    runs = [run for text in texts if text.body for item in text.items for run in item.runs]
    # Text that is no formula may hold ^{…} too, and that must stay as it was typed.
    formulas = bool(runs) and all(run.formula for run in runs)
    written = (lambda runs: "".join(run.text for run in runs)) if formulas else plain_text
    sentences, listings = words_of(scene._replace(elements=elements), written)
    lines = ([[(line, "ink")] for line in listing.split("\n")] for listing in listings)
    own: Parts = scene.parts or Parts()
    code = own.listings or [*map(Listing, lines)]
    sentences = [text for text in sentences if text != scene.title]
    return Parts(
        scene.title, sentences=sentences, listings=code, stack=own.stack, formulas=formulas
    )


def _names(scene: Scene) -> str:
    """How far across and down the names of a lone table reach."""
    found = [
        box
        for meaning, box, *_ in scene.elements
        if isinstance(meaning, Handle) and meaning.kind == "names"
    ]
    return f"{found[0].right:.1f} {found[0].bottom:.1f}" if len(found) == 1 else ""


def _words(parts: Parts, say: Words) -> Iterator[str]:
    written = formula if parts.formulas else _text
    numbered = max(parts.numbered, len(parts.colours))
    yield '<div class="sentences">'
    if numbered:
        items = "".join(f"<li>{written(text)}</li>" for text in parts.sentences[:numbered])
        yield f"<ol>{items}</ol>"
    yield from (f"<p>{written(text)}</p>" for text in parts.sentences[numbered:])
    yield from (f'<p class="conclusion">{written(text)}</p>' for text in parts.conclusions)
    if parts.so_far:
        yield f'<p class="so-far">{_text(parts.so_far)}</p>'
    yield "</div>"
    if parts.listings:
        listings = "".join(_listing(one, parts.stack is not None) for one in parts.listings)
        yield f'<div class="listings" aria-live="off">{listings}</div>'
    if parts.stack:
        yield _stack(parts.stack, say)


def _text(text: str) -> str:
    return escape(printable(text), quote=False)


def formula(text: str) -> str:
    """Text with its exponents, subscripts and fractions."""

    def written(mark: str, text: str, below: str) -> str:
        if mark == "\\frac":
            halves = f"<span>{formula(text)}</span><span>{formula(below)}</span>"
            return f'<span class="fraction">{halves}</span>'
        tag = {"^": "sup", "_": "sub"}.get(mark)
        return f"<{tag}>{formula(text)}</{tag}>" if tag else _text(text)

    return "".join(written(*piece) for piece in pieces(with_small_digits(text)))


def _listing(listing: Listing, is_numbered: bool) -> str:
    lit = {listing.lit, *listing.also_lit}
    rows = []
    for at, line in enumerate(listing.lines):
        number = listing.numbers[at] if listing.numbers else at + 1
        attributes = f' data-line="{number}"' if is_numbered else ""
        tag = "mark" if at in lit else "span"
        rows.append(f"<{tag}{attributes}>{_coloured(line)}\n</{tag}>")
    return f"<pre>{''.join(rows)}</pre>"


def _coloured(line: Coloured) -> str:
    return "".join(
        _text(text) if role == "ink" else f'<i class="{escape(str(role))}">{_text(text)}</i>'
        for text, role in line
    )


def _stack(calls: Sequence[str], say: Words) -> str:
    if (hidden := len(calls) - MOST_CALLS) > 1:
        calls = [say("tree.folded-beside", n=hidden), *calls[hidden:]]
    entries = "".join(f"<li>{_text(call)}</li>" for call in calls)
    heading = _text(say("narration.stack"))
    return f'<div class="stack" aria-live="off"><h3>{heading}</h3><ol>{entries}</ol></div>'


def table_frame(table: Table, rows: Iterable[Sequence[object]], sentences: Sequence[str]) -> str:
    """A frame that is a real table. Rows that begin alike stand together."""
    header = "".join(f"<th>{_text(name)}</th>" for name in table.header)
    body, first = [], None
    for row in rows:
        cells = ["" if cell is None else _text(str(cell)) for cell in row]
        opening = "<tr>" if cells[0] == first else '<tr class="first">'
        body.append(f"{opening}<th>{cells[0]}</th><td>{'</td><td>'.join(cells[1:])}</td></tr>")
        first = cells[0]
    words = "".join(f"<p>{_text(text)}</p>" for text in sentences)
    return (
        '<figure class="frame list"><div class="rows" tabindex="0">'
        f"<table><thead><tr>{header}</tr></thead><tbody>{''.join(body)}</tbody></table></div>"
        f'<figcaption><div class="sentences">{words}</div></figcaption></figure>'
    )
