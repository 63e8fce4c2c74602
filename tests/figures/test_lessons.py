"""The argument of a lesson, and whether it can be read from the back of the room."""

import re
from functools import cache
from itertools import groupby

import numpy as np
import pytest

from dnc_gallery import Polygon, Text, cell, quad, recurrence, run
from dnc_gallery.scene.meanings import Prose
from dnc_gallery.testing import layout_faults
from support import BUNDLED, FIRST_LESSONS
from toys import TOYS, run_toy

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
TOPICS = ["problem", "smallest", "split", "likeness", "steps", "result", "order", "listing"]
TOPICS += ["induction", "recurrence", "solving", "question", "answer"]


@cache
def lesson(name, lang="en"):
    return run(name, lang=lang).scenes(view="lesson")


def texts(scene):
    marks = (mark for mark in scene.marks if mark not in (scene.heading, scene.number))
    return [mark.text for mark in marks if isinstance(mark, Text)]


def small_type(slides):
    """In points, on a slide of 13⅓ inches."""
    for slide in slides:
        for mark in slide.marks:
            if isinstance(mark, Text) and mark.size / 2 < (16 if mark.mono else 12) - 1e-3:
                yield slide.title, mark.text
        for meaning, _, scale, _ in slide.elements:
            if isinstance(meaning, Prose) and meaning.body and meaning.size * scale / 2 < 20 - 1e-3:
                yield slide.title, meaning.paragraphs


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted({*BUNDLED} - {*FIRST_LESSONS}))
def test_every_lesson_makes_the_whole_argument_in_order(name):
    found = [slide.parts.topic for slide in lesson(name) if slide.parts.topic in TOPICS]
    assert [topic for topic, _ in groupby(found)] == TOPICS
    assert not any("Check that" in slide.caption for slide in lesson(name))


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("name", BUNDLED)
def test_slides_are_legible_and_notes_add_to_them(name, lang):
    assert list(small_type(lesson(name, lang))) == []
    for slide in lesson(name, lang):
        say, ask, mistake = (
            re.split("[:：]", line, maxsplit=1)[1] for line in slide.notes.split("\n")
        )
        assert re.search("[?？]", ask) and mistake and say.strip() not in slide.caption
        assert "notes." not in slide.notes  # as a key that has no entry would be
        if lang == "zh":
            words = " ".join([slide.title, slide.caption, slide.notes])
            assert not re.search(
                r"[a-z]{2,} [a-z]{2,} [a-z]{2,}|[.,;][\u4e00-\u9fff]|\)\.\w", words
            )


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("chessboard", {"size": "2^60"}),
        ("chessboard", {"size": (10, 13)}),
        ("roundrobin", {"players": 13, "legs": 2, "shuffle": True, "seed": 1, "code": "cpp"}),
        ("roundrobin", {"names": ["W" * 100, "北京理工大学足球俱乐部", "i"]}),
        ("mergesort", {"size": 1}),
        ("mergesort", {"size": 300, "code": "cpp"}),
        ("quicksort", {"size": 40, "partition": "gap"}),
        ("select", {"size": 200}),
        ("strassen", {"size": 8}),
        ("hanoi", {"disks": 64}),
        ("karatsuba", {"size": 40, "code": "cpp"}),
        ("fft", {"size": 8}),
        ("partitions", {"number": 30}),
        ("closestpair", {"size": 100}),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_large_or_awkward_problem_shows_less_and_never_shrinks(name, options):
    slides = run(name, **options).scenes(view="lesson")
    assert list(small_type(slides)) == [] and len(slides) < 45
    assert [fault for slide in slides for fault in layout_faults(slide)] == []


@pytest.mark.sweep
@pytest.mark.parametrize("toy", TOYS)
def test_a_rule_alone_gets_a_legible_lesson_that_claims_no_proof(toy):
    slides = run_toy(TOYS[toy]).scenes(view="lesson")
    assert list(small_type(slides)) == []
    assert any("Basis: Check that" in slide.caption for slide in slides)


def test_the_chessboard_is_set_before_it_is_solved():
    problem, smallest, *_ = lesson("chessboard")
    shapes = [mark for mark in problem.marks if isinstance(mark, Polygon) and len(mark.points) == 6]
    assert len(shapes) == 4 and "2^k" in problem.caption and "21" not in texts(problem)
    assert {text for text in texts(smallest) if text.isdigit()} == {"1"}


