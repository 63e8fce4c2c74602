"""A frame's parts: that its slide shows them, and that they are enough for another layout."""

import pickle
import re
from functools import cache
from pathlib import Path

import pytest

from dnc_gallery import Algorithm, Frame, Frames, Host, Kind, Picture, Scene, Text, picture, run
from dnc_gallery.host.traces import trace_file
from dnc_gallery.notation import plain
from dnc_gallery.scene import listing, prose
from dnc_gallery.scene.lettering import ISOLATES
from dnc_gallery.scene.marks import Box, On
from dnc_gallery.scene.meanings import Code, Prose
from dnc_gallery.scene.view import Apart, Parts, Series
from dnc_gallery.testing import layout_faults
from support import BUNDLED, ROOT
from toys import plugin

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
RUNS = [*BUNDLED, "quicksort.py"]
VIEWS = ["rule", "levels", "steps", "code", "lesson"]
PHONE = 780  # 390 pixels, at a slide's two units to the point


@cache
def result_of(name):
    if name.endswith(".py"):
        return trace_file(Host(), ROOT / "tests" / "programs" / name, None, (), {})
    return run(name)


def parts_of(result, view, **options):
    with result.showing({"view": view}) as showing:
        given = showing.view.parts(showing.stage(exact=False), **options)
        return list(map(given.at, range(given.total))) if isinstance(given, Series) else given


def squeezed(text):
    return re.sub(rf"[\s{ISOLATES}]", "", text)


def texts_of(marks):
    return [mark.text for mark in marks if isinstance(mark, Text)]


def stands_for(shown, whole):
    """Whether it is the whole text, or its beginning with a sign that it was cut."""
    shown, whole = squeezed(shown), squeezed(whole)
    return shown == whole or (shown.endswith("…") and whole.startswith(shown[:-1]))


def paragraphs_of(scene):
    proses = [e.meaning for e in scene.elements if isinstance(e.meaning, Prose)]
    return [text for one in proses for text in one.paragraphs]


def assert_shows_stack(scene, stack):
    texts = texts_of(scene.marks)
    shown = texts[texts.index("Call stack") + 1 :]
    if scene.number:
        shown.pop()
    if shown and (folded := re.fullmatch(r"… (\d+) calls …", shown[0])):
        shown, stack = shown[1:], stack[int(folded[1]) :]
    assert len(shown) == len(stack) and all(map(stands_for, shown, stack)), (shown, stack)


@pytest.mark.sweep
@pytest.mark.parametrize("code", [None, "python"])
@pytest.mark.parametrize("name", RUNS)
def test_a_step_shows_the_sentence_the_lit_line_and_the_stack_of_its_parts(name, code):
    result = result_of(name)
    steps = parts_of(result, "steps", code=code)
    picked = range(0, len(steps), len(steps) // 12 + 1)
    frames = ",".join(str(at + 1) for at in picked)
    source = squeezed(result.render("text", view="code").decode())
    lit_lines = 0
    for at, scene in zip(
        picked, result.scenes(view="steps", code=code, frames=frames), strict=True
    ):
        parts = steps[at]
        assert parts.title in texts_of(scene.marks)
        assert stands_for(paragraphs_of(scene)[-1], *parts.sentences)
        assert_shows_stack(scene, parts.stack)
        codes = [e.meaning for e in scene.elements if isinstance(e.meaning, Code)]
        assert len(codes) == len(parts.listings)
        for shown, (lines, lit, *_) in zip(codes, parts.listings, strict=True):
            lit_rows = [row[0][0] for row in shown.lines if row and isinstance(row[0][1], On)]
            wanted = "" if lit is None else listing.text_of(lines[lit])
            assert squeezed("".join(lit_rows)) == squeezed(wanted)
            assert squeezed("".join(map(listing.text_of, lines))) in source
            lit_lines += lit is not None
    assert lit_lines or not code


def test_a_listing_and_a_stack_are_whole_where_the_slide_crops_them():
    source = [
        "def down(n):",
        *(f"    x{at} = n" for at in range(30)),
        "    return n and down(n - 1)",
    ]
    Path("long.py").write_text("\n".join([*source, "down(9)"]))
    result = trace_file(Host(), Path("long.py"), None, (), {})
    parts, (scene,) = parts_of(result, "steps")[10], result.scenes(view="steps", frame=11)
    (shown,) = [e.meaning for e in scene.elements if isinstance(e.meaning, Code)]
    assert listing.DOTS in shown.lines and "… 7 calls …" in texts_of(scene.marks)
    assert list(map(listing.text_of, parts.listings[0].lines)) == source
    assert parts.stack == [f"down({n})" for n in range(9, -1, -1)]


@pytest.mark.slow
@pytest.mark.parametrize("name", RUNS)
def test_a_lesson_shows_each_of_its_parts_once_and_in_order(name):
    points, slides = parts_of(result_of(name), "lesson"), result_of(name).scenes(view="lesson")
    for slide in slides:
        bodies = [e.meaning for e in slide.elements if getattr(e.meaning, "body", False)]
        shown = [text for body in bodies for text in body.paragraphs]
        assert len(shown) == len(slide.parts.sentences), slide.title
        assert all(map(stands_for, shown, slide.parts.sentences)), slide.title
        if slide.parts.stack is not None:
            assert_shows_stack(slide, slide.parts.stack)

    def told(all_parts):
        texts = (text for parts in all_parts for text in (*parts.sentences, *parts.conclusions))
        return [re.sub(r"^\d+\. ", "", text) for text in texts]

    def code(all_parts):
        lines = (line for parts in all_parts for one in parts.listings for line in one.lines)
        return squeezed("".join(map(listing.text_of, lines)))

    on_slides = [slide.parts for slide in slides]
    assert told(on_slides)[: len(told(points[:-1]))] == told(points[:-1])
    assert sorted(told(on_slides)) == sorted(told(points))  # the working may follow its answer
    assert code(on_slides) == code(points) != ""
    assert pickle.loads(pickle.dumps(on_slides)) == on_slides


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["rule", "levels"])
@pytest.mark.parametrize("name", RUNS)
def test_a_figure_shows_the_words_of_its_parts(name, view):
    result = result_of(name)
    for parts, scene in zip(parts_of(result, view), result.scenes(view=view), strict=True):
        shown = squeezed("".join(texts_of(scene.marks)))
        assert scene.caption
        for text in (parts.title, *parts.sentences):
            assert squeezed(text) in shown and text in scene.caption


