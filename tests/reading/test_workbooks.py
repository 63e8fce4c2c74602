import datetime
import random
import zipfile
from pathlib import Path

import pytest
import xlsxwriter

from dnc_gallery import BadInput, read_table, run
from support import CASES, output_of


def workbook(name="a.xlsx", /, **sheets):
    with xlsxwriter.Workbook(name, {"default_date_format": "yyyy-mm-dd"}) as book:
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return Path(name)


def rows_in(path, **options):
    return [tuple(row) for row in read_table(path, 10**6, **options).rows()]


def test_cells_read_as_the_spreadsheet_shows_them():
    cells = ["007", 7, 0.1 + 0.2, '"Doc" Smith', "a, b;\nc", datetime.date(2027, 3, 6), True]
    assert rows_in(workbook(S=[[], [None, *cells]])) == [
        (2, ["", "007", "7", "0.3", '"Doc" Smith', "a, b; c", "2027-03-06", "TRUE"])
    ]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["xls", "ods"])
def test_workbooks_that_libreoffice_saves(suffix, tmp_path):
    workbook(Notes=[["x"]], 名单=[["Cup"], [], ["No", "Team"], [1, "一班"], [2, "Łódź"]])
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    output_of("soffice", profile, "--headless", "--convert-to", suffix, "a.xlsx")
    result = run("roundrobin", names_file=f"a.{suffix}", sheet="名单")
    assert result.options["names"] == ("一班", "Łódź")


def test_a_sheet_is_picked_by_name_or_number_and_an_empty_one_is_passed_over():
    path = workbook(Empty=[], Teams=[["a"]], **{"1": [["b"]]})
    assert read_table(path, 10**6).form == "sheet 'Teams' of 3 (--sheet picks another)"
    found = [rows_in(path, sheet=sheet)[0][1] for sheet in ("teams", "2", "1")]
    assert found == [["a"], ["a"], ["b"]]
    with pytest.raises(BadInput, match="no sheet 'x'; pick one with --sheet: 1 'Empty', 2 'Teams'"):
        rows_in(path, sheet="x")
    with pytest.raises(BadInput, match=r"the sheet 'Empty' of a\.xlsx is empty"):
        rows_in(path, sheet="empty")


@pytest.mark.slow
def test_a_cell_far_out_and_a_file_that_unpacks_too_large_are_refused():
    with xlsxwriter.Workbook("far.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", "x")
        sheet.write("XFD1048576", "y")
    with pytest.raises(BadInput, match="reaches row 1,048,576 and column 16,384"):
        rows_in(Path("far.xlsx"))
    with zipfile.ZipFile("big.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(65 * 2**20))
    with pytest.raises(BadInput, match="unpacks to over 64 MB"):
        rows_in(Path("big.xlsx"))


def test_a_web_page_that_is_called_xls_is_refused():
    Path("a.xls").write_text("<html><table><tr><td>Ash</td></tr>\n<tr><td>Elm</td></tr>")
    with pytest.raises(BadInput, match="is a web page"):
        rows_in(Path("a.xls"))


def test_a_damaged_workbook_gives_rows_or_a_clear_error():
    chance, good, refusals = random.Random(0), (CASES / "names/roster.xlsx").read_bytes(), 0
    for _ in range(100):
        at = chance.randrange(4, len(good))
        Path("a").write_bytes(
            good[:at] + chance.randbytes(4) + good[at + chance.choice([4, 900]) :]
        )
        try:
            assert "一班" in read_table(Path("a"), 10**6).text
        except BadInput as error:
            refusals += "is not a workbook that can be read" in str(error)
    assert refusals > 50