def test_the_example_and_the_tree_follow_the_order_of_execution():
    told = [slide.caption for slide in lesson("chessboard") if slide.parts.is_step]
    firsts = [int(re.search(r"[Tt]iles? (\d+)", text)[1]) for text in told]
    assert firsts == [1, 2, 3, 4, 5, 6, 7, 12, 17]
    (order,) = [slide for slide in lesson("chessboard") if slide.parts.topic == "order"]
    words = texts(order)
    assert [words[at - 1] for at, text in enumerate(words) if text == "4×4"] == [
        "2",
        "23",
        "44",
        "65",
    ]


def exercise_of(name, **options):
    with run(name, **options).showing({"view": "lesson"}) as showing:
        return showing.text_stage.exercise()


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "options"),
    [
        *(("chessboard", {"order": order}) for order in ("reading", "hole-first", "br,bl,tr,tl")),
        ("chessboard", {"hole": (5, 1)}),
        *((name, {}) for name in ("roundrobin", "hilbert", "zorder", "bayer")),
    ],
)
def test_an_exercise_is_small_and_cannot_be_copied_from_the_example(name, options):
    exercise, example = exercise_of(name, **options), np.asarray(run(name, **options))
    answer = exercise.solved.grid.window(*exercise.window)
    assert answer.size <= 64
    assert np.mean(answer == example[: len(answer), : len(answer)]) < 0.3


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "taught", "stated"),
    [
        ("chessboard", {"order": "reading"}, "top left, top right, bottom left, bottom right"),
        ("chessboard", {"order": "bl,tr,br,tl"}, "bottom left, top right, bottom right, top left"),
        ("chessboard", {"order": "hole-first"}, "the one with the hole, then"),
        ("roundrobin", {"method": "doubling"}, "is copied diagonally"),
        ("roundrobin", {"method": "quadrants"}, "solve each quadrant"),
        ("strassen", {"products": "textbook"}, "M₁ = A₁₁(B₁₂ − B₂₂)"),
        ("strassen", {"products": "wikipedia"}, "M₁ = (A₁₁ + A₂₂)(B₁₁ + B₂₂)"),
        ("quadtree", {"tolerance": 79, "smallest": 1}, "differ by at most 79"),
        ("quadtree", {"tolerance": 0, "smallest": 2}, "no side over 2"),
        ("quicksort", {"partition": "gap"}, "fill the gap"),
        ("quicksort", {"partition": "scans"}, "Two scans"),
    ],
    ids=str,
)
def test_an_exercise_has_the_conventions_that_were_taught(name, taught, stated):
    options = exercise_of(name, **taught).solved.options
    assert {option: options[option] for option in taught} == taught
    slides = run(name, **taught).scenes(view="lesson")
    assert stated in " ".join(s.caption for s in slides if s.parts.topic == "question")


def test_an_exercise_counts_from_one_if_the_lesson_did():
    exercise, answer = run("chessboard", one_based=True).scenes(view="lesson")[-2:]
    assert "hole at (6, 10)" in exercise.caption
    assert "rows 1 to 8, columns 9 to 16" in exercise.caption
    assert "0" not in texts(exercise) + texts(answer)


