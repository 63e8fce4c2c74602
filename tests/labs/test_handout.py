"""dnc lab: the folder, the judges' packages, and their C++."""

import base64
import hashlib
import io
import json
import random
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest

import papers
from dnc_gallery import Host
from dnc_gallery.labs.handout.programs import checker_of, solution_of
from dnc_gallery.labs.lab import Course, Lab
from dnc_gallery.marking.verdicts import VALID
from support import output_of, program

SMALL = "--groups sample,small,edges"


def files_in(folder):
    paths = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def compiled(text):
    Path("a.cpp").write_text(text, "utf-8")
    output_of("g++", "-std=c++11", "a.cpp", "-o", "a.exe")
    return Path("a.exe").absolute()


def test_the_folder_has_the_statement_and_data_that_keeps_to_it(dnc):
    assert dnc(f"lab inversions --lang zh {SMALL} -o lab3").status == 0
    files = files_in("lab3")
    statement = files["statement.md"].decode()
    assert statement.startswith("# 逆序对计数") and "](figure.png)" in statement
    assert "1 到 200000" in statement and "5\n20 40 10 30 50\n" in statement
    word = io.BytesIO(files["statement.docx"])
    assert "1 到 200000" in papers.text(papers.part(word))
    assert "20 40 10 30 50" in map(papers.text, papers.styled(papers.part(word), "ExamCode"))
    assert files["statement.pdf"].startswith(b"%PDF") and files["figure.png"][1:4] == b"PNG"
    groups = files["groups.csv"].decode().split()[1:]
    assert len(groups) == 1 + 17 + 9 and "checker.cpp" not in files
    for number in range(1, len(groups) + 1):
        n, *items = map(int, files[f"data/{number}.in"].split())
        count = sum(x > y for at, x in enumerate(items) for y in items[at:])
        assert (n, files[f"data/{number}.out"]) == (len(items), b"%d\n" % count)


@pytest.mark.slow
def test_a_lecturers_edits_are_kept_and_the_rest_is_brought_up_to_date(dnc):
    dnc("lab partitions -o lab")
    edits = {"statement.md": b"mine", "data/2.in": b"9 9\n", "data/20.out": b"?", "notes.txt": b"!"}
    for name, content in edits.items():
        Path("lab", name).write_bytes(content)
    before = files_in("lab")
    for _ in range(2):
        outcome = dnc("lab partitions --groups sample,small -o lab --input", "{m} {n}")
        assert "statement.md" in outcome.err and "no longer agrees" in outcome.err
    after = files_in("lab")
    kept = [*edits, "data/2.out", "data/20.in"]
    assert [after[name] for name in kept] == [before[name] for name in kept]
    assert after["data/1.in"] == b"3 6\n" and "data/21.in" in before.keys() - after.keys()


def test_someone_elses_files_are_never_replaced_or_removed(dnc, refused):
    Path("lab").mkdir()
    outside = {"../beside.txt": hashlib.sha256(b"mine").hexdigest()[:16]}
    for name in "lab/solution.cpp", "mine.zip", "beside.txt":
        Path(name).write_text("mine")
    Path("lab/dnc-lab.json").write_text(json.dumps({"task": "hanoi", "files": outside}))
    assert dnc("lab hanoi --groups sample -o lab").status == 0
    assert "is there already" in refused("lab hanoi --for zip -o mine.zip")
    assert "holds the lab for hanoi" in refused("lab partitions -o lab")
    assert "is there already" in refused("lab hanoi -o beside.txt")
    assert {Path(n).read_text() for n in ("lab/solution.cpp", "mine.zip", "beside.txt")} == {"mine"}


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("lab", "These have a task: "),
        ("lab hilbert", "hilbert has no programming task"),
        ("lab inversion", "'inversions'"),
        ("lab hanoi --groups overflow", "sample, small, edges, large"),
        ("lab hanoi -o a.xml", "add --for fps"),
    ],
)
def test_mistakes_are_named(refused, words, told):
    assert told in refused(words)


def test_the_zip_has_only_pairs_and_a_checker_and_may_be_written_again(dnc):
    for _ in range(2):
        assert dnc("lab roundrobin --groups sample,small --for zip -o a.zip").status == 0
    with zipfile.ZipFile("a.zip") as archive:
        pairs = [f"{n}.{suffix}" for n in (1, 2, 3) for suffix in ("in", "out")]
        assert archive.namelist() == [*pairs, "checker.cpp"]
        assert (archive.read("2.in"), archive.read("2.out")) == (b"2\n", b"1 2\n2 1\n")
    dnc("lab roundrobin --groups sample --for zip -o lab")
    assert zipfile.ZipFile(io.BytesIO(files_in("lab")["roundrobin.zip"])).testzip() is None


