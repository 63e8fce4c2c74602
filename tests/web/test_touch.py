"""What can be touched in the live page's figures."""

import pytest
from selenium.webdriver import ActionChains, Keys

from browsing import box, find, option, place, press, retype, shows, stroke, text, until


@pytest.mark.slow
def test_items_are_dragged_and_points_are_added_and_removed(page, visit):
    visit("mergesort?items=5,2,4", "3 items")
    pointer = "touch" if page.is_phone else "mouse"
    stroke(page, place(page, "#item-0"), place(page, "#item-2"), pointer)
    until(page, lambda: option(page, "items") == "2, 4, 5")
    visit("closestpair?points=0,0 20,0 0,20 20,20", "20 apart")
    stroke(page, place(page, ".handle"))
    shows(page, "14.1 apart")
    assert option(page, "points").endswith(" 10,10")
    stroke(page, place(page, "#point-4"))
    shows(page, "20 apart")


@pytest.mark.slow
def test_a_drag_shows_before_it_ends(desktop, visit):
    lefts = (
        "return [...document.querySelectorAll('svg text')].map(t => t.getBoundingClientRect().x)"
    )
    for state, handle in ("mergesort", "#item-0"), ("chessboard?size=16&window=4,4,4,4", "#cells"):
        visit(state)
        before = desktop.execute_script(lefts)
        ActionChains(desktop, 30).click_and_hold(find(desktop, handle)).move_by_offset(
            90, 0
        ).perform()
        moved = {round(b - a) for a, b in zip(before, desktop.execute_script(lefts), strict=True)}
        ActionChains(desktop, 30).release().perform()
        assert moved == {0, 90}


@pytest.mark.slow
def test_a_drag_outlasts_a_figure_that_arrives_during_it(desktop, visit):
    visit("mergesort?items=5,2,4")
    desktop.execute_script("""addEventListener("pointerdown", () => {
        document.getElementById("as-text").open = true; // which draws the figure again
    }, true)""")
    drag = ActionChains(desktop, 30).click_and_hold(find(desktop, "#item-0")).pause(2)
    drag.move_to_element(find(desktop, "#item-2")).release().perform()
    until(desktop, lambda: option(desktop, "items") == "2, 4, 5")


@pytest.mark.slow
def test_a_huge_board_is_panned_and_zoomed_and_its_hole_and_corners_are_reached(page, visit):
    def moves_to(window):
        until(page, lambda: option(page, "window") == window)
        shows(page)

    far, last = 2**59 + 1, 2**60 - 8
    visit(f"chessboard?size=2^60&window={far},0,16,16")
    stroke(page, place(page, "#cells", 0.75, 0.5), place(page, "#cells", 0.25, 0.5))
    moves_to(f"{far},8,16,16")
    find(page, "[data-zoom=in]").click()
    moves_to(f"{far + 4},12,8,8")
    stroke(page, place(page, "#cells", 0.05, 0.05))
    until(page, lambda: f"--hole {far + 4},12" in text(page, "#command"))
    for corner, window in ("1,1", f"{last},{last}"), ("0,1", f"0,{last}"), ("1,0", f"{last},0"):
        find(page, f"[data-corner='{corner}']").click()
        moves_to(f"{window},8,8")
    find(page, "#to-cell").click()
    moves_to(f"{2**59},8,8,8")
    retype(page, "hole", "100,200")
    moves_to("96,200,8,8")
    shows(page, "in view is (96, 200)")


@pytest.mark.slow
def test_a_call_in_the_tree_leads_to_its_step(page, visit):
    visit("hanoi?view=tree")
    stroke(page, place(page, "#call-1"))
    until(page, lambda: text(page, "#count") == "5 / 7")
    assert "def" in text(page, ".listings") and box(page, ".stack")["height"] > 20


@pytest.mark.slow
def test_the_keyboard_can_touch_the_figure_and_every_control_has_a_name(desktop, visit):
    page = desktop
    visit("chessboard")
    page.execute_script("document.querySelector('[data-zoom=out]').focus()")
    press(page, Keys.TAB, Keys.DOWN, Keys.RIGHT, Keys.RIGHT, Keys.ENTER)
    shows(page, "hole at (1, 2)")
    assert page.switch_to.active_element.accessible_name == "Cell 1,2"
    script = """return [...document.querySelectorAll("a, input, select, textarea, button")]
                       .filter(control => control.checkVisibility())"""
    find(page, "#more").click()
    assert all(control.accessible_name for control in page.execute_script(script))


@pytest.mark.slow
def test_touches_that_outrun_the_figure_all_count(desktop, visit):
    page = desktop
    visit("mergesort?items=1,2,3,4,5,6")
    page.execute_script("""
        document.getElementById("item-0").focus();
        for (let count = 0; count < 4; count++) {
          document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowRight"}));
        }""")
    until(page, lambda: "2, 3, 4, 5, 1, 6" in text(page, "#command"))
    retype(page, "size", "9")
    shows(page, "9 items")
    assert option(page, "items") == ""
    visit("closestpair?points=0,0 9,0 0,9 9,9 4,4")
    page.execute_script("for (const at of [0, 2]) document.getElementById('point-' + at).onclick()")
    until(page, lambda: '"9,0 9,9 4,4"' in text(page, "#command"))


@pytest.mark.slow
def test_a_window_goes_with_its_table_and_a_size_may_keep_its_quotation_marks(desktop, visit):
    visit("chessboard")
    retype(desktop, "size", '"2^60"')
    until(desktop, lambda: option(desktop, "window") == "0,0,16,16")
    find(desktop, "#option-size").send_keys(Keys.LEFT, Keys.BACKSPACE)
    shows(desktop, "64 × 64")
    assert option(desktop, "window") == ""
