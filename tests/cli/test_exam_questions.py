"""The settings of trace and choice, and what an outside plugin gets of them."""

import re
from pathlib import Path

import pytest

from dnc_gallery import Host
from dnc_gallery.documents.exam.model import Cells, Drawn
from dnc_gallery.documents.exam.papers import set_questions
from dnc_gallery.reading.blocks import Code
from dnc_gallery.scene.words import Words
from exam_pages import numbers, paper_and_key

PLUGIN = """
import random
from pathlib import Path
from dnc_gallery import Algorithm, Phrasebook, hookimpl
from dnc_gallery.toolkit import Choice, Exam, Worked, cells_of

def total(items):
    if len(items) == 1:
        return items[0]
    return total(items[: len(items) // 2]) + total(items[len(items) // 2 :])

def solve(seed: int = 0):
    '''Add up the numbers.'''
    return total(random.Random(seed).sample(range(10, 100), 5))

def state(stage, chance):
    answer = stage.solved.answer
    wrong = {"too-few": answer - 1, "It doubles.": answer * 2, "same": answer, "zero": 0}
    return Choice(["The sum?"], str(answer), {name: str(n) for name, n in wrong.items()})

EXAM = Exam(
    is_fair=lambda stage: stage.solved.answer % 5 == 0,
    worked=lambda stage: Worked(["one", "two"], [1, 3], answer=[cells_of([[stage.solved.answer]])]),
    state=state,
)

@hookimpl
def dnc_algorithms():
    words = Phrasebook(Path(__file__).with_name("words.toml"))
    return [
        Algorithm("bare", solve),
        Algorithm("tiny", lambda: total([1, 2])),
        Algorithm("stated", solve, recurrence="T(n) = 2T(n/2) + n"),
        Algorithm("bounded", solve, recurrence="T(n) <= 2T(n/2) + n"),
        Algorithm("own", solve, exam=EXAM, words=words),
    ]
"""
WORDS = """
[choice.mistake.zero]
en = "It forgets."
[choice.idea.short]
question.en = "Why?"
right.en = "Because"
wrong.en = ["No", "Never"]
"""


@pytest.fixture
def mine(dnc):
    Path("mine.py").write_text(PLUGIN)
    Path("words.toml").write_text(WORDS)
    host = Host(files=["mine.py"])
    return lambda entry: [one for (one,) in set_questions(host, [entry], 3, Words(), 1)]


def test_an_outside_rule_is_listed_and_has_a_scheme(mine):
    for question in mine("bare"):
        assert any(isinstance(part, Code) and "def total" in part.text for part in question.body)
        assert not any(isinstance(part, Drawn) for part in [*question.body, *question.key])
        paper, key = paper_and_key(question)
        (items,) = paper.table
        sums = sum(items[:2]), sum(items[2:]), sum(items)
        assert len(question.scheme) >= 3 and set(sums) <= set(numbers(key.words))


def test_an_outside_rule_is_asked_which_call_comes_when(mine):
    def calls(items):
        half = len(items) // 2
        return [items, *calls(items[:half]), *calls(items[half:])] if half else [items]

    for question in mine("bare:type=choice"):
        paper, key = paper_and_key(question)
        due = calls(paper.table[0])[paper.find(r"Which is call (\d+)")[0] - 1]
        right = ["ABCD"[at] for at, option in enumerate(paper.options) if numbers(option) == due]
        assert right == re.findall(r"Answer: (.)", key.words)


def test_without_words_for_n_a_question_on_cost_gives_the_recurrence(mine):
    paper, key = paper_and_key(mine("stated:type=choice:about=cost")[0])
    assert "T(n) = 2T(n/2) + n" in paper.words and ". Θ(n log n)" in key.words


def test_a_plugin_says_what_is_fair_and_how_it_is_marked(mine):
    for question in mine("own"):
        (table,) = question.key
        assert isinstance(table, Cells) and int(table.rows[0][0]) % 5 == 0
        assert question.scheme == [("one", 1), ("two", 3)]
    whys = paper_and_key(mine("own:type=choice:about=state")[0])[1].words
    assert all(why in whys for why in ("one step too soon", "It doubles.", "It forgets."))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("bare:type=choice:about=cost", "states no recurrence that gives a Θ"),
        ("bounded:type=choice:about=cost", "states no recurrence that gives a Θ"),
        ("bare:type=choice:about=idea", "no entry choice.idea"),
        ("tiny:type=choice", "no idea in its words and no recurrence"),
        ("own:type=choice:about=idea", "choice.idea.short needs a question"),
        ("hanoi:type=choice:about=state:disks=2", "three different wrong states"),
        ("hanoi:type=choice:about=colour", "cost, state or idea"),
        ("hanoi:type=choice:about", "cost, state or idea"),
        ("hanoi:about=cost", "about"),
        ("hanoi:case=1", "case= is for a recurrence"),
        ("recurrence:case=4", "1, 2 or 3"),
        ("recurrence recurrence:case", "1, 2 or 3"),
        ("recurrence:type=choice:about=idea", "only on its cost"),
        ("mergesort:type=choice:about=state:size=100", "no room for its data"),
    ],
)
def test_a_question_that_cannot_be_set_is_refused(mine, refused, entry, message):
    assert message in refused(f"--plugin mine.py exam {entry} --seed 1")


@pytest.mark.slow
def test_the_lecturer_is_told_if_their_own_data_is_too_easy(dnc):
    assert "may be easier" in dnc("exam quicksort:items=1,2,3,4,5,6 --seed 1 -o a.pdf").err
    assert "may be easier" not in dnc("exam quicksort:size=6 --seed 1 -o a.pdf").err
