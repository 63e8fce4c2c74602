"""A real notebook, run by a real kernel."""

import json
from pathlib import Path

import pytest

from dnc_gallery import limits, run
from support import browser, program

CELLS = {
    "figure": 'run("chessboard", size=16)',
    "levels": 'run("chessboard", view="levels")',
    "steps": 'run("chessboard", view="steps")',
    "huge": 'run("chessboard", size=2**40)',
    "fixtures": 'run("roundrobin", players=200, view="matches")',
    "long": 'run("bayer", size=128, labels=True)',
}


@pytest.mark.slow
def test_a_notebook_shows_a_figure_a_player_or_the_reason():
    import nbformat
    from nbclient import NotebookClient

    cells = [nbformat.v4.new_code_cell(f"from dnc_gallery import run\n{c}") for c in CELLS.values()]
    NotebookClient(nbformat.v4.new_notebook(cells=cells), timeout=120).execute()
    assert [[o.output_type for o in cell.outputs] for cell in cells] == [["execute_result"]] * 6
    shown = {name: cell.outputs[0].data for name, cell in zip(CELLS, cells, strict=True)}
    for name in ("figure", "levels"):
        assert shown[name].keys() == {"image/svg+xml", "text/plain"}
    assert shown["steps"].keys() == {"text/html", "text/plain"}
    assert "slider" in shown["steps"]["text/html"]
    for form in ("text/html", "text/plain"):
        assert "too large to give whole" in shown["huge"][form]
        assert "1.9 MB into the notebook" in shown["long"][form]
    assert "<iframe" in shown["fixtures"]["text/html"]
    assert max(len(json.dumps(cell)) for cell in cells) < 2 * 10**6


@pytest.mark.slow
@pytest.mark.parametrize("packed", [False, True])
def test_the_player_works_inside_a_page(packed, monkeypatch):
    program("chromium")
    from selenium.webdriver.support.wait import WebDriverWait

    if packed:
        monkeypatch.setattr(limits, "NOTEBOOK_BYTES", 100_000)
    html = run("chessboard", view="steps")._repr_html_()
    assert ("gzip" in html) == packed
    Path("page.html").write_text(f'<meta charset="utf-8">{html}', "utf-8")
    with browser() as page:
        page.get(Path("page.html").resolve().as_uri())
        page.switch_to.frame(0)
        WebDriverWait(page, 30).until(lambda _: page.find_element("id", "next")).click()
        assert page.find_element("id", "count").text == "1 / 21"
