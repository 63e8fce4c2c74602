"""Java programs, built with a real JDK. Each run is also held to what the plain build prints."""

import json
import os
import re
import warnings
from collections import Counter
from pathlib import Path

import pytest

from dnc_gallery import limits
from dnc_gallery.errors import Notice
from dnc_gallery.record.arrays import arrays_of
from dnc_gallery.record.calls import Moment, distinct_calls
from dnc_gallery.record.folding import fold
from dnc_gallery.record.text import text_of
from dnc_gallery.recorders.compiled.tracer import observe
from dnc_gallery.recorders.tree import tree_of
from support import CASES, output_of, program

JAVA = CASES / "java"


@pytest.fixture(autouse=True)
def jdk():
    return program("javac")


def observed(path, call=None, stdin=""):
    """A run's calls by their names, and its notices."""
    program("javac")
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        run = observe(path, call, None, stdin, 10)
    assert (run.traceback, run.stopped) == ("", "")
    calls = {}
    for one in distinct_calls(run.top):
        calls.setdefault(one.rule.name, []).append(one)
    return calls, [str(notice.message) for notice in notices]


def texts(variables):
    return {name: text_of(value) for name, value in variables.items()}


def lines_of(call):
    return [moment for moment in call.timeline if isinstance(moment, Moment)]


@pytest.mark.slow
def test_a_table_in_a_field_is_filled_by_arraycopy():
    calls, notices = observed(JAVA / "Fixtures.java", stdin="4")
    root = fold(calls["arrange"][0], {calls["arrange"][0].rule})
    days = arrays_of(root)["days"]
    assert (len(calls["arrange"]), notices) == (7, [])
    table = [[1, 2, 3, 4], [2, 1, 4, 3], [3, 4, 1, 2], [4, 3, 2, 1]]
    assert days.values(root.times[1], days.whole(root.times[1])) == table
    assert days.footprints(root)[root.children[1]] == (range(2, 4), range(2))
    assert {write.line for write in days.own_writes(root)} == {16, 17}
    assert [site.text for site in root.sites] == [
        "arrange(first, half)",
        "arrange(first + half, half)",
    ]


@pytest.fixture(scope="module")
def library():
    calls, notices = observed(JAVA / "Library.java")
    assert notices == []
    return {name: found[0] for name, found in calls.items()}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "changed"),
    [
        ("copy", {"to": "[5, 5, 5, 2, 3, 5]"}),
        ("fill", {"a": "[1, 2, 9, 9, 5]"}),
        ("sort", {"a": "[1, 2, 3, 0]"}),
        ("rows", {"jagged": "[[1], [2, 2]]"}),
        ("swap", {"list": "[3, 2, 1, 4]"}),
        ("set", {"list": "[1, 13, 3, 4]"}),
        ("grow", {"lists": "[[7], [1, 7]]"}),
        ("reverseView", {"list": "[2, 1, 3]"}),
        ("dropFirst", {"list": "[2, 3]"}),
        ("push", {"stack": "['b', 'a']"}),
        ("move", {"points": "[(0.0, 1.0), (5.0, 3.0)]"}),
        ("exchange", {"table.r": "[1, 3]"}),
        ("append", {"head": "<1 → 2>"}),
        ("spell", {"word": "'hi!'"}),
        ("fib", {"memo": "{2: 1, 3: 2, 4: 3}"}),
    ],
)
def test_a_change_is_seen_however_it_is_made(library, name, changed):
    assert texts(library[name].changed) == changed


@pytest.mark.parametrize(
    ("name", "array", "used"),
    [
        *[("copy", "from", range(1, 3)), ("copy", "to", range(3, 5)), ("part", "a", range(1, 3))],
        *[("fill", "a", range(2, 4)), ("sort", "a", range(3)), ("swap", "list", range(3))],
        *[("set", "list", range(1, 3)), ("reverseView", "list", range(2))],
    ],
)
def test_the_library_uses_only_the_range_that_it_is_given(library, name, array, used):
    call = library[name]
    assert arrays_of(call)[array].footprints(call)[call] == (used,)


def test_results_keep_their_last_zeros_and_all_their_digits(library):
    returned = [library[name].returned for name in ("part", "pair", "power")]
    assert returned == [[2, 0], [4, 0], 10**30]


def test_a_write_of_an_equal_value_is_a_write(library):
    call = library["again"]
    assert [(w.at, w.value) for w in arrays_of(call)["a"].own_writes(call)] == [((1,), 2)]


