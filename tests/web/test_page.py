"""The live page, in each browser, at the size of a desktop and of a phone."""

from urllib.parse import parse_qsl, urlsplit

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browsing import find, fits, place, press, stroke, text, until
from support import served

MARKUP = "<img src=x onerror=document.title='hacked'>"


@pytest.fixture(scope="module")
def address():
    with served() as (_, address):
        yield address


@pytest.fixture
def visit(page, address):
    def go(state, summary=""):
        page.get("about:blank")
        page.get(f"{address}#{state}")
        shows(page, summary)

    return go


def shows(page, words):
    until(page, lambda: (summary := text(page, "#summary")) and words in summary)
    until(page, lambda: find(page, "#stage").get_attribute("aria-busy") == "false")


def option(page, name):
    return dict(parse_qsl(urlsplit(page.current_url).fragment.partition("?")[2])).get(name, "")


def test_the_hole_follows_a_click_and_the_address_holds_the_state(page, visit, address):
    visit("", "hole at (0, 0)")
    stroke(page, place(page, "#cells", 5.5 / 8, 2.5 / 8))
    shows(page, "hole at (2, 5)")
    assert "--hole 2,5" in text(page, "#command") and fits(page)
    find(page, "#option-size").send_keys("16")
    shows(page, "85 tiles")
    page.refresh()
    shows(page, "16 × 16, hole at (2, 5)")
    page.back()
    shows(page, "8 × 8, hole at (2, 5)")
    assert find(page, "#option-size").get_attribute("value") == ""
    loaded = page.execute_script("return performance.getEntriesByType('resource').map(r => r.name)")
    assert loaded and all(name.startswith(address) for name in loaded)
    page.get(page.current_url.replace(urlsplit(address).path, "/an-earlier-run/"))
    until(page, lambda: page.current_url.startswith(address))
    shows(page, "hole at (2, 5)")


def test_an_error_stands_beside_its_field_and_the_figure_stays(page, visit):
    visit("chessboard?lang=zh", "21 块")
    find(page, "#option-size").send_keys("6")
    until(page, lambda: "不是 3 的倍数" in text(page, "#error-size"))
    assert find(page, "#option-size").get_attribute("aria-invalid") == "true"
    assert "21" in text(page, "#figure") and text(page, "#full") == "全屏"
    find(page, "#option-size").send_keys("4")
    shows(page, "1,365 块")
    assert text(page, "#error-size") == ""


def test_items_are_dragged_and_points_are_added_and_removed(page, visit):
    visit("mergesort?items=5,2,4", "3 items")
    stroke(
        page, place(page, "#item-0"), place(page, "#item-2"), "touch" if page.is_phone else "mouse"
    )
    until(page, lambda: option(page, "items") == "2, 4, 5")
    visit("closestpair?points=0,0 20,0 0,20 20,20", "20 apart")
    stroke(page, place(page, ".handle"))
    shows(page, "14.1 apart")
    assert option(page, "points").endswith(" 10,10")
    stroke(page, place(page, "#point-4"))
    shows(page, "20 apart")


def test_a_huge_board_is_panned_and_zoomed(page, visit):
    far = 2**59 + 1
    visit(f"chessboard?size=2^60&window={far},0,16,16")
    stroke(page, place(page, "#cells", 0.75, 0.5), place(page, "#cells", 0.25, 0.5))
    until(page, lambda: f"--window {far},8,16,16" in text(page, "#command"))
    find(page, "[data-zoom=in]").click()
    until(page, lambda: f"--window {far + 4},12,8,8" in text(page, "#command"))
    stroke(page, place(page, "#cells", 0.01, 0.01))
    shows(page, f"hole at ({far + 4}, 12)")


def test_a_call_in_the_tree_leads_to_its_step(page, visit):
    visit("hanoi?view=tree")
    stroke(page, place(page, "#call-1"))
    until(page, lambda: text(page, "#count") == "5 / 7")
    assert "def" in text(page, "#figure") and "Call stack" in text(page, "#figure")
    find(page, "#back").click()
    until(page, lambda: text(page, "#count") == "4 / 7")
    press(page, " ")
    until(page, lambda: text(page, "#count") == "5 / 7")
    find(page, "#full").click()
    press(page, Keys.RIGHT)
    until(page, lambda: text(page, "#count") == "6 / 7")
    assert find(page, "#stage").size["height"] == page.execute_script("return innerHeight")
    find(page, "#full").click()
    until(page, lambda: not page.execute_script("return document.fullscreenElement"))


