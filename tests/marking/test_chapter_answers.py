"""The chapter's algorithms can be verified too."""

from itertools import permutations

import pytest

from dnc_gallery import Host, run

CHECKED = [a.name for a in Host().algorithms() if a.checker and a.checker.needs_run]
VALID, WRONG, UNREADABLE = 0, 1, 2
RUN = "--items=-2,5,-1,5,-7"
SORT = "--items 5,2,4,2"
EXAM = "--items 49,38,65,97,76,13,27,49 --partition gap"
GAP = ["27 38 13 49 76 97 65 49", "13 27 38 49 76 97 65 49", "13 27 38 49 49 65 76 97"]
POINTS = "--points 0,0;9,9;3,4;20,0;23,4"


def test_all_thirteen_have_a_checker():
    assert len(CHECKED) == 13


@pytest.mark.sweep
@pytest.mark.parametrize("name", CHECKED)
def test_our_own_answer_is_valid_and_another_problems_is_wrong(verify, name):
    def options(seed):
        return {"seed": seed} if name in ("hanoi", "partitions") else {"size": 5, "seed": seed}

    def flags(seed):
        return " ".join(f"--{key} {value}" for key, value in options(seed).items())

    results = [run(name, **options(seed)) for seed in range(6)]
    for seed, result in enumerate(results):
        for format in ("text", "csv", "json", "xlsx"):
            outcome = verify(name, result.render(format), f"{flags(seed)} --exact")
            assert outcome.status == VALID, (format, outcome.out)
        if result.value != results[0].value:
            assert verify(name, result.render("text"), flags(0)).status != VALID


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "options", "text", "status", "message"),
    [
        ("hanoi", "--disks 2", "A->B\nA->C\nB->C", VALID, "3 moves between the pegs a, b and c"),
        ("hanoi", "--disks 2", "3\n1 2\n1 3\n2 3", VALID, ""),
        ("hanoi", "--disks 2", "[(0, 1), (0, 2), (1, 2)]", VALID, ""),
        ("hanoi", "--disks 2", "a->1->b\na->2->c\nb->1->c", VALID, ""),
        ("hanoi", "--disks 2", "A-->B A-->C B-->C", VALID, ""),
        (
            "hanoi",
            "--disks 2",
            "请输入盘子数：2\n第1步：将1号盘从A移到B\n第2步：将2号盘从A移到C\n第3步：将1号盘从B移到C\n共3步",
            VALID,
            "",
        ),
        (
            "hanoi",
            "--disks 2",
            "Move a disk from left to middle\nMove a disk from left to right\nMove a disk "
            "from middle to right\n2 disks need 3 moves",
            VALID,
            "",
        ),
        ("hanoi", "--disks 1", "A->B\nB->C", VALID, ""),
        ("hanoi", "--disks 1 --exact", "A->B\nB->C", WRONG, "1 are enough"),
        ("hanoi", "--disks 2", "A->C\nA->C\nB->C", WRONG, "move 2 puts disk 2 on the smaller"),
        ("hanoi", "--disks 2", "A->B\nC->A\nB->C", WRONG, "peg 3, which is empty"),
        ("hanoi", "--disks 2", "1,1,2\n1,1,3\n1,2,3", WRONG, "names disk 1, but disk 2"),
        ("hanoi", "--disks 2", "A->B\nA->C", WRONG, "only 1 of 2"),
        ("hanoi", "--disks 2", "A->C\nA->B\nC->B", WRONG, "add --goal 2"),
        ("hanoi", "--disks 2 --goal 2", "A->C\nA->B\nC->B", VALID, ""),
        ("mergesort", SORT, "Before: [5, 2, 4, 2]\nAfter: [2, 2, 4, 5]\n5 comparisons", VALID, ""),
        ("mergesort", SORT, "4\n5 2 4 2\n2\n2\n4\n5\n", VALID, ""),
        ("mergesort", SORT, "排序后2.0，2.0，4.0，5.0", VALID, ""),
        ("mergesort", SORT, "2 5\n2 4\n2 2 4 5", VALID, ""),
        ("mergesort", SORT, "2 4 5", WRONG, "has 3 items, and should have 4"),
        ("mergesort", SORT, "2\n2\n2\n4\n5", WRONG, "has 5 items"),
        ("mergesort", SORT, "2 4 2 5", WRONG, "index 1 is 4, and should be 2"),
        ("mergesort", SORT, "5 4 2 2", WRONG, "descending"),
        ("mergesort", SORT, "2 2 4 5\n5", UNREADABLE, ""),
        ("mergesort", "--items pear,fig,apple", "Sorted: ['apple', 'fig', 'pear']", VALID, ""),
        ("mergesort", "--items pear,fig,apple", "fig apple pear", WRONG, "index 0 is fig"),
        ("quicksort", EXAM, "\n".join(GAP), VALID, "after each of 3 passes"),
        (
            "quicksort",
            EXAM,
            f"第1趟：(27 38 13) 49 (76 97 65 49*)\n第2趟：{GAP[1]}\n第3趟：{GAP[2]}",
            VALID,
            "",
        ),
        ("quicksort", EXAM, "\n".join(["49 38 65 97 76 13 27 49", *GAP, GAP[2]]), VALID, ""),
        ("quicksort", EXAM, GAP[2], VALID, "a list of 8"),
        ("quicksort", f"{EXAM} --view passes", GAP[2], WRONG, "in row 1"),
        ("quicksort", EXAM, "\n".join(GAP[:2]), WRONG, "should change 3 times"),
        ("quicksort", EXAM, "\n".join(GAP[::2]), UNREADABLE, "all the parts that are left"),
        ("quicksort", "--partition scans", "\n".join(GAP), WRONG, "passes of --partition gap"),
        ("closestpair", POINTS, "5.00", VALID, ""),
        ("closestpair", POINTS, "最近点对：(23, 4) 和 (20, 0)\n距离：5", VALID, ""),
        ("closestpair", f"{POINTS} --exact", "(23, 4) (20, 0)", WRONG, "closest pair is (0, 0)"),
        ("closestpair", POINTS, "(9, 9) (3, 4)", WRONG, "closest pair is"),
        ("closestpair", POINTS, "(1, 1) (4, 5) 5.0", WRONG, "not two of the points"),
        ("closestpair", POINTS, "5.1", WRONG, "the answer is 5.0"),
        ("closestpair", POINTS, "25", UNREADABLE, "square"),
        ("closestpair", "", "Distance = 3.61", VALID, ""),
        ("closestpair", "", "3.63", WRONG, ""),
        ("closestpair", "", "4", WRONG, ""),
        ("inversions", SORT, "There are 4 inversions in 4 items.\nTime: 3 ms", VALID, ""),
        ("inversions", SORT, "4\n5 2 4 2\n3", WRONG, "it says 3, and the answer is 4"),
        ("inversions", "--items 3,2,1,0", "5\n6", UNREADABLE, ""),
        ("select", f"{SORT} --rank 3", "第3小的元素是4", VALID, ""),
        ("select", f"{SORT} --rank 3", "The 3rd smallest is 5", WRONG, ""),
        ("karatsuba", "", "7352 * 1468 = 10,792,736", VALID, ""),
        ("karatsuba", "", "10792737", WRONG, ""),
        ("karatsuba", "", "Result: 10792737\nExpected: 10792736\nMatch: False", WRONG, ""),
        ("karatsuba", "", "Mine: 10792737\nYours: 10792736", UNREADABLE, ""),
        ("closestpair", "", "蛮力法：3.60555 用时0.003s\n分治法：3.60555 用时0.001s", VALID, ""),
        ("closestpair", "", "divide and conquer: 4.1\nbrute force: 3.606", WRONG, ""),
        ("mergesort", SORT, "Got: 2 4 2 5\nExpected: 2 2 4 5", WRONG, ""),
        ("mergesort", SORT, "Sorted: 2 2 4 5\nOriginal: 5 2 4 2", VALID, ""),
        ("mergesort", SORT, "a[0]=2\na[1]=2\na[2]=4\na[3]=5", VALID, ""),
        ("quicksort", EXAM, " (pivot 49)\n".join(GAP), VALID, ""),
        ("inversions", SORT, "4\n2 2 4 5", VALID, ""),
        ("maxsubarray", "", "Max sum = 11, subarray [5, -2, 6, -1, 3]", VALID, ""),
        ("binarysearch", "--items 1,3,7 --target 7", "7是第3个元素", VALID, ""),
        ("binarysearch", "--items 1,3,7 --target 7", "7的下标是2，比较了2次", VALID, ""),
        (
            "hanoi",
            "--disks 2",
            "Move 1 to B from A\nMove 2 to C from A\nMove 1 to C from B",
            VALID,
            "",
        ),
        ("hanoi", "--disks 2", "2 1 2\n1 1 3\n2 2 3", VALID, "largest disk as number 1"),
        ("hanoi", "--disks 2 --exact", "2 1 2\n1 1 3\n2 2 3", WRONG, "names disk 2"),
        ("permutations", "--items 3,4", "2\n3 4\n3 4\n4 3", VALID, ""),
        ("closestpair", "", f"(1, 2) ({'9' * 5000}, 4)", WRONG, "not two of the points"),
        ("binarysearch", "", "9" * 5000, WRONG, "it says 999"),
        ("strassen", "--size 1", "0.5", WRONG, "is 0.5"),
        ("strassen", "--size 3", "1 2 3\n4 5\n6 7 8", UNREADABLE, "line 2 has 2 cells"),
        ("maxsubarray", RUN, "Max sum: 9\nLength: 3", VALID, ""),
        ("maxsubarray", RUN, "最大子段和为9，长度为3", VALID, ""),
        ("maxsubarray", RUN, "max sum = 9 (15 calls)", VALID, ""),
        ("maxsubarray", RUN, "Array: -2 5 -1 5 -7\nSubarray: 5 -1 5\nSum: 9", VALID, ""),
        ("maxsubarray", RUN, "Max sum: 9\nSubarray: -2 5 -1", UNREADABLE, "no run"),
        ("maxsubarray", RUN, "Subarray: 1 5 3\nMax sum: 9", UNREADABLE, "no run"),
        ("maxsubarray", RUN, "最大子段和为：9，从第1个到第5个", UNREADABLE, ""),
        ("maxsubarray", RUN, "max sum = 5 (checked 9 subarrays)", WRONG, "it says 5"),
        ("maxsubarray", RUN, "max sum = 5 (of 9 tried)", UNREADABLE, ""),
        ("closestpair", POINTS, "Closest pair: point 3 and point 4, distance 5", UNREADABLE, ""),
        ("inversions", SORT, "There are 4 inversions (5 comparisons)", VALID, ""),
        ("binarysearch", "--items 1,3,7 --target 7", "At index 2 after 1 comparison", VALID, ""),
        ("binarysearch", "--items 1,3,7 --target 7", "7 not found", WRONG, "finds nothing"),
        ("partitions", "", "q(6,6) = 11", VALID, ""),
        ("binarysearch", "--items 1,3,3,7 --target 3", "Found 3 at index 2", VALID, ""),
        ("binarysearch", "--items 1,3,3,7 --target 3 --exact", "2", WRONG, "at index 1"),
        ("binarysearch", "--items 1,3,3,7 --target 7", "4", UNREADABLE, "--one-based"),
        ("binarysearch", "--items 1,3,3,7 --target 7 --one-based", "4", VALID, ""),
        ("binarysearch", "--items 1,3,3,7 --target 4", "未找到", VALID, ""),
        ("binarysearch", "--items 1,3,3,7 --target 7", "-1", WRONG, ""),
        ("maxsubarray", "", "from 2 to 6, sum 11", VALID, ""),
        ("maxsubarray", "", "11 2 4", WRONG, "its span is 2 to 6"),
        ("fft", "--left 1,2 --right 3,4", "3.0000001 9.9999999 8.0 -0.0", VALID, ""),
        ("fft", "--left 1,2 --right 3,4", "3 11 8", WRONG, "index 1"),
        ("permutations", "--items a,b,c", "abc acb bac bca cab cba", VALID, ""),
        ("permutations", "--items a,b,c --exact", "abc acb bac bca cab cba", WRONG, "row 5"),
        ("permutations", "--items 1,1,2", "[[1, 1, 2], [1, 2, 1], [2, 1, 1]]", VALID, ""),
        ("permutations", "--items 1,2", "1 2\n1 2", WRONG, "row 2 repeats"),
    ],
)
def test_what_programs_print(verify, name, options, text, status, message):
    outcome = verify(name, text, options)
    assert outcome.status == status and message in outcome.out, outcome.out


