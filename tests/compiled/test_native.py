"""The recorder of C and C++, on the kinds of program that students bring."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from support import CASES, ROOT, output_of, program, thorough

NATIVE = CASES / "native"
RUNTIME = ROOT / "dnc_gallery" / "recorders" / "native" / "runtime"
COMPILERS = {"gcc": {".c": "gcc", ".cpp": "g++"}, "clang": {".c": "clang", ".cpp": "clang++"}}
with_clang_too = pytest.mark.parametrize("maker", ["gcc", *thorough("clang")])


def printed_alone(source, compiler, typed):
    """Away from Windows, `system("pause")` only complains on standard error."""
    output_of(compiler, source, "-o", "alone.exe")
    alone = subprocess.run(
        [Path("alone.exe").absolute()], input=typed.encode(), capture_output=True
    )
    return alone.stdout.decode("gbk").replace("\r\n", "\n")


@pytest.fixture
def trace(dnc):
    """How dnc trace ends on a case, and its JSON."""

    def run(name, *more, maker="gcc"):
        compiler = program(COMPILERS[maker][Path(name).suffix])
        outcome = dnc("trace -f json --compiler", compiler, NATIVE / name, *more)
        assert outcome.out, outcome.err
        return outcome, json.loads(outcome.out)

    return run


@pytest.fixture
def traced(trace):
    """The JSON of a case that runs well: nothing is told, and it prints what it prints alone."""

    def run(name, *more, typed="", maker="gcc"):
        outcome, data = trace(name, "--stdin", typed, *more, maker=maker)
        assert outcome.status == 0 and "Note:" not in outcome.err, outcome.err
        printed = data["summary"]["printed_before"] + data["summary"]["printed_after"]
        assert printed == printed_alone(NATIVE / name, COMPILERS[maker][Path(name).suffix], typed)
        return data

    return run


def column(data, name):
    return [row[name] for row in data["table"]]


def array(data, name):
    return data["arrays"][name]["origin"], data["arrays"][name]["values"]


@with_clang_too
def test_a_sum_in_c(traced, maker):
    data = traced("sum.c", maker=maker)
    assert data["answer"] == 9
    assert column(data, "result") == ["9", "4", "3", "1", "5", "4", "1"]


@pytest.mark.thorough
def test_a_board_in_gbk_that_counts_from_1_and_pauses(traced):
    data = traced("cover_gbk.cpp", typed="4 1 2")
    assert column(data, "depth") == [0, *[1, 2, 2, 2, 2] * 4]
    assert array(data, "g") == ([1, 1], [[2, 0, 3, 3], [2, 2, 1, 3], [4, 1, 1, 5], [4, 4, 5, 5]])
    assert data["summary"]["printed_before"] == "请输入边长和残缺位置："


@with_clang_too
def test_a_table_of_variable_length(traced, maker):
    data = traced("variable_length.c", typed="4", maker=maker)
    assert column(data, "size") == ["4x4", "2x2", "1x1"]
    assert array(data, "a") == ([0, 0], [[(i ^ j) + 1 for j in range(4)] for i in range(4)])


@pytest.mark.parametrize(
    ("name", "answer", "maker"),
    [
        ("inversions.c", 3, "gcc"),
        pytest.param("merge_memcpy.cpp", None, "gcc", marks=pytest.mark.thorough),
        pytest.param("merge_memcpy.cpp", None, "clang", marks=pytest.mark.thorough),
    ],
)
def test_a_sort_on_the_heap(traced, name, answer, maker):
    data = traced(name, typed="4 3 1 4 2", maker=maker)
    assert (data["answer"], array(data, "a")) == (answer, ([0], [1, 2, 3, 4]))
    changes = "a[0..3]=[1, 2, 3, 4]", "a[0..1]=[1, 3]", "", "", "a[2..3]=[2, 4]", "", ""
    assert column(data, "changed") == list(changes)


@pytest.mark.thorough
def test_methods_and_the_members_that_they_fill(trace, traced):
    data = traced("members.cpp", "--function", "dfs")
    orders = [[3, 1, 2], [3, 2, 1], [1, 3, 2], [1, 2, 3], [2, 1, 3], [2, 3, 1]]
    leaves = [row["arguments"] for row in data["table"] if row["depth"] == 3]
    assert leaves == [f"nums={order}, first=3" for order in orders]
    assert (len(data["table"]), array(data, "res")) == (16, ([0, 0], orders))
    _, data = trace("members.cpp", "--function", "minMax")
    assert column(data, "result") == ["(1, 3)", "(1, 3)", "(3, 3)", "(1, 1)", "(2, 2)"]


@pytest.mark.thorough
@pytest.mark.parametrize("maker", COMPILERS)
def test_methods_that_are_defined_outside_their_class(trace, traced, maker):
    data = traced("outside_class.cpp", "--function", "Backtrack", maker=maker)
    assert column(data, "arguments") == [f"t={t}" for t in (0, 1, 2, 2, 1, 2, 2)]
    assert data["table"][0]["outside"] == "sum=0, x=[?, ?]"
    assert data["table"][0]["changed"] == "sum=4, x=[1, 1]"
    _, data = trace("outside_class.cpp", "--function", "fill", maker=maker)
    assert (len(data["table"]), array(data, "g")) == (3, ([0, 0], [[7, 0], [0, 7]]))


@pytest.mark.thorough
@pytest.mark.parametrize("maker", COMPILERS)
def test_a_lambda_and_the_vector_that_it_captures(traced, maker):
    data = traced("lambda.cpp", maker=maker)
    assert (data["answer"], len(data["table"])) == (5, 15)
    assert array(data, "m") == ([0], [0, 1, 1, 2, 3, 5])


@pytest.mark.thorough
def test_a_vector_of_bits(traced):
    data = traced("bits.cpp")
    seen = [used.count("true") for used in column(data, "outside")]
    assert (seen, array(data, "used")) == ([0, 1, 2, 3], ([0], [True] * 3))


@pytest.mark.thorough
def test_nodes_that_are_built_from_the_array_of_a_struct(trace, traced):
    data = traced("nodes.cpp", "--function", "build")
    built = "<2(1, 3)>", "<1>", "nullptr", "nullptr", "<3>", "nullptr", "nullptr"
    assert (column(data, "result"), array(data, "L.r")) == (list(built), ([0], [0, 0, 0]))
    _, data = trace("nodes.cpp", "--function", "rev")
    assert (data["answer"], len(data["table"])) == ("cba", 3)


@pytest.mark.thorough
def test_a_judges_answer_is_given_its_tree(trace):
    outcome, data = trace("judge_style.cpp", "leaves([1, 2, 3, null, 4])")
    assert (outcome.status, data["answer"], len(data["table"])) == (0, 2, 9)
    assert data["table"][0]["arguments"] == "root=<1(2(·, 4), 3)>"


@pytest.mark.slow
def test_three_cells_of_a_huge_array(traced):
    assert array(traced("far_cells.cpp"), "a") == ([5001, 5000], [[1], [2], [3]])


def test_macros_for_loops_and_types(traced):
    data = traced("macros.cpp")
    assert column(data, "result") == ["24", "6", "2", "1", "1"]
    assert array(data, "a") == ([0], [14, 12, 9, 5])


@with_clang_too
def test_jumps_past_local_arrays(traced, maker):
    assert column(traced("jumps.cpp", maker=maker), "result") == ["6", "3", "1"]


@with_clang_too
def test_a_missing_return_is_named_with_its_line(trace, maker):
    outcome, data = trace("missing_return.cpp", maker=maker)
    assert "bs ended without returning a value, at missing_return.cpp, line 4" in outcome.err
    assert (outcome.status, data["answer"], column(data, "result")[2:]) == (0, None, ["4"])


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "status", "told", "last"),
    [
        ("crash.cpp", 1, r"crash.cpp, line 4, in f\(0, nullptr\)", "n=0, q=nullptr"),
        ("endless.cpp", 2, "n has passed its base case, n == 0: it goes 3, 1, -1", "n=-5"),
        ("loop.cpp", 2, r"stopped at loop.cpp, line 2, in f\(0\)", "n=0"),
    ],
)
def test_a_failure_in_cpp_gives_its_cause_and_the_calls_so_far(trace, name, status, told, last):
    outcome, data = trace(name, "--time-limit", 1 if name == "loop.cpp" else 20)
    assert outcome.status == status and re.search(told, outcome.err), outcome.err
    assert (column(data, "depth")[:6], column(data, "arguments")[5]) == ([0, 1, 2, 3, 4, 5], last)


@with_clang_too
def test_the_runtime_is_c99_and_cpp98(maker):
    c, cpp = COMPILERS[maker].values()
    checks = "-fsyntax-only", "-Werror"
    output_of(c, "-std=c99", "-pedantic-errors", *checks, RUNTIME / "runtime.c")
    Path("a.cpp").write_text(
        '#include "dnc.hpp"\n#include "deletion.hpp"\n#include "library.cpp"\n'
    )
    strictly = "-std=c++98", "-pedantic-errors", "-Wno-long-long"
    output_of(cpp, *strictly, *checks, "-I", RUNTIME, "a.cpp")


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "compiler", "calls"),
    [("sum.c", "gcc -std=c99", 7), ("outside_class.cpp", "g++ -std=c++98", 7)],
)
def test_a_program_is_traced_under_those_standards(dnc, name, compiler, calls):
    program(compiler.split()[0])
    outcome = dnc("trace -f json --compiler", compiler, NATIVE / name)
    assert (outcome.status, len(json.loads(outcome.out)["table"])) == (0, calls)
    assert "could not" not in outcome.err


@pytest.mark.sweep
@pytest.mark.parametrize(("name", "compiler"), [("a.c", "gcc"), ("a.cpp", "g++")])
def test_a_compile_error_has_only_the_words_on_the_users_lines(dnc, name, compiler):
    Path(name).write_text("int main() {\n    return missing;\n}\n")
    outcome = dnc("trace --compiler", program(compiler), name)
    assert outcome.status == 2 and f"{name}:2:12: error" in outcome.err
    assert "-W" not in outcome.err and "dnc_" not in outcome.err and "ASCII" not in outcome.err


@pytest.mark.sweep
@pytest.mark.parametrize("encoding", ["gbk", "utf-8"])
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_chinese_punctuation_is_named_as_the_cause(dnc, compiler, encoding):
    Path("a.cpp").write_text("// 主函数，返回零\nint main() {\n    return 0；\n}\n", encoding)
    outcome = dnc("trace --compiler", program(compiler), "a.cpp")
    (line,) = [line for line in outcome.err.splitlines() if "Chinese punctuation" in line]
    assert outcome.status == 2 and "a.cpp:3:" in line


@pytest.mark.slow
def test_the_cache_may_lie_under_any_users_name(trace, monkeypatch, tmp_path):
    monkeypatch.setenv("DNC_CACHE", str(tmp_path / "张 三"))
    assert trace("sum.c")[1]["answer"] == 9
