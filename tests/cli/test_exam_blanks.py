"""An exam's listing with blanks, put together again from its key."""

import re
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from dnc_gallery import Algorithm, BadInput, Host, Notice, Program, Words, run
from dnc_gallery.documents.exam.model import Blanked
from dnc_gallery.documents.exam.papers import set_questions
from dnc_gallery.reading.blocks import Paragraph, text_of
from dnc_gallery.scene.lettering import columns
from support import BUNDLED, CPP_LISTINGS, ROOT, bundled, output_of
from toys import plugin

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
EACH = pytest.mark.parametrize("case", CPP_LISTINGS)


@cache
def variants(case, count=2, lang="en", seed=1):
    papers = set_questions(Host(), [f"{case}:type=blanks"], count, Words(lang), seed)
    return [question for (question,) in papers]


def listing_of(question):
    (listing,) = [part for part in question.body if isinstance(part, Blanked)]
    return listing.lines


def answers(question):
    parts = [part for part in question.key if isinstance(part, Paragraph)]
    return {int(part.marker.strip("()")): text_of(part.inlines) for part in parts}


def filled(question, texts):
    return "\n".join("".join(texts.get(p, p) for p in line) for line in listing_of(question))


def tokens(code):
    return " ".join(["", *re.findall(r"\w+|[<>=!]=|\.\.|\S", code), ""])


def test_every_bundled_listing_is_tried():
    with_cpp = {name for name in BUNDLED if bundled(name).dnc_algorithms()[0].cpp}
    assert {case.partition(":")[0] for case in CPP_LISTINGS} == with_cpp


@pytest.mark.sweep
@EACH
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_the_key_put_back_gives_the_program_that_is_compiled(case, lang):
    name, *settings = case.split(":")
    pairs = (setting.partition("=") for setting in settings)
    result = run(name, **{option: value or True for option, _, value in pairs})
    program = result.render("text", view="code", code="cpp", lang=lang).decode()
    assert "//?" not in program
    for question in variants(case, lang=lang):
        numbers = [p for line in listing_of(question) for p in line if isinstance(p, int)]
        assert numbers == [*answers(question)] == [1, 2, 3, 4, 5][: len(numbers)]
        assert len(numbers) == len(question.scheme) == question.marks / 2 >= 3
        whole, rest = filled(question, answers(question)), program
        assert max(map(columns, whole.splitlines())) <= 80
        for paragraph in whole.split("\n\n"):
            _, found, rest = rest.partition(f"\n{paragraph}\n")
            assert found, paragraph
            rest = "\n" + rest


@pytest.mark.sweep
@EACH
def test_no_line_or_comment_gives_an_answer_away(case):
    for question in variants(case, 6):
        paper = tokens(filled(question, dict.fromkeys(answers(question), "?")))
        assert [text for text in answers(question).values() if tokens(text) in paper] == []


@pytest.mark.thorough
@EACH
def test_the_papers_listing_declares_all_that_it_uses(case):
    """It compiles alone, once it has the prototypes of the functions that it defines."""
    question = variants(case)[0]
    code = filled(question, answers(question))
    heads = re.findall(r"(?m)^\w[^;{}()\n]*\([^;{}]*\) \{", code)
    ahead = "".join(head.replace(" {", ";") for head in heads)
    code = code.replace(heads[0], ahead + heads[0], 1)
    library = "".join(f"#include <{name}>\n" for name in ("algorithm", "complex", "iostream"))
    Path("a.cpp").write_text(f"{library}#include <vector>\nusing namespace std;\n{code}", "utf-8")
    output_of("g++", "-std=c++11", "-fsyntax-only", "a.cpp")


@pytest.mark.sweep
@EACH
def test_two_variants_leave_out_as_many_and_not_the_same(case):
    one, other = map(answers, variants(case))
    assert len(one) == len(other) and one != other


@pytest.mark.parametrize("seed", range(3))
def test_the_chessboards_variants_each_have_one_blank_of_each_sort(seed):
    sorts = r"size .*", r"dr .* && dc .*", r"tr.*, dr, dc, s", r"board\[.*", r"tr[^d]*, s"
    sets = [{*answers(question).values()} for question in variants("chessboard", 3, seed=seed)]
    for texts in sets:
        assert [sum(bool(re.fullmatch(sort, t)) for t in texts) for sort in sorts] == [1] * 5
    assert not sets[0] & sets[1]
    assert all(len(one & other) <= 1 for one, other in combinations(sets, 2))


def test_the_loop_is_not_there_to_give_binary_search_away():
    question = variants("binarysearch")[0]
    assert "while" not in filled(question, answers(question))


def test_too_few_variants_and_a_second_question_are_noticed():
    with pytest.warns(Notice, match="recursion"):
        set_questions(Host(), ["recursion:type=blanks"], 3, Words(), 1)
    with pytest.warns(Notice, match="each listing may show the other's answers"):
        set_questions(Host(), ["hanoi:type=blanks"] * 2, 1, Words(), 1)


def halve(n):
    return n and halve(n // 2)


def own_question(source):
    Path("own.cpp").write_text(source, "utf-8-sig", newline="\r\n")
    own = Algorithm("own", lambda n=9: halve(n), cpp=lambda stage: Program(Path("own.cpp"), "f"))
    return set_questions(Host(plugins=[plugin(own)]), ["own:type=blanks"], 1, Words(), 1)[0][0]


def test_the_manuals_marks_work_in_any_plugin():
    manual = (ROOT / "docs" / "api-exams.md").read_text("utf-8")
    source = re.search(r"(?s)```cpp\n(.*?)```", manual)[1]
    question = own_question(source)
    assert (
        filled(question, answers(question)) == re.sub(r" *//: show.*\n| //[:?].*", "", source)[:-1]
    )


def test_a_line_may_have_two_blanks():
    question = own_question("//: show\nf(a || b, c); //: call //? 2: c //? 1: a || b\nd; //? 3: d")
    assert listing_of(question) == [["f(", 1, ", ", 2, ");"], ["", 3, ";"]]
    assert answers(question) == {1: "a || b", 2: "c", 3: "d"}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("f(n);", "marks nothing that may be left out"),
        ("//: hide\nf(n); //? 1: n", "marks nothing that may be left out"),
        ("f(n); //? 1: n\ng(m); //? 1: m", "make 1 group\\. .* from 3 to 5"),
        ("\n".join(f"f(n); //? {group}: n" for group in range(6)), "make 6 groups"),
        ("f(n); // m //? 1: m", "marks 'm' as a blank in the line 'f\\(n\\);'"),
        ("f(n, n); //? 1: n", "exactly once"),
        ("f(n + 1); //? 1: n + 1 //? 2: 1", "clear of any other blank"),
    ],
)
def test_marks_that_make_no_question_are_refused(source, message):
    with pytest.raises(BadInput, match=message):
        own_question(f"//: show\n{source}")


def test_an_algorithm_without_cpp_is_refused(refused):
    assert "hilbert has no listing in C++" in refused("exam hilbert:type=blanks")
