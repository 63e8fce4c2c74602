"""Who the students are, in what course sites export."""

import io
import zipfile
from pathlib import Path

import pytest

from dnc_gallery.labs.grading.building import unpack
from dnc_gallery.labs.grading.roster import students_in

MAIN, ATTEMPT = b"int main() {}", "attempt_2026-10-01-12-00-00"


def zipped(files):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name in files:
            archive.writestr(name, files[name] if isinstance(files, dict) else MAIN)
    return stream.getvalue()


def found_in(files):
    Path("class.zip").write_bytes(zipped(files))
    return {student.name: student.programs for student in students_in(["class.zip"])[0]}


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ("ann.cpp ann_report.pdf bob.c cy.docx roll.xlsx", {"ann": 1, "bob": 1, "cy": 0}),
        ("Lab3/ann/main.cpp Lab3/bob/a/src/x.java Lab3/bob/x.doc", {"ann": 1, "bob": 1}),
        (
            "2026001张三.cpp 2026001-实验报告.docx 2026002李四.rar",
            {"2026001张三": 1, "2026002李四": 0},
        ),
        ("ann.cpp.txt bob.c bob.c.txt cy.txt", {"ann": 1, "bob": 1, "cy": 0}),
        ("ann_20261001.c bob_20261001.c", {"ann_20261001": 1, "bob_20261001": 1}),
        ("A/2026001.c A/2026002.c B/2026003.c B/2026004.c", {f"202600{n}": 1 for n in "1234"}),
        (
            "Ann_712_assignsubmission_file_/a.c Bo_713_assignsubmission_file_/a.c",
            {"Ann": 1, "Bo": 1},
        ),
        (
            "leeann_4411_90001_a.c leeann_4411_90002_a.pdf wu_LATE_4412_90003_a.c",
            {"leeann": 1, "wu": 1},
        ),
        (
            "wei_101_901_a.c wei_102_902_a.c wei_102_903_a.pdf wei_103_904_a.pdf wu_104_905_a.c",
            {"wei (101)": 1, "wei (102)": 1, "wei (103)": 0, "wu": 1},
        ),
        (
            "张伟_7_assignsubmission_file_/a.c 张伟_8_assignsubmission_file_/a.c",
            {"张伟 (7)": 1, "张伟 (8)": 1},
        ),
        (f"L3_al1_{ATTEMPT}_a.c L3_al1_{ATTEMPT}.txt L3_b_{ATTEMPT}_a.c", {"al1": 1, "b": 1}),
        ("ann/a.c ann/b.c ann/c.c bob/a.c", {"ann": 3, "bob": 1}),
        (
            "ann/a.c ann/cmake-build-debug/CMakeFiles/id.c ann/.vs/x.c __MACOSX/a.c bob/a.c",
            {"ann": 1, "bob": 1},
        ),
        ("2026001/lab1.c 2026001/lab2.c", {"2026001": 2}),
        ("2026001/main.c", {"2026001": 1}),
        ("main.cpp report.docx", {"class": 1}),
        ("ann.cpp", {"ann": 1}),
        ("1班/甲.c 1班/乙.c 2班/丙.c 2班/丁.c", dict.fromkeys("甲乙丙丁", 1)),
        (
            "1班/甲.c 1班/乙.c 2班/甲.c 2班/丁.c",
            dict.fromkeys(["甲 (1班)", "乙", "甲 (2班)", "丁"], 1),
        ),
        ("2026001.c 2026001(1).c a.c a(1).c", {"2026001": 2, "a": 1, "a(1)": 1}),
    ],
)
def test_each_student_is_found_once(files, students):
    assert {name: len(found) for name, found in found_in(files.split()).items()} == students


def test_inner_zips_may_have_gbk_names_or_be_damaged():
    gbk = zipped(["xxxx/yyyyyy.cpp"]).replace(b"xxxx/yyyyyy", "实验/逆序对".encode("gbk"))
    found = found_in(
        {"2026001-张三.zip": gbk, "2026002-李四.zip": gbk[:40], "b.zip": zipped(["a.doc"])}
    )
    assert found == {
        "2026001-张三": ["2026001-张三.zip/实验/逆序对.cpp"],
        "2026002-李四": [],
        "b": [],
    }


def test_a_module_or_a_file_with_no_main_is_no_program():
    files = {"a/run.py": b"import sorts", "a/sorts.py": b"x = 1", "b/f.c": b"int f();"}
    assert found_in(files | {"b/g.c": MAIN}) == {"a": ["a/run.py"], "b": ["b/g.c"]}


def test_files_that_are_named_one_by_one_may_share_a_name():
    for name in "ann", "bob":
        Path(name).mkdir()
        Path(name, "main.c").write_bytes(MAIN)
    for named in ["ann/main.c", "bob/main.c"], ["ann", "bob"], ["."]:
        assert [student.name for student in students_in(named)[0]] == ["ann", "bob"]


def test_no_name_in_a_zip_leads_out_of_the_students_folder(tmp_path):
    names = [
        "a/../../../x.c",
        "/tmp/y.c",
        "a/..\\..\\z.c",
        "a/C:/w.c",
        "a/con.c",
        f"a/{'长' * 200}.c",
    ]
    Path("class.zip").write_bytes(zipped(names))
    root = tmp_path / "deep" / "er" / "root"
    paths = [path for one in students_in(["class.zip"])[0] for path in unpack(one, root).values()]
    assert len(paths) == len(names) and all(path.resolve().is_relative_to(root) for path in paths)
    assert len(list(tmp_path.rglob("*.c"))) == len(list(root.rglob("*.c")))