def test_the_keyboard_can_touch_the_figure_and_every_control_has_a_name(page, visit):
    visit("chessboard")
    page.execute_script("document.getElementById('lang').focus()")
    press(page, Keys.TAB, Keys.DOWN, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
    shows(page, "hole at (1, 2)")
    assert page.switch_to.active_element.accessible_name == "Cell 1,2"
    visit("quicksort?items=3,1,2")
    page.execute_script("document.getElementById('lang').focus()")
    press(page, Keys.TAB, Keys.RIGHT)
    until(page, lambda: option(page, "items") == "1, 3, 2")
    until(page, lambda: "1, 3, 2" in text(page, "#command"))
    controls = page.find_elements("css selector", "input, select, textarea, button, [role=button]")
    assert all(control.accessible_name for control in controls if control.is_displayed())


def test_pasted_and_uploaded_names_stay_text(page, visit, tmp_path):
    visit("roundrobin")
    find(page, "#option-names_file ~ textarea").send_keys(f"{MARKUP}\nBirch\nElm")
    until(page, lambda: "Elm" in text(page, "#figure"))
    assert MARKUP in text(page, "#figure") and not page.find_elements("tag name", "img")
    (tmp_path / "队名.csv").write_text("队名\n北京大学\n清华大学\n", "gbk")
    find(page, "#option-names_file").send_keys(str(tmp_path / "队名.csv"))
    shows(page, "2 players")
    assert "清华大学" in text(page, "#figure") and "队名.csv" in text(page, "#command")


def test_a_recurrence_is_solved_and_a_lesson_downloaded(page, visit):
    visit("hanoi")
    find(page, "#recurrence").send_keys("T(n) = 3T(n/3) + n")
    shows(page, "Θ(n log n)")
    assert not page.is_phone or "master theorem" in text(page, "#words")
    Select(find(page, "#algorithm")).select_by_value("hanoi")
    find(page, "#option-disks").send_keys("2" if page.is_phone else "4")
    shows(page, "3 moves" if page.is_phone else "15 moves")
    find(page, "#lesson").click()
    deck = page.downloads / f"hanoi-disks{2 if page.is_phone else 4}-lesson.pptx"
    until(page, lambda: deck.exists() and deck.read_bytes().startswith(b"PK"))


def test_touches_that_outrun_the_figure_all_count(page, visit):
    visit("mergesort?items=1,2,3,4,5,6")
    page.execute_script("""
        document.getElementById("item-0").focus();
        for (let count = 0; count < 4; count++) {
          document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"}));
        }""")
    until(page, lambda: "2, 3, 4, 5, 1, 6" in text(page, "#command"))
    find(page, "#option-size").send_keys("9")
    shows(page, "9 items")
    assert option(page, "items") == ""
    visit("closestpair?points=0,0 9,0 0,9 9,9 4,4")
    page.execute_script("for (const at of [0, 2]) document.getElementById('point-' + at).onclick()")
    until(page, lambda: '"9,0 9,9 4,4"' in text(page, "#command"))


def test_the_arrows_step_after_a_click_and_a_phone_shows_the_figure_with_its_buttons(page, visit):
    visit("chessboard?view=steps")
    page.execute_script("document.getElementById('option-size').focus({preventScroll: true})")
    stroke(page, place(page, "#cells", 5.5 / 8, 2.5 / 8))
    shows(page, "hole at (2, 5)")
    press(page, Keys.RIGHT)
    until(page, lambda: text(page, "#count") == "1 / 21")
    top, button = find(page, "#figure").rect["y"], find(page, "#next").rect
    assert button["y"] + button["height"] - top < page.execute_script("return innerHeight")
    find(page, "#full").click()
    until(page, lambda: find(page, "#figure").size["height"] > 180)
    find(page, "#full").click()
    until(page, lambda: not page.execute_script("return document.fullscreenElement"))


def test_a_window_goes_with_its_table_and_a_size_may_keep_its_quotation_marks(page, visit):
    visit("chessboard")
    find(page, "#option-size").send_keys('"2^60"')
    until(page, lambda: "--window 0,0,32,32" in text(page, "#command"))
    find(page, "#option-size").send_keys(Keys.LEFT, Keys.BACKSPACE)
    shows(page, "64 × 64")
    assert option(page, "window") == ""


def test_pasted_text_comes_back_after_a_reload_and_can_be_saved_for_the_command(page, visit):
    visit("strassen")
    find(page, "#option-left ~ textarea").send_keys("1 2\n3 4")
    find(page, "#option-right ~ textarea").send_keys("5 6\n7 8")
    until(page, lambda: "50" in text(page, "#figure") and text(page, "#files"))
    shows(page, "2 × 2")
    page.refresh()
    until(page, lambda: "--left left.txt --right right.txt" in text(page, "#command"))
    until(page, lambda: find(page, "#option-left ~ textarea").get_attribute("value") == "1 2\n3 4")
    (saved := page.downloads / "right.txt").unlink(missing_ok=True)
    find(page, "#files a:last-child").click()
    until(page, lambda: saved.exists() and saved.read_text() == "5 6\n7 8")