def test_compare_to_is_told_as_a_comparison_of_the_items(library):
    test = lines_of(library["larger"])[0].test
    assert test == ("a[0].compareTo(a[1]) < 0", "ant", "<", "bee", True, {"a": {0, 1}})


@pytest.fixture(scope="module")
def syntax():
    calls, notices = observed(JAVA / "Syntax.java")
    assert notices == []  # so all of it was followed, and it printed what it prints plainly
    return calls


@pytest.mark.slow
def test_none_of_the_users_code_is_run_to_show_a_value(syntax):
    assert syntax["main"][0].printed.endswith("effects: 0\n")
    assert [call.printed for call in syntax["late"]] == ["", "Late is initialised\n"]
    assert texts(syntax["hold"][0].given)["c"] == "UnmodifiableList"


@pytest.mark.slow
def test_a_variable_is_reported_once_it_is_surely_assigned(syntax):
    lines = lines_of(syntax["unassigned"][0])
    assert dict(lines[0].after) == {"n": 3}
    assert dict(lines[-1].after) == {"n": 7, "a": 1, "c": 0, "d": 2, "e": -1}


def test_lambdas_and_inner_classes_recurse_with_their_outside_state(syntax):
    assert [call.given["n"] for call in syntax["fib"]] == [4, 3, 2, 1, 0, 1, 2, 1, 0]
    assert [call.outer["total"] for call in syntax["add"]] == [[0], [3], [5], [6]]
    assert syntax["fill"][0].changed["cells"] == [2, 1, 0, 0]


def test_an_exception_that_is_caught_ends_only_the_calls_that_it_leaves(syntax):
    assert [call.error for call in syntax["thrower"]] == ["IOException"] * 3
    assert syntax["main"][0].outcome == "returned"
    assert syntax["overruled"][0].returned == 2


def written(name, text, encoding="utf-8"):
    (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def traced(dnc, *words):
    outcome = dnc("trace --format json", *words)
    return json.loads(outcome.out), outcome


@pytest.mark.slow
def test_a_file_from_windows_runs_with_its_prompt_whatever_its_name(dnc):
    text = """import java.util.Scanner;
    public class Tower { // 汉诺塔
        static int moves(int 层数) { return 层数 == 0 ? 0 : 2 * moves(层数 - 1) + 1; }
        public static void main(String[] args) {
            System.out.print("请输入：");
            System.out.println(moves(new Scanner(System.in).nextInt()) + "步");
            System.exit(0);
        }
    }"""
    path = written("实验 一/我的.java", text.replace("\n", "\r\n"), "gbk")
    data, outcome = traced(dnc, path, "--stdin", "3")
    assert (outcome.status, data["answer"], data["table"][0]["arguments"]) == (0, 7, "层数=3")
    printed = data["summary"]["printed_before"], data["summary"]["printed_after"]
    assert printed == ("请输入：", "7步\n")
    assert list(path.parent.iterdir()) == [path]


def test_a_judges_answer_is_given_its_imports_and_its_nodes(dnc):
    text = """public class Problem { class Solution { // as an IDE's plugin for LeetCode writes it
        private List<Integer> leaves = new ArrayList<>();
        private List<Integer> collect(TreeNode root) {
            if (root == null) return leaves;
            if (root.left == root.right) leaves.add(root.val);
            collect(root.left);
            return collect(root.right);
        }
    } }"""
    data, outcome = traced(dnc, written("a.java", text, "utf-8-sig"), "collect([1, 2, 3, null, 4])")
    assert (outcome.status, data["answer"]) == (0, [4, 3])
    assert data["table"][0]["arguments"] == "root=<1(2(·, 4), 3)>"


FAULTS = """class Faults {
    static int past(int[][] g, int i) {
        return 1
            + g[1][i] + past(g, i + 1);
    }
    static int divide(int n) { return 6 / n + divide(n - 1); }
    static int missing(int[][] g, int i) { return g[i][0] + missing(g, i + 1); }
    static int listed(java.util.List<Integer> a, int i) { return a.get(i) + listed(a, i - 1); }
    static void quit(int n) { if (n == 0) System.exit(3); quit(n - 1); }
    static int odd(int n) { return n == 0 ? 1 : odd(n - 2); }
    static void asks(java.util.Scanner in) { in.nextInt(); asks(in); }
    static void waits(int n) { while (n == 0) {} waits(n - 1); }
    public static void main(String[] args) {
        switch (new java.util.Scanner(System.in).next()) {
            case "past": past(new int[2][2], 0);
            case "divide": divide(2);
            case "missing": missing(new int[][] {{1}, {2}, null}, 0);
            case "listed": listed(java.util.Arrays.asList(1, 2), 1);
            case "quit": quit(2);
            case "odd": odd(5);
            case "asks": asks(new java.util.Scanner("1 2"));
            case "misreads": asks(new java.util.Scanner("1 2 x"));
            case "waits": waits(2);
        }
    }
}"""


@pytest.fixture(scope="module")
def faults(tmp_path_factory):
    return written(tmp_path_factory.mktemp("faults") / "Faults.java", FAULTS)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "line", "cause"),
    [
        ("past", 4, "the index 2 is outside g[1], which has 2 items"),
        ("listed", 8, "the index -1 is outside a, which has 2 items"),
        ("divide", 6, "ArithmeticException: / by zero"),
        ("missing", 7, "NullPointerException"),
        ("quit", 9, "exited with 3"),
    ],
)
def test_a_failure_has_its_calls_its_line_and_its_cause(dnc, faults, name, line, cause):
    data, outcome = traced(dnc, faults, "--stdin", name)
    assert (outcome.status, data["summary"]["calls"]) == (1, 3)
    assert f"Faults.java, line {line}, in {name}(" in outcome.err and cause in outcome.err
    assert "dnc_runtime" not in outcome.err


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "cause"), [("asks", "after its input had ended"), ("misreads", "not of the type")]
)
def test_a_scanners_failure_is_explained(dnc, faults, name, cause):
    outcome = dnc("trace --format text", faults, "--stdin", name)
    assert "line 11, in asks(" in outcome.err and cause in outcome.err
    assert "--stdin" not in outcome.err