@pytest.mark.parametrize(("used", "asked"), list(permutations(["lomuto", "scans", "gap"], 2)))
def test_passes_of_another_scheme_are_told_its_option(verify, used, asked):
    items = "49,38,65,97,76,13,27,50"
    passes = run("quicksort", items=items, partition=used, view="passes").render("text")
    outcome = verify("quicksort", passes, f"--items {items} --partition {asked}")
    assert outcome.status == WRONG and f"add --partition {used};" in outcome.out, outcome.out
    assert verify("quicksort", passes, f"--items {items} --partition {used}").status == VALID


@pytest.mark.parametrize(
    ("text", "options", "option"),
    [
        ("\n".join(GAP[::2]), "", "--partition gap"),  # a row for each depth
        ("\n".join(GAP), "--lang zh", "请加上 --partition gap；识别为：每趟之后的序列"),
        (GAP[0], "--view passes", "how the passes of --partition gap begin"),
        (GAP[0], "--view passes --partition gap", None),
        ("1 2 3", "--items 2,3,1 --view passes", "--partition scans and --partition gap"),
        ("\n".join([GAP[0], "13 38 27 49 76 97 65 49", GAP[2]]), "", None),
    ],
)
def test_another_scheme_is_named_only_if_the_passes_are_its_own(verify, text, options, option):
    outcome = verify("quicksort", text, options)
    assert outcome.status == WRONG
    assert option in outcome.out if option else "--partition" not in outcome.out, outcome.out


