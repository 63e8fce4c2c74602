"""A lesson that is cut, its titles, a plugin's own slides, and how much its figures fill."""

import re
from functools import cache
from itertools import pairwise
from statistics import median

import pytest

from dnc_gallery import (
    Algorithm,
    BadInput,
    Host,
    Lecture,
    Phrasebook,
    Polygon,
    RunFailed,
    Slide,
    Text,
    hookimpl,
    lettering,
    picture,
    run,
    solve_recurrence,
)
from dnc_gallery.scene.framing import ROOM
from dnc_gallery.testing import layout_faults
from support import BUNDLED
from toys import TOYS, run_toy

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
PARTS = ["problem", "smallest", "idea", "example", "code", "proof", "cost", "exercise"]
SAMPLE = ["binarysearch", "chessboard", "mergesort"]
EVERY = [n if n in SAMPLE else pytest.param(n, marks=pytest.mark.thorough) for n in BUNDLED]


@cache
def lesson(name, **options):
    return run(name).scenes(view="lesson", **options)


def topics(slides):
    return [slide.parts.topic for slide in slides]


def steps(slides):
    return [slide for slide in slides if slide.parts.is_step]


@pytest.mark.sweep
@pytest.mark.parametrize("name", EVERY)
def test_a_cut_lesson_uses_its_slides_and_keeps_the_argument(name):
    whole, least = lesson(name), len(lesson(name, slides=1))
    assert least <= 5
    for most in (5, 10, 15):
        slides = lesson(name, slides=most)
        assert min(most, len(whole)) - 1 <= len(slides) <= most
        parts = [slide.parts.part for slide in slides]
        assert parts == sorted(parts, key=PARTS.index)
        assert {s.parts.part for s in lesson(name, slides=1)} <= set(parts)
        exercise = [slide.parts.is_answer for slide in slides if slide.parts.part == "exercise"]
        assert not exercise or (exercise[0], exercise[-1]) == (False, True)
        if told := steps(slides):  # it ends in the first call, or in its last call
            assert len(told[-1].parts.stack) <= max(2, len(steps(whole)[-1].parts.stack))
            assert "goes on" not in told[-1].caption


def test_the_problem_the_idea_and_the_solved_cost_outlast_any_limit():
    slides = lesson("mergesort", slides=1)
    assert topics(slides) == ["problem", "split", "summary"]
    assert "2T(n/2) + Θ(n)" in slides[-1].caption and "Θ(n log n)" in slides[-1].title


def test_the_solved_board_is_told_in_a_sentence():
    slides = run("chessboard", size=4, hole=(1, 2)).scenes(view="lesson", parts="example", slides=1)
    assert slides[0].caption.endswith("the hole at (1, 2) is covered once. That takes 5 tiles.")


@pytest.mark.slow
def test_brief_is_ten_slides_unless_fewer_are_asked_for():
    assert topics(lesson("mergesort", brief=True)) == topics(lesson("mergesort", slides=10))
    assert len(lesson("mergesort", brief=True, slides=20)) == 10
    assert len(lesson("mergesort", brief=True, slides=6)) == 6


def test_code_that_was_asked_for_comes_before_the_steps():
    assert "listing" not in topics(lesson("mergesort", slides=6))
    assert "listing" in topics(lesson("mergesort", slides=6, code="python"))


def test_a_coarse_example_says_what_it_passes_over():
    told = steps(run("mergesort", items="5,2,7,4").scenes(view="lesson", parts="example", slides=4))
    assert [slide.title for slide in told] == [
        "Split [5, 2, 7, 4]",
        "Sort [5, 2] by recursion",
        "Sort [7, 4] by recursion",
        "Merge [2, 5] and [4, 7]",
    ]
    assert told[-1].caption.startswith("The loop has run") and "2 4 5 7" in told[-1].caption
    last = lesson("chessboard", parts="example", slides=3)[-1]
    assert last.caption.startswith("The 2 calls in between") and "17 to 21" in last.caption


def test_a_short_search_spends_its_steps_on_the_comparisons():
    told = lesson("binarysearch", parts="example", slides=4)
    assert [slide.caption[:7] for slide in told] == ["47 > 42", "47 < 68", "47 < 53", "47 = 47"]


def test_a_search_that_is_not_opened_shows_where_it_ended():
    last = lesson("binarysearch", parts="example", slides=2)[-1]
    marked = [m.name for m in last.marks if isinstance(m, Polygon) and m.fill == "depth1"]
    assert last.caption.startswith("By recursion") and set(marked) == {"47"}


def test_parts_are_kept_in_the_lessons_order(refused):
    slides = lesson("chessboard", parts="Cost，idea")
    assert list(dict.fromkeys(slide.parts.part for slide in slides)) == ["idea", "cost"]
    assert "'example'" in refused("run chessboard --view lesson --parts exmaple")
    assert "--slides" in refused("run chessboard --view lesson --slides 0")
    with pytest.raises(BadInput, match="no slides in the parts idea"):
        run("mergesort", items=[1]).scenes(view="lesson", parts="idea")


def test_no_code_means_no_listing_and_no_stack(refused):
    slides = lesson("mergesort", code="none", slides=10)
    (step,) = run("mergesort").scenes(view="steps", code="none", frame=5)
    for slide in [*slides, step]:
        assert not slide.parts.listings and slide.parts.stack is None
    assert step.parts.sentences and step.parts.title.startswith("Step 4")
    assert "nothing to show" in refused("run mergesort --view code --code none")