def test_a_program_that_fails_with_no_input_is_told_how_to_get_some(dnc, faults):
    assert "Give it with --stdin" in dnc("trace --format text", faults, "--stdin", "").err


@pytest.mark.thorough
def test_a_stopped_programs_calls_are_counted_as_its_tree_counts_them(dnc, faults):
    data, outcome = traced(dnc, faults, "--stdin", "waits", "--time-limit", "1")
    assert data["summary"]["calls_when_stopped"] == 3 and "after 3 calls" in outcome.err


@pytest.mark.thorough
def test_a_main_that_java_will_not_start_gets_javas_words(dnc):
    outcome = dnc("trace", written("A.java", "class A { static void main(int n) {} }"))
    assert outcome.status == 1 and "public static void main(String[] args)" in outcome.err


@pytest.mark.thorough
def test_a_difference_from_the_plain_run_has_a_cause_that_java_allows():
    text = """class A {
        public static void main(String[] args) { System.out.println(System.getenv("DNC_DEPTH")); }
    }"""
    _, (notice,) = observed(written("A.java", text))
    assert "may be untrue" in notice and "no hashCode" in notice


@pytest.mark.thorough
def test_a_node_with_a_list_of_children_is_never_shown_as_a_leaf():
    text = """class A {
        java.util.List<A> children;
        int value;
        A(int value, A... below) { this.value = value; children = java.util.Arrays.asList(below); }
        static void visit(A node) { for (A child : node.children) visit(child); }
        public static void main(String[] args) { visit(new A(1, new A(2, new A(3)), new A(4))); }
    }"""
    calls, _ = observed(written("A.java", text))
    root = text_of(calls["visit"][0].given["node"])
    assert "1" in root and "<2>" not in root


def test_endless_recursion_meets_the_limit_before_the_stack_overflows(dnc, faults):
    data, outcome = traced(dnc, faults, "--stdin", "odd")
    assert (outcome.status, data["summary"]["calls_when_stopped"]) == (2, limits.RULE_DEPTH - 1)
    assert "n has passed its base case, n == 0" in outcome.err


@pytest.mark.slow
def test_a_compile_error_is_in_javacs_words_on_the_users_own_line(dnc):
    path = written("mine.java", "public class A {\n  int f(int n) { return g(n); }\n}")
    outcome = dnc("trace", path, "f(1)")
    heading, line, caret = outcome.err.splitlines()[1:4]
    assert (outcome.status, outcome.out) == (2, "")
    assert heading.startswith("mine.java:2: ") and line == "  int f(int n) { return g(n); }"
    assert caret == " " * line.index("g(") + "^"


