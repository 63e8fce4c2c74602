"""Each task's data passes right programs in four languages, and catches the usual wrong ones.

A file in cases/labs has the right programs, and then each bug as a change to the one in C.
"""

import json
import math
import re
import subprocess
from pathlib import Path

import pytest

from support import BUNDLED, CASES, FIRST_LESSONS, bundled, output_of, program

TASKS = [name for name in BUNDLED if bundled(name).dnc_algorithms()[0].task]


def test_each_algorithm_that_has_cpp_has_a_task():
    with_cpp = [name for name in BUNDLED if bundled(name).dnc_algorithms()[0].cpp]
    assert with_cpp == sorted([*TASKS, *FIRST_LESSONS])
    assert len(TASKS) == 15


@pytest.mark.thorough
@pytest.mark.parametrize("name", TASKS)
def test_the_data_tells_right_programs_from_wrong_ones(dnc, name):
    program("javac")
    _, *parts = re.split(r"(?m)^=== (.*)\n", (CASES / "labs" / f"{name}.txt").read_text("utf-8"))
    sections, fails = dict(zip(parts[::2], parts[1::2], strict=True)), {}
    assert dnc(f"lab {name} -o lab").status == 0
    Path("class").mkdir()
    output_of("g++", "lab/solution.cpp", "-o", "solution.exe")
    for given in Path("lab/data").glob("*.in"):
        printed = subprocess.check_output("./solution.exe", input=given.read_bytes()).split()
        due = given.with_suffix(".out").read_bytes().split()
        assert printed == due or math.isclose(float(*printed), float(*due), rel_tol=1e-14), given
    Path("lab/solution.cpp").rename("class/cpp.cpp")
    for heading, text in sections.items():
        bug, _, group = heading.partition(" fails ")
        if group:
            old, new = text[:-1].split("\n--- becomes\n")
            assert sections["right.c"].count(old) == 1
            text, fails[bug] = sections["right.c"].replace(old, new), group
        suffix = "c" if group else heading.rpartition(".")[2]
        Path("class", f"{bug if group else suffix}.{suffix}").write_text(text, "utf-8")
    assert dnc(f"mark {name} class --report marks.json").status == 0
    rows = {row["student"]: row for row in json.loads(Path("marks.json").read_text("utf-8"))}
    assert [rows[s] for s in ("c", "cpp", "java", "py") if rows[s]["score"] != 100] == []
    assert [rows[bug] for bug, group in fails.items() if rows[bug][group] != 0] == []
    assert len(fails) >= 3