@pytest.mark.parametrize(
    "form",
    [
        "rank {}: {}\n",
        "第{}小的元素是{}\n",
        "k = {} -> {}\n",
        "select({}) = {}; ",
        "{}th smallest is {}.\n",
    ],
)
def test_a_program_may_print_every_rank(verify, form):
    def status(items):
        text = "".join(form.format(*pair) for pair in enumerate(items, 1))
        return verify("select", f"9 -4 2 6\n{text}\nTime: 3 ms", "--items 9,-4,2,6 --rank 3").status

    assert status([-4, 2, 6, 9]) == status([-4, 2, 6]) == VALID
    assert status([-4, 6, 2, 9]) == status([2, -4, 6, 9]) == WRONG
    assert status([-4, 2]) != VALID


@pytest.mark.parametrize(
    ("items", "text", "status"),
    [
        ("9,4,6", "1 4\n2 6\n3 9", VALID),
        ("9,4,6", "rank 1: 4\nrank 2: 6\nAnswer: 9", UNREADABLE),
        ("9,4,6", "1st largest: 9\n2nd largest: 6\n3rd largest: 4", UNREADABLE),
        ("pear,fig,kiwi", "rank 1: fig\nrank 2: kiwi\nrank 3: pear", VALID),
        ("pear,fig,kiwi", "rank 1: fig\nrank 2: pear\nrank 3: kiwi", WRONG),
    ],
)
def test_other_lists_of_ranks(verify, items, text, status):
    outcome = verify("select", text, f"--items {items} --rank 2")
    assert outcome.status == status, outcome.out