@pytest.mark.parametrize(
    ("call", "complaint"),
    [
        (None, "has no main"),
        ("g(1)", "no method 'g'. It has f."),
        ("f(1)", "gives 1 argument, but the method is f(int[] a, char c)"),
        ("f([1.5], 'x')", "does not fit the parameter int[] a"),
        ("f([3000000000], 'x')", "does not fit the parameter int[] a"),
        ("f([1], 'xy')", "does not fit the parameter char c"),
    ],
)
def test_a_call_that_does_not_fit_is_refused(refused, call, complaint):
    path = written("A.java", "class A { void f(int a[], char c) {} }")
    assert complaint in refused("trace", path, *filter(None, [call]))


def test_an_object_that_needs_arguments_is_not_guessed_at(refused):
    path = written("A.java", "class A { A(int n) {} void f() {} }")
    assert "needs an object of A" in refused("trace", path, "f()")


def test_without_a_jdk_it_says_what_to_install(refused, monkeypatch, tmp_path):
    path = written("A.java", "class A {}")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    assert "there is none in JAVA_HOME or on the PATH" in refused("trace", path)
    written("bin/java.exe" if os.name == "nt" else "bin/java", "").chmod(0o755)
    assert "is a JRE" in refused("trace", path)
    assert "neither the folder of a JDK" in refused("trace", path, "--compiler", tmp_path)


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("parameters", "given", "shown"),
    [
        (
            "long a, double b, char c, String d, boolean e, char[][] f, Integer g, float... h",
            "3000000000, 2, '中', 'a\"b', true, ['ab', ['c']], null, [0.5]",
            "a=3000000000, b=2.0, c='中', d='a\"b', e=true, f=[['a', 'b'], ['c']], g=null, h=[0.5]",
        ),
        (
            "T[] a, List<List<Long>> b, Comparable[] c, BigInteger d, Point[] e, int n",
            f"['x'], [[1], []], [2, 1], {10**30}, [[1, 2]], SIZE - 1",
            f"a=['x'], b=[[1], []], c=[2, 1], d={10**30}, e=[(1.0, 2.0)], n=8",
        ),
        (
            "ListNode[] a, Own root, Own p, Map<String, Integer> b, Set<Integer> c",
            "[[1, 2], []], [5, 6, 7], 7, new HashMap<>(), [4]",
            "a=[<1 → 2>, null], root=<5(6, 7)>, p=<7>, b={}, c={4}",
        ),
        (
            "Map<Long, int[]> a, Map<Long, int[]> b, Stack<Integer> c, PriorityQueue<Long> d",
            "{}, new TreeMap<Long, int[]>(), [2, 1], [2, 1]",
            "a={}, b={}, c=[2, 1], d=[1, 2]",
        ),
    ],
)
def test_arguments_are_built_from_their_declared_types(dnc, parameters, given, shown):
    text = f"""static final int SIZE = 9;
    static class Point {{ double x, y; Point(double x, double y) {{ this.x = x; this.y = y; }} }}
    static class Own {{ int key; Own parent, lchild, rchild; }}
    <T extends Comparable<T>> void f({parameters}) {{}}"""
    data, _ = traced(dnc, written("bare.java", text), f"f({given})")
    assert [row["arguments"] for row in data["table"]] == [shown]


@pytest.mark.thorough
def test_the_users_other_classes_are_found_and_followed():
    main = """package lab.one;
    import lab.util.*;
    public class Main {
        public static void main(String[] args) { System.out.println(Sum.of(new Pair().items, 0)); }
    }"""
    total = """package lab.util;
    public class Sum {
        public static int of(int[] a, int i) { return i == a.length ? 0 : a[i] + of(a, i + 1); }
    }"""
    written("src/lab/util/Sum.java", total, "utf-16")
    written("src/lab/one/Data.java", "package lab.one; class Pair { int[] items = {3, 4}; }")
    written("src/lab/one/Unfinished.java", "package lab.one; class Unfinished { int f( }")
    calls, notices = observed(written("src/lab/one/Main.java", main))
    assert ([call.returned for call in calls["of"]], notices) == ([7, 4, 0], [])
    assert Path(calls["of"][0].rule.file).name == "Sum.java"


@pytest.mark.thorough
def test_a_node_that_the_user_writes_later_takes_the_place_of_the_judges():
    path = written("A.java", "class A { Object f() { return new ListNode(1); } }")
    assert text_of(observed(path, "f()")[0]["f"][0].returned) == "<1>"
    own = "class ListNode { int val; ListNode next; ListNode(int n) { val = n + 1; } }"
    written("ListNode.java", own)
    assert text_of(observed(path, "f()")[0]["f"][0].returned) == "<2>"


