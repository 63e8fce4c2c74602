"""An error message or a sentence is no answer, even if it holds the answer's numbers."""

from pathlib import Path

import pytest

VALID, WRONG, UNREADABLE = 0, 1, 2
# Each problem is so small that a few numbers are its whole answer.
PROBLEMS = [
    ("roundrobin", "--players 2", "1-2"),
    ("roundrobin", "--players 2", "2 1"),
    ("roundrobin", "", "1-2"),
    ("hanoi", "--disks 1", "1 3"),
    ("chessboard", "--size 2", "0 1 1 1"),
    ("mergesort", "--items 3,1,2", "1, 2, 3"),
    ("quicksort", "--items 3,1,2", "1 2 3"),
    ("inversions", "--items 5,2,4,2,9", "4"),
    ("select", "--items 9,4,6 --rank 2", "6"),
    ("karatsuba", "", "10792736"),
    ("partitions", "", "11"),
    ("binarysearch", "--items 1,3,7 --target 7", "2"),
    ("maxsubarray", "--items=-2,5,-1,5,-7", "9"),
    ("closestpair", "--points 0,0;9,9;3,4", "5"),
    ("fft", "--left 1,2 --right 3,4", "3 10 8"),
    ("permutations", "--items 4", "4"),
    ("strassen", "--left a.csv --right b.csv", "6"),
]
NO_ANSWERS = [
    "Error: {}",
    "ValueError: invalid result {}",
    'Traceback (most recent call last):\n  File "a.py", line {}\nRecursionError',
    "Exception in thread main\n\tat Main.run(Main.java:{})",
    "错误：{}",
    "输入有误，结果为 {}",
    "Please see page {}",
    "I was ill for {} days",
    "{} students were away",
    "I got no result after {} hours",
    "我和同学看到了第 7 章，页码是 {} 左右",
    "Student ID: {}",
    "Homework {}",
    "I do not know the answer to question {}",
    "Please enter a count below {}",
    "老师好，我的学号是{}",
]
ANSWERS = [
    "{}",
    "Result: {}",
    "结果：{}",
    "Enter the input: {}",
    "Bad value, try again\n{}\nAborted",
]


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "options", "answer"), PROBLEMS)
def test_the_answers_numbers_in_other_words(verify, name, options, answer):
    Path("a.csv").write_text("2")
    Path("b.csv").write_text("3")
    for form in NO_ANSWERS:
        outcome = verify(name, form.format(answer), options)
        assert outcome.out.split(": ")[1] == "unreadable", (form, outcome.out)
    for form in ANSWERS if name not in ("roundrobin", "hanoi") else ANSWERS[::4]:
        outcome = verify(name, form.format(answer), options)
        assert outcome.status == VALID, (form, outcome.out)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "options", "text", "status"),
    [
        *(
            ("roundrobin", "--players 2", text, UNREADABLE)
            for text in (
                "Name: Li",
                "well-known",
                "10:30",
                "作业：未完成",
                "老师与同学",
                "pages 1-2",
            )
        ),
        *(
            ("roundrobin", "--players 2", text, VALID)
            for text in (
                "Ash vs Elm",
                "Day 1: Ash-Elm",
                "(1, 2)",
                "A-B",
                "选手1对选手2",
                "1 2\n2 1",
            )
        ),
        *(
            ("binarysearch", "--items 1,3,7 --target 4", text, UNREADABLE)
            for text in (
                "sh: a.out: command not found",
                "I was not in class",
                "我没有做完",
                "编译失败",
            )
        ),
        *(
            ("binarysearch", "--items 1,3,7 --target 4", text, VALID)
            for text in (
                "4 is not in the list",
                "None",
                "查找失败",
                "数组中没有该元素",
                "Not found",
            )
        ),
        ("binarysearch", "--items 1,3,7 --target 7", "This is my 3rd try", UNREADABLE),
        ("binarysearch", "--items 1,3,7 --target 7", "7 is the 3rd element", VALID),
        ("chessboard", "--size 2", "Error at 0 1 1 1", UNREADABLE),
        ("chessboard", "--size 2", "no no no way", UNREADABLE),
        ("binarysearch", "--items 1,3,7 --target 4", "Sorry, cannot find 4", VALID),
        ("maxsubarray", "--items=-2,5,-1,5,-7", "最大值为9", VALID),
        ("maxsubarray", "--items=-2,5,-1,5,-7", "best 9", VALID),
        ("maxsubarray", "--items=-2,5,-1,5,-7", "我和他有9本书", UNREADABLE),
        ("select", "--items 9,4,6 --rank 2", "The number is 6", VALID),
        ("select", "--items 9,4,6 --rank 2", "The number is 9", WRONG),
        ("chessboard", "--size 1", "Killed", UNREADABLE),
        ("chessboard", "--size 2", "0 1\n1 1\nSegmentation fault", VALID),
        ("chessboard", "--size 2", "0 1\n1 2\nSegmentation fault", WRONG),
        ("hanoi", "--disks 1", "Move disk 1 from A to C", VALID),
        ("partitions", "", "There are 11 different ways.", VALID),
        ("partitions", "", "There are 12 different ways.", WRONG),
        ("partitions", "", "11请按任意键继续. . .", VALID),
        ("mergesort", "--items 3,1,2", "The sorted array is 1 2 3", VALID),
        ("mergesort", "--items 3,1,2", "1 2 3 Press any key to continue", VALID),
        ("fft", "--left 1,2 --right 3,4", "3 10 8\nmax error: 1e-15", VALID),
    ],
)
def test_words_that_are_an_answer_and_words_that_are_not(verify, name, options, text, status):
    outcome = verify(name, text, options)
    assert outcome.status == status, outcome.out
