import io
import re
import zipfile
from pathlib import Path

import numpy as np
import pytest
from python_calamine import CalamineWorkbook

from dnc_gallery import run
from support import output_of

NAMES = ["007", "=1+1", "北京理工大学", "<r>&</r>", "_x0041_", "1e3"]


def rows_in(data):
    return (
        CalamineWorkbook.from_filelike(io.BytesIO(data))
        .get_sheet_by_index(0, load_merged_cells=False)
        .to_python()
    )


def sheet_xml(data):
    return zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml").decode()


@pytest.mark.parametrize("name", ["chessboard", "hadamard", "permutations", "strassen"])
def test_it_holds_the_table(name):
    result = run(name)
    assert rows_in(result.render("xlsx")) == np.asarray(result.value).tolist()


def test_names_stay_text_under_a_frozen_header_in_fitted_columns():
    result = run("roundrobin", names=NAMES, view="matches")
    data = result.render("xlsx")
    header, *rows = rows_in(data)
    assert header == ["round", "match", "home", "away"] and len(rows) == 15
    assert {name for row in rows for name in row[2:]} == set(NAMES)
    xml = sheet_xml(data)
    assert 'state="frozen"' in xml and "<f>" not in xml
    assert {int(float(width)) for width in re.findall(r' width="(.*?)"', xml)} == {7, 14}
    assert result.render("xlsx") == data


@pytest.mark.slow
def test_a_spreadsheet_shows_the_names_as_they_were_given():
    run("roundrobin", names=NAMES, view="matches", output="a.xlsx")
    profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
    output_of(
        "soffice", profile, "--convert-to", "csv:Text - txt - csv (StarCalc):44,,76", "a.xlsx"
    )
    lines = Path("a.csv").read_text("utf-8").splitlines()[1:]
    assert {name for line in lines for name in line.split(",")[2:]} == set(NAMES)


def test_a_long_number_keeps_every_digit():
    product = run("karatsuba", left=10**9 + 7, right=10**9 + 9).render("xlsx")
    assert rows_in(product) == [["1000000016000000063"]]


def test_a_table_past_the_limit_is_refused(refused):
    assert "use csv" in refused("run chessboard --size 4096 -o a.xlsx")
    assert not Path("a.xlsx").exists()