def test_the_xml_has_its_parts_in_the_order_that_importers_need(dnc):
    for _ in range(2):
        assert dnc("lab roundrobin --groups small --for fps --lang zh -o a.xml").status == 0
    (item,) = ElementTree.parse("a.xml").getroot()
    tests = [(part.tag, part.text) for part in item if part.tag.startswith("test_")]
    assert tests[:2] == [("test_input", "2\n"), ("test_output", "1 2\n2 1\n")] and len(tests) == 4
    assert item.findtext("img/src") in item.findtext("description")
    assert base64.b64decode(item.findtext("img/base64"))[1:4] == b"PNG"
    assert (item.findtext("time_limit"), item.findtext("sample_input")) == ("1", "4\n")
    assert "HUSTOJ" in item.findtext("spj") and "Table(" in item.findtext("solution")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("select", r"{k}\n{items}"),
        pytest.param("chessboard", r"1\n{k}\n{col1},{row1}", marks=pytest.mark.thorough),
        pytest.param("strassen", r"{n}\n{B}\n{A}", marks=pytest.mark.thorough),
        pytest.param("fft", r"{right}\n{left}\n{n} {m}", marks=pytest.mark.thorough),
    ],
)
def test_the_solution_reads_the_courses_own_order(name, form):
    lab = Lab(Host(), Course(name, form=form))
    solution = compiled(solution_of(lab))
    for pair in map(lab.pair, lab.cases("edges")):
        ran = subprocess.run(solution, input=pair.input, capture_output=True, text=True, check=True)
        assert ran.stdout == pair.answer


def other_right_answers(name, pair):
    """Made without dnc."""
    rows = [line.split() for line in pair.answer.splitlines()]
    if name == "chessboard":
        yield [[str(int(label) * 7) for label in row] for row in rows]
    elif name == "roundrobin":
        yield [[row[0], *row[:0:-1]] for row in rows]
    elif name == "permutations":
        yield rows[::-1]
    elif name == "closestpair":
        yield from ([[format(float(rows[0][0]), spec)]] for spec in (".1f", ".4f", ".9e"))
    else:
        yield from ([[str(at)]] for at, x in enumerate(pair.case["items"]) if x == pair.case["x"])


def spoilt(rows, chance):
    """The rows with two numbers exchanged, or one changed. That may happen to be right."""
    rows = [row[:] for row in rows]
    row, other = chance.choice(rows), chance.choice(rows)
    i, j = chance.randrange(len(row)), chance.randrange(len(other))
    if row[i] != other[j]:
        row[i], other[j] = other[j], row[i]
    else:
        row[i] = str(abs(int(float(row[i]))) + chance.choice([1, 2]))
    return rows


def accepts(checker, convention):
    order = ["in", "out", "ans"] if convention == "testlib" else ["in", "ans", "out"]
    order[2] = "." if convention == "kattis" else order[2]
    status = subprocess.run([checker, *order], input=Path("out").read_bytes(), capture_output=True)
    return {42: True, 43: False}[status.returncode] if "." in order else status.returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "convention", "form"),
    [
        ("chessboard", "testlib", "{k} {row1} {col1}"),
        ("roundrobin", "hustoj", None),
        ("permutations", "kattis", None),
        ("binarysearch", "hustoj", None),
        ("closestpair", "testlib", None),
    ],
)
def test_a_judges_checker_agrees_with_verify(name, convention, form):
    lab, chance, seen = Lab(Host(), Course(name, form=form)), random.Random(name), set()
    checker = compiled(checker_of(lab, convention))
    for pair in map(lab.pair, lab.cases("small")[-3:] + lab.cases("edges")[:5]):
        Path("in").write_text(pair.input)
        Path("ans").write_text(pair.answer)
        own = [line.split() for line in pair.answer.splitlines()]
        right = [own, *other_right_answers(name, pair)]
        for rows in [*right, own[:-1], *(spoilt(own, chance) for _ in range(3))]:
            Path("out").write_text(text := "".join(" ".join(row) + "\n" for row in rows))
            is_valid = lab.verdict(pair.input, text).status == VALID
            assert accepts(checker, convention) == is_valid, (pair.input, text)
            assert is_valid or rows not in right, (pair.input, text)
            seen.add(is_valid)
    assert seen == {True, False}


@pytest.mark.thorough
@pytest.mark.parametrize(
    "words",
    [
        ["inversions", "--lang", "zh"],
        ["chessboard", "--input", r"1\n{k}\n{row1},{col1}"],
        ["closestpair"],
        ["binarysearch", "--input", r"{x}\n{items}"],
    ],
    ids=lambda words: words[0],
)
def test_a_kattis_package_passes_verifyproblem(dnc, words):
    program("verifyproblem")
    assert dnc("lab --for kattis -o task", *words).status == 0
    assert "task tested: 0 errors" in output_of("verifyproblem", "task")
