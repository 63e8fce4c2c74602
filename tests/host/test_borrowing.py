"""A plugin may use another's drawing or checker, and need not take its words too."""

from pathlib import Path

import pytest

from dnc_gallery import Algorithm, Host, Phrasebook, Words, run
from dnc_gallery.marking.verdicts import Marker
from support import BUNDLED, bundled
from toys import plugin


def borrower(name, **more):
    (lender,) = bundled(name).dnc_algorithms()
    drawing = type("Mine", (lender.drawing,), {})
    return Host(plugins=[plugin(Algorithm("mine", lender.solve, drawing=drawing, **more))])


def told(result):
    with result.showing({}) as showing:
        drawing = showing.text_stage.drawing
        return drawing.summary(), drawing.problem(), drawing.base_case(), drawing.rule_notes()


def has_own_drawing(name):
    return not bundled(name).dnc_algorithms()[0].drawing.__module__.startswith("dnc_gallery.")


@pytest.mark.sweep
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("name", list(filter(has_own_drawing, BUNDLED)))
def test_a_borrowed_drawing_says_what_it_says_at_home(name, lang):
    assert told(borrower(name).run("mine", lang=lang)) == told(run(name, lang=lang))


def test_a_borrowed_drawing_words_the_steps_but_brings_no_lesson():
    mine, theirs = borrower("quadtree").run("mine"), run("quadtree")
    assert mine.render("text", view="steps") == theirs.render("text", view="steps")
    with mine.showing({}) as borrowing, theirs.showing({}) as lending:
        assert lending.text_stage.lecture.claim and not borrowing.text_stage.lecture.claim


def test_the_borrowers_own_words_come_first():
    Path("mine.toml").write_text('summary.hole.en = "Mine"\nlesson.idea.quadrants.en = ["Cut."]')
    summary, _, _, idea = told(borrower("chessboard", words=Phrasebook("mine.toml")).run("mine"))
    assert (summary, idea) == ("Mine", ["Cut."])


@pytest.mark.parametrize("lang", ["en", "zh"])
def test_a_borrowed_checker_gives_its_own_verdict(lang):
    (lender,) = bundled("chessboard").dnc_algorithms()
    answer, problem = "0 2 3 3\n2 2 1 3\n4 1 1 5\n4 4 5 4\n", {"size": None, "hole": None}
    borrowed, at_home = (
        Marker(lender.checker, say).verdict(answer, problem).in_full(say)
        for say in (Words(lang), Words(lang, lender.translations))
    )
    assert borrowed == at_home and "(2, 3)" in borrowed
