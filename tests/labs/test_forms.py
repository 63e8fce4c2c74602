"""A task's input, in its own order or the course's, under dnc judge and dnc test."""

import sys
from pathlib import Path

import pytest

from dnc_gallery import Host
from dnc_gallery.labs.cases import is_fit, size_of, smaller_cases
from dnc_gallery.labs.lab import Course, Lab, task_names
from dnc_gallery.marking.tokens import Tokens

ANSWERS = {
    "binarysearch": ("4 2 3 5 7 6", "-1\n"),
    "chessboard": ("2 1 0", "1 1\n0 1\n"),
    "closestpair": ("3 0 0 9 9 1.5 2", "2.5\n"),
    "fft": ("2 1 2 2 3 4", "3 10 8\n"),
    "hanoi": ("2", "1 1 2\n2 1 3\n1 2 3\n"),
    "inversions": ("0", "0\n"),
    "karatsuba": (f"-{10**70} 12", f"-{12 * 10**70}\n"),
    "maxsubarray": ("3 -4 -2 -9", "-2\n"),
    "mergesort": ("3\r\n9000000000 -1 5\r\n", "-1 5 9000000000\n"),
    "partitions": ("100 100", "190569292\n"),
    "permutations": ("2 7 8", "7 8\n8 7\n"),
    "quicksort": ("3 2 2 1", "1 2 2\n"),
    "roundrobin": ("2", "1 2\n2 1\n"),
    "select": ("3 9 4 6 2", "6\n"),
    "strassen": ("2 1 2 3 4 5 6 7 8", "19 22\n43 50\n"),
}


@pytest.mark.sweep
@pytest.mark.parametrize("name", task_names(Host()))
def test_judge_answers_each_task_even_past_the_labs_bounds(dnc, name):
    given, answer = ANSWERS[name]
    assert dnc(f"judge {name}", stdin=given) == (0, answer.encode(), "")


@pytest.mark.parametrize(
    ("name", "form", "given", "answer"),
    [
        ("select", r"{n} {k}\n{items}", "3 1\n9 4 6", "4\n"),
        ("select", r"{items}\n{k}", "9 4 6\n3", "9\n"),
        ("chessboard", r"1\n{k}\n{row1},{col1}", "1\n1\n1,2", "1 0\n1 1\n"),
        ("fft", r"{n} {m}\n{left}\n{right}", "1 2\n3\n4 5", "12 15\n"),
    ],
)
def test_judge_reads_the_courses_own_order(dnc, name, form, given, answer):
    assert dnc(f"judge {name} --input", form, stdin=given).out == answer


@pytest.mark.parametrize(
    ("name", "form", "given", "told"),
    [
        ("select", "{n} {rank} {items}", "", "fields are: n, items, k"),
        ("select", "{n} {items}", "", "lacks the field k"),
        ("select", "{items} {k}", "", "must give n before items"),
        ("select", "n k items", "", "put each field in braces"),
        ("select", "{n}{k} {items}", "", "put each field in braces"),
        ("chessboard", "{k} {side} {row} {col}", "", "side twice"),
        ("closestpair", "{points}", "", "must give n before points"),
        ("hanoi", "1 {n}", "2 3", "the input has '2' where --input has 1"),
        ("hanoi", "{n}", "60", "more than 67,108,864 cells"),
        ("select", "{n} {items} {k}", "3 1 2", "ends before items[2]"),
        ("select", "{n} {items} {k}", "2 1 x 1", "items[1] is 'x'"),
        ("ybt-1325", "{players}", "4", "name the algorithm, roundrobin"),
    ],
)
def test_a_bad_form_or_input_is_named(refused, name, form, given, told):
    assert told in refused(f"judge {name} --input", form, stdin=given)


@pytest.mark.parametrize("name", ANSWERS)
def test_a_case_reads_back_and_shrinks_only_to_fit_ones(name):
    lab = Lab(Host(), Course(name, seed=5))
    assert sum(lab.points.values()) == 100
    for case in lab.cases("small")[-3:] + lab.cases("edges")[:3]:
        assert lab.form.read(Tokens(lab.form.written(case))) == case
        for other in smaller_cases(lab.task, case):
            assert is_fit(lab.task, other) and size_of(other) < size_of(case)
            assert lab.form.read(Tokens(lab.form.written(other))) == other


def test_the_seed_alone_decides_the_data():
    one, same, other = (Lab(Host(), Course("fft", seed=seed)).cases("edges") for seed in (1, 1, 2))
    assert one == same != other


def tried(dnc, words, text, *more):
    Path("mine.py").write_text(text)
    return dnc(f"test {words}", *more, "--", sys.executable, "-S", "mine.py")


def test_a_program_is_tested_in_the_courses_order(dnc):
    text = "k = int(input().split()[1]); print(sorted(map(int, input().split()))[k - 1])"
    outcome = tried(dnc, "select --largest 2 --input", text, r"{n} {k}\n{items}")
    assert (outcome.status, outcome.out) == (0, "valid: all 8 inputs passed\n")


@pytest.mark.slow
def test_a_failing_input_is_shrunk(dnc):
    outcome = tried(dnc, "mergesort", "input(); print(*sorted(map(int, input().split()))[:5])")
    assert outcome.status == 1 and "Input:\n  6\n  0 0 0 0 0 0\n" in outcome.out


@pytest.mark.slow
def test_exact_holds_a_task_to_dncs_own_lines(dnc):
    text = "input(); print(*sorted(map(int, input().split())), sep='\\n')"
    assert tried(dnc, "mergesort --largest 2", text).status == 0
    assert "line 1 of the output" in tried(dnc, "mergesort --largest 2 --exact", text).out


def test_a_prompt_may_run_into_the_first_line_of_an_answer(dnc):
    moves = "Enter n: 1 1 2\n2 1 3\n1 2 3\n"
    assert dnc("verify hanoi - --disks 2", stdin=moves).status == 0


def test_a_verdict_gives_no_advice_on_the_options_of_verify():
    lab = Lab(Host(), Course("hanoi"))
    reason = lab.verdict(lab.pair({"n": 1}).input, "1 1 2").reason
    assert reason == "the tower ends on peg 2, not 3"


def test_a_course_that_counts_from_one_is_told_so():
    lab = Lab(Host(), Course("chessboard", form="{k} {row1} {col1}"))
    pair = lab.pair({"side": 2, "row": 0, "col": 1})
    assert (pair.input, pair.answer) == ("1 1 2\n", "1 0\n1 1\n")
    assert "the hole is at (2, 1), but (1, 2) was set" in lab.verdict(pair.input, "1 1\n0 1").reason


@pytest.mark.slow
def test_a_program_with_one_answer_ignores_its_input(dnc):
    assert tried(dnc, "partitions", "print(11)").out.startswith("ignores its input")