def require_java(version):
    found = re.search(r"\d+", output_of("javac", "-version"))  # JDK 8 prints it as an error
    if not found or int(found[0]) < version:
        pytest.skip(f"the JDK is older than {version}")


@pytest.mark.thorough
def test_a_file_with_no_class_has_its_static_fields():
    require_java(25)
    text = """import java.util.*;
    static int count;
    void f(int n) { count++; if (n > 0) f(n - 1); }
    void main() { f(2); }"""
    calls, notices = observed(written("A.java", text))
    assert ([call.outer["count"] for call in calls["f"]], notices) == ([0, 1, 2], [])


@pytest.mark.thorough
def test_newer_syntax_is_followed_and_what_cannot_be_is_named():
    require_java(17)
    calls, notices = observed(JAVA / "Modern.java")
    assert [call.given["n"] for call in calls["steps"]] == [5, 16, 8, 4, 2, 1]
    assert [moment.line for moment in lines_of(calls["steps"][0])] == [17, 18, 20, 22, 25, 26]
    assert [call.returned for call in calls["value"]] == [6, 1, 5, 2, 3]
    assert [call.returned for call in calls["unwrap"]] == [4]
    assert [notice.partition(" were")[0] for notice in notices] == ["only the calls of unwrap"]


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("thread", "count", "told"),
    [('null, () -> f(2), "", 1 << 26', 4, 0), ("() -> f(2)", 1, 1)],
)
def test_a_thread_is_followed_if_it_is_only_for_its_stack(thread, count, told):
    text = f"""class A {{
        static void f(int n) {{ if (n > 0) f(n - 1); }}
        public static void main(String[] args) throws Exception {{
            Thread thread = new Thread({thread});
            thread.start();
            thread.join();
            f(0);
        }}
    }}"""
    calls, notices = observed(written("A.java", text))
    assert (len(calls["f"]), len(notices)) == (count, told)


@pytest.mark.thorough
def test_a_huge_table_is_cut_to_the_part_in_use_but_one_of_its_own_size_is_whole(dnc):
    text = """class A {
        static int[][] g = new int[10000][10000];
        static void f(int i, int[][] exact) {
            g[i][i + 1] = exact[0][0] = i;
            if (i < 2) f(i + 1, exact);
        }
        static void start(int n) { f(1, new int[n][n]); }
    }"""
    data, outcome = traced(dnc, written("A.java", text), "start(2)")
    assert outcome.status == 0
    assert data["arrays"]["g"] == {"origin": [1, 2], "values": [[1, 0], [0, 2]]}
    calls, _ = observed(Path("A.java"), "start(2)")
    assert texts(calls["f"][0].given)["exact"] == "[[0, 0], [0, 0]]"


@pytest.mark.thorough
def test_a_sort_of_100000_items_has_all_its_calls_though_its_helper_has_too_many(dnc):
    text = """class A {
        static boolean less(int x, int y) { return x < y; }
        static void sort(int[] a, int lo, int hi) {
            if (hi - lo < 2) return;
            int mid = (lo + hi) / 2;
            sort(a, lo, mid);
            sort(a, mid, hi);
            int[] left = java.util.Arrays.copyOfRange(a, lo, mid);
            for (int i = 0, j = mid; i < left.length; )
                a[lo++] = j < hi && less(a[j], left[i]) ? a[j++] : left[i++];
        }
        public static void main(String[] args) {
            int[] a = new java.util.Random(1).ints(100000).toArray();
            sort(a, 0, a.length);
        }
    }"""
    run = observe(written("A.java", text), None, None, "", 30)
    names = Counter(call.rule.name for call in distinct_calls(run.top))
    assert (run.stopped, names["sort"]) == ("", 199_999)
    assert [function.name for function in run.omitted] == ["less"]
    with pytest.warns(Notice, match="too many calls of less"):
        tree_of(run, ["sort", "less"], None)


@pytest.mark.thorough
def test_with_no_recursion_the_array_that_was_filled_is_shown_and_not_an_earlier_namesake(dnc):
    text = """class A {
        public static void main(String[] args) {
            int[] a = new int[0];
            a = new int[3];
            for (int i = 0; i < 3; i++) a[i] = i + 1;
        }
    }"""
    data, outcome = traced(dnc, written("A.java", text))
    assert "no function called itself" in outcome.err
    assert data["arrays"] == {"a": {"origin": [0], "values": [1, 2, 3]}}