@pytest.mark.slow
def test_a_guessed_exercise_changes_the_problem_and_not_a_convention():
    @recurrence
    def numbered(side):
        if side == 1:
            return cell(0)
        part, cells = numbered(side // 2), side * side // 4
        return quad(tl=part, tr=part + cells, bl=part + 2 * cells, br=part + 3 * cells)

    def digits(n, base):
        def written(n):
            return "" if n == 0 else written(n // base) + str(n % base)

        return written(n)

    for solve, kept, other in (
        (lambda first=1, size=4: numbered(size) + first, "first", "size"),
        (lambda base=2, n=45: digits(n, base), "base", "n"),
    ):
        with run_toy(solve).showing({"view": "lesson"}) as showing:
            taught, asked = showing.solved.options, showing.text_stage.exercise().solved.options
        assert asked[kept] == taught[kept] and asked[other] != taught[other]


def test_an_exercise_with_the_examples_own_answer_is_passed_over():
    def digits(n):
        return "" if n == 0 else digits(n // 10) + "*"

    result = run_toy(lambda n=1234, seed=0: digits(n + seed))
    with result.showing({"view": "lesson"}) as showing:
        assert showing.text_stage.exercise().solved.answer != result.value


@pytest.mark.slow
def test_the_textbooks_words():
    wanted = {
        "chessboard": [
            "棋盘边长",
            "共调用 85 次，使用 21 块骨牌",
            "用一个 L 型骨牌覆盖其余三个子棋盘的会合处",
        ],
        "roundrobin": ["选手人数", "填表次数"],
        "strassen": ["矩阵的阶", "两个 4 阶矩阵相乘", "只用 7 次 n/2 阶矩阵乘法"],
        "quicksort": ["元素个数", "主定理不适用于该递归式"],
        "hilbert": ["返回上一层，将子问题的解合并为原问题的解"],
    }
    for name, phrases in wanted.items():
        text = "".join(slide.caption for slide in lesson(name, "zh"))
        assert [phrase for phrase in phrases if phrase not in text] == []


def test_frames_are_picked_in_the_order_given(refused):
    steps = run("chessboard", view="steps")
    captions = [scene.caption for scene in steps.scenes()]
    for typed in ("10，2-4", "10 2 - 4", [10, "2..4"]):
        assert [s.caption for s in steps.scenes(frames=typed)] == [
            captions[n] for n in (9, 1, 2, 3)
        ]
    assert len(run("chessboard", size=4096).scenes(view="steps", frames="30-31")) == 2
    for typed, message in (
        ("2-99", "no frame 99"),
        ("7-2", "rising"),
        ("0", "from 1"),
        ("a", "2-7,10"),
    ):
        assert message in refused(f"run chessboard --view steps --frames {typed}")
    assert "choose one" in refused("run chessboard --view steps --frames 2 --frame 3")


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["chessboard", "quicksort"])
@pytest.mark.parametrize(
    ("view", "frame"), [("steps", 3), ("levels", 1), ("rule", 1), ("lesson", 6)]
)
def test_the_caption_can_be_left_out(name, view, frame):
    result = run(name, view=view, frame=frame)
    (usual,), (bare,) = result.scenes(), result.scenes(caption=False)
    opening = usual.caption[:12]
    assert opening in " ".join(texts(usual)) and opening not in " ".join(texts(bare))
    assert bare.caption == usual.caption


def test_an_offset_is_named_only_over_numbers():
    small, large = (texts(run("hilbert", size=size).scenes(view="rule")[0]) for size in (8, 64))
    assert {"+16", "0", "63"} <= set(small) and not re.search(r"\+|add", " ".join(large))


def test_the_faint_grid_lies_under_the_split_lines():
    (scene,) = run("chessboard").scenes(view="levels", frame=2)
    strokes = [mark.stroke for mark in scene.marks if isinstance(mark, Polygon)]
    assert "grid" in strokes and "grid" not in strokes[strokes.index("ink") :]


def test_a_blank_board_as_text_has_its_hole(dnc):
    rows = dnc("run chessboard --size 4 --hole 1,2 --view blank --format text").out.splitlines()[
        -4:
    ]
    assert ["".join(row.split()) for row in rows] == ["....", "..X.", "....", "...."]


def test_a_name_that_reads_from_the_right_keeps_its_place_in_a_caption():
    from fpdf.bidi import BidiParagraph

    (scene,) = run("roundrobin", names=["אב", "גד", "הו", "זח"]).scenes(view="rounds", frame=1)
    logical = re.findall("[א-ת]+", scene.caption)
    seen = re.findall("[א-ת]+", BidiParagraph(scene.caption).get_reordered_string())
    assert len(logical) == 4 and seen == [name[::-1] for name in logical]


def test_breaks_are_for_fixture_lists(dnc):
    assert "break" not in dnc("run roundrobin").err
    assert "8 breaks" in dnc("run roundrobin --view matches").err


def test_each_item_that_reads_from_the_right_keeps_its_place():
    from fpdf.bidi import BidiParagraph

    (scene,) = run("mergesort", items=["אב", "גד", "הו"]).scenes(view="steps", frame=2)
    for text in (text for text in texts(scene) if len(re.findall("[א-ת]+", text)) > 1):
        seen = BidiParagraph(text).get_reordered_string()
        assert [word[::-1] for word in re.findall("[א-ת]+", seen)] == ["אב", "גד", "הו"]


@pytest.mark.slow
def test_sentences_agree_with_their_figures():
    told = {name: " ".join(slide.caption for slide in lesson(name)) for name in BUNDLED}
    assert "so 97 follows. That gives 13 27" in told["mergesort"]
    assert "2^n − 1" in told["hanoi"] and "is alone" in told["quicksort"]
    stage = exercise_of("closestpair")
    assert sorted(stage.solved.details).index(tuple(stage.solved.answer["points"][0])) < 3
    assert sorted(stage.solved.details).index(tuple(stage.solved.answer["points"][1])) >= 3


@pytest.mark.parametrize(("items", "is_said"), [("3,1,3", True), ("3,1,2", False)])
@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("mergesort", "Of two equal items, the left one goes first."),
        ("select", "An item equal to m is on neither side."),
    ],
)
def test_a_task_speaks_of_equal_items_only_if_there_are_some(name, sentence, items, is_said):
    with run(name, items=items).showing({}) as showing:
        *others, last = showing.text_stage.lecture.task
    assert (last == sentence) == is_said and sentence not in others