def stacked(parts, width):
    """A second layout: each part under the one before, with the figure drawn for the width."""
    texts = [*parts.sentences, *parts.conclusions]
    blocks = [
        picture.paragraph(parts.title, width, 44),
        prose.sentences(list(map(plain, texts)) if parts.formulas else texts, width),
        *(listing.cropped(one, width, 10**6) for one in parts.listings),
        *(picture.paragraph(call, width, 28) for call in parts.stack or ()),
    ]
    return picture.column(blocks), parts.drawn(width, 900)


@pytest.mark.slow
@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", RUNS)
def test_the_parts_alone_can_be_stacked_on_a_phone_with_no_word_shrunk_or_lost(name, view):
    every = parts_of(result_of(name), view)
    for parts in every[:: len(every) // 6 + 1] if view == "steps" else every:
        words, figure = stacked(parts, PHONE)
        marks = list(words.marks())
        scene = Scene(PHONE, words.height, marks, "", "", Box(0, 0, PHONE, words.height))
        assert list(layout_faults(scene)) == [] and not words.texts_under(28)
        lines = [listing.text_of(line) for one in parts.listings for line in one.lines]
        sentences = [*parts.sentences, *parts.conclusions]
        sentences = map(plain, sentences) if parts.formulas else sentences
        wanted = "".join([parts.title, *sentences, *lines, *(parts.stack or ())])
        assert squeezed("".join(texts_of(marks))) == squeezed(wanted)
        assert bool(list(figure.marks())) == bool(parts.figure)


@pytest.mark.parametrize("view", ["levels", "steps"])
@pytest.mark.parametrize("name", ["chessboard", "hadamard", "fib.py"])
def test_a_figure_is_drawn_for_a_narrow_room_with_labels_that_can_be_read(name, view):
    figure = parts_of(result_of(name), view)[2].drawn(PHONE, 900)
    assert figure.width <= PHONE and texts_of(figure.marks()) and not figure.texts_under(20)


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("name", ["chessboard", "quicksort.py"])
def test_nothing_is_drawn_until_the_parts_are_laid_out(name, view, monkeypatch):
    result = result_of(name)
    monkeypatch.delattr(Picture, "__init__")
    assert parts_of(result, view)
    with pytest.raises(Exception, match=r"Picture\(\) takes no arguments"):
        result.scenes(view=view)


def stairs(n):
    return "|" if n == 0 else stairs(n - 1) + "_"


def shown_by(kind, **options):
    result = Host(plugins=[plugin(Algorithm("toy", lambda: stairs(2), kind=kind))]).run("toy")
    return [texts_of(scene.marks) for scene in result.scenes(**options)]


def word(text):
    return lambda width, height: picture.label(text)


class Argued(Kind):
    def rule_parts(self):
        return Parts(figure=word("split"), sentences=["First.", "Next.", "So."], numbered=2)

    def level_parts(self, depth):
        return Parts(figure=word(f"level {depth}"), sentences=["Deeper."], size=(900, 500))

    def level_order(self, deepest):
        return range(deepest, -1, -1)


def test_a_kind_may_give_a_figure_with_its_sentences():
    assert shown_by(Argued, view="rule") == [["split", "1", "First.", "2", "Next.", "So."]]
    assert shown_by(Argued, view="rule", caption=False) == [["split"]]
    assert shown_by(Argued, view="levels") == [[f"level {n}", "Deeper."] for n in (2, 1, 0)]
    assert shown_by(Argued, view="levels", caption=False, depth=1) == [["level 1"], ["level 0"]]
    idea = ["toy: the idea", "split", "1.", "First.", "2.", "Next.", "So.", "3"]
    assert idea in shown_by(Argued, view="lesson")


class Released(Kind):
    """Draws four views whole."""

    def rule_figure(self):
        return Frame(picture.label("rule"), apart=Apart(word("bare"), ["Why."]))

    def levels_figure(self, max_depth):
        return Frames(2, lambda at: Frame(picture.label(f"level {at}"), panel=picture.label("P")))

    def step_frame(self, step, heading, sentence, is_last):
        return Frame(picture.label(f"{heading}, last")) if is_last else None

    def tree_figure(self, max_depth):
        return Frame(picture.label(f"tree {max_depth}"))


def test_a_kind_that_draws_whole_views_is_still_honoured():
    assert shown_by(Released, view="rule") == [["rule"]]
    assert shown_by(Released, view="rule", caption=False) == [["bare"]]
    assert ["toy: the idea", "bare", "Why.", "3"] in shown_by(Released, view="lesson")
    assert shown_by(Released, view="levels", caption=False) == [["level 0"], ["level 1"]]
    assert shown_by(Released, view="levels", panels=True) == [["P", "P"]]
    assert shown_by(Released, view="tree", depth=1) == [["tree 1"]]
    *others, last = shown_by(Released, view="steps")
    assert last == ["Step 6 of 6, last"] and all("Call stack" in texts for texts in others)