@pytest.mark.parametrize("name", EVERY)
def test_no_title_is_cut_short_or_the_same_as_the_one_before(name):
    slides = lesson(name)
    assert [a.title for a, b in pairwise(slides) if a.title == b.title] == []
    assert [slide.title for slide in slides if slide.heading.text != slide.title] == []
    assert not any(re.search(r"Example|\d of \d+\)", slide.title) for slide in steps(slides))


@pytest.mark.parametrize("toy", list(TOYS)[::3])
def test_a_rule_without_words_has_titles_of_its_own(toy):
    told = steps(run_toy(TOYS[toy]).scenes(view="lesson", parts="example", slides=12))
    assert len({slide.title for slide in told}) > len(told) / 2


def test_a_title_names_the_corner_that_its_step_fills():
    told = lesson("hadamard", parts="example", slides=4)
    corners = {"top left": "(0, 0)", "top right": "(0, 4)", "bottom left": "(4, 0)"}
    corners["bottom right"] = "(4, 4)"
    for slide, (corner, at) in zip(told, corners.items(), strict=True):
        assert f"{corner} 4 × 4" in slide.title and re.findall(r"\(.*?\)", slide.caption)[-1] == at


def share_filled(slide):
    """How much of a slide's body lies within the box round its figure."""
    words = {
        at
        for meaning, _, _, span in slide.elements
        if getattr(meaning, "body", False) or getattr(meaning, "name", "") == "Call stack"
        for at in span
    }
    points = []
    for at, mark in enumerate(slide.marks):
        if at in words or mark in (slide.heading, slide.number):
            continue
        if isinstance(mark, Polygon):
            points += mark.points
        elif isinstance(mark, Text) and mark.text != slide.parts.so_far:
            width = lettering.text_width(mark.text) * mark.size
            left = mark.x - width * {"start": 0, "middle": 0.5, "end": 1}[mark.anchor]
            points += [(left, mark.y), (left + width, mark.y)]
    xs, ys = zip(*points, strict=True)
    return (max(xs) - min(xs)) * (max(ys) - min(ys)) / (ROOM[0] * ROOM[1])


@pytest.mark.parametrize("name", EVERY)
def test_the_figures_of_the_example_fill_their_slides(name):
    if slides := [s for s in lesson(name) if s.parts.topic in ("steps", "result")]:
        assert median(map(share_filled, slides)) > 0.3


def test_a_flat_figure_has_the_whole_width():
    assert min(map(share_filled, steps(lesson("binarysearch")))) > 0.35


WORDS = """
[lesson.slides.why.title]
en = "Why {n} halves"
[lesson.slides.why.text]
en = ["First.", "Then {more}."]
[lesson.slides.why.conclusion]
en = "So it ends."
[lesson.slides.why.ask]
en = "Does it?"
"""


def with_slides(tmp_path, own, without=(), **options):
    def halve(n):
        return 0 if n < 2 else 1 + halve(n // 2)

    (tmp_path / "words.toml").write_text(WORDS)
    algorithm = Algorithm(
        "halve",
        lambda n=8: halve(n),
        words=Phrasebook(tmp_path / "words.toml"),
        lecture=lambda stage: Lecture(slides=lambda: own, without=without),
    )

    class Plugin:
        @hookimpl
        def dnc_algorithms(self):
            return [algorithm]

    return Host(plugins=[Plugin()]).run("halve").scenes(view="lesson", **options)


def test_a_plugin_adds_slides_and_replaces_general_ones(tmp_path):
    why = Slide(
        "idea", "why", lambda w, h: picture.swatch("ink"), fields={"more": 2}, before="split"
    )
    aside = Slide("proof", "aside", title="An aside", sentences=["So."], matters="little")
    slides = with_slides(tmp_path, [aside, why], ["proof", "likeness"], parts="idea,proof")
    assert topics(slides) == ["why", "split", "aside"]
    assert (slides[0].title, slides[0].caption) == ("Why 8 halves", "First. Then 2.")
    assert slides[0].parts.conclusions == ["So it ends."] and "Ask: Does it?" in slides[0].notes
    assert topics(with_slides(tmp_path, [aside, why], slides=4))[:3] == ["problem", "why", "split"]


def test_a_slide_that_is_cut_is_never_drawn(tmp_path):
    never = Slide("idea", "why", lambda w, h: 1 / 0, fields={"more": 2}, matters="little")
    assert len(with_slides(tmp_path, [never], slides=5)) == 5


@pytest.mark.parametrize("slide", [Slide("ideas", "why"), Slide("idea", "why", before="tree")])
def test_a_misspelt_place_for_a_slide_is_an_error(tmp_path, slide):
    with pytest.raises(RunFailed, match="none of"):
        with_slides(tmp_path, [slide])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("recurrence", "bases", "said"),
    [
        ("T(n) = 7T(n/2) + n^2", [], "case 1"),
        ("T(n) = T(n/3) + T(2n/3) + n", [], "Θ(n log n)"),
        ("T(n) = 2T(sqrt(n)) + log n", [], "Θ(log n log log n)"),
        ("T(n) = aT(n/b) + n^d", [], "Case 3"),
        ("T(n) = 2/n sum(T(k), k, 0, n-1) + n", [], "Θ(n log n)"),
        ("T(n) = 2T(n-1) - T(n-2)", ["T(0) = 0", "T(1) = 1"], "T(n) = n."),
    ],
)
def test_a_recurrence_is_a_worked_example(recurrence, bases, said):
    result = solve_recurrence(recurrence, base=bases)
    slides = result.scenes(view="lesson")
    assert 2 <= len(slides) <= 3 and said in slides[-1].caption
    assert all(slide.notes and not list(layout_faults(slide)) for slide in slides)
    assert set(topics(result.scenes(view="lesson", slides=1))) == {"solving"}
