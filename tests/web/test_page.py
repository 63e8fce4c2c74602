"""The live page: its gallery, its fields, its steps and its downloads."""

import csv
import re
from urllib.parse import urlsplit
from zipfile import ZipFile

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.select import Select

from browsing import (
    assert_readable,
    box,
    downloaded,
    field,
    find,
    option,
    place,
    press,
    retype,
    shows,
    stroke,
    text,
    until,
)
from dnc_gallery import run
from dnc_gallery.host.host import Host
from dnc_gallery.host.settings import views_of
from support import BUNDLED, resize, thorough

MARKUP = "<img src=x onerror=document.title='hacked'>"
PHONES = (390, 760), (844, 390)


def counts(page, expected):
    until(page, lambda: text(page, "#count") == expected)


def value(page, name):
    return find(page, f"#option-{name}").get_attribute("value")


@pytest.mark.slow
def test_it_opens_as_a_gallery_and_each_algorithm_keeps_its_input(page, visit):
    visit("")
    until(page, lambda: text(page, "[data-name=permutations] small") == "Θ(n!)")
    until(page, lambda: text(page, "[data-name=master] small") == "Three cases")
    assert len(page.find_elements("css selector", ".card")) == len(BUNDLED)
    assert page.execute_script("return document.querySelector('.card img').naturalWidth") > 100
    assert_readable(page)
    for name, typed, words in (
        ("hanoi", "4", "15 moves"),
        ("partitions", "", "q(6"),
        ("hanoi", "", "15"),
    ):
        stroke(page, place(page, f"[data-name={name}] a"))
        shows(page)
        if typed:
            retype(page, "disks", typed)
        shows(page, words)
        assert "--" not in find(page, "body").text
        find(page, ".up" if page.is_phone else ".brand").click()


@pytest.mark.slow
def test_the_address_holds_the_state(desktop, visit, address):
    page = desktop
    visit("chessboard", "hole at (0, 0)")
    stroke(page, place(page, "#cells", 5.5 / 8, 2.5 / 8))
    shows(page, "hole at (2, 5)")
    assert "--hole 2,5" in text(page, "#command") and value(page, "hole") == "2,5"
    retype(page, "size", "16")
    shows(page, "85 tiles")
    page.refresh()
    shows(page, "16 × 16, hole at (2, 5)")
    page.back()
    shows(page, "8 × 8, hole at (2, 5)")
    assert value(page, "size") == "8"
    loaded = page.execute_script("return performance.getEntriesByType('resource').map(r => r.name)")
    assert loaded and all(name.startswith(address) for name in loaded)
    page.get(page.current_url.replace(urlsplit(address).path, "/an-earlier-run/"))
    until(page, lambda: page.current_url.startswith(address))
    shows(page, "hole at (2, 5)")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chessboard", *thorough("mergesort", "others")])
def test_no_text_is_under_12_pixels_on_a_phone(phone, visit, name):
    names = [name] if name in BUNDLED else sorted({*BUNDLED} - {"chessboard", "mergesort"})
    visit("hanoi")
    for name in names:
        views = views_of(Host().algorithm(name)) if len(names) == 1 else ["result", "steps"]
        for size in PHONES:
            resize(phone, *size)
            for view in views:
                script = (
                    "document.getElementById('stage').ariaBusy = true; location.hash = arguments[0]"
                )
                phone.execute_script(script, f"{name}/4?view={view}")
                shows(phone)
                assert_readable(phone)


@pytest.mark.slow
def test_next_never_moves_and_needs_no_request(phone, visit):
    visit("quicksort?view=steps")
    step = """const count = document.getElementById("count"), before = count.value;
              document.getElementById("next").click();
              return count.value !== before"""
    fetched = (
        "return performance.getEntriesByType('resource').filter(r => /figure/.test(r.name)).length"
    )
    first = box(phone, "#next")
    until(phone, lambda: phone.execute_script(fetched) >= 7)
    for _ in range(6):
        assert phone.execute_script(step) and box(phone, "#next") == first
        lit, listing = box(phone, "mark"), box(phone, ".listings")
        assert listing["top"] <= lit["top"] < lit["bottom"] <= listing["bottom"] < first["top"]


@pytest.mark.slow
def test_a_step_counts_while_the_figure_is_being_drawn_again(desktop, visit):
    visit("hanoi/3?view=steps")
    desktop.execute_script("""document.getElementById("option-legend").click();
                              document.getElementById("next").click()""")
    until(desktop, lambda: "--legend" in text(desktop, "#command"))
    counts(desktop, "3 / 7")


@pytest.mark.slow
def test_a_wide_table_scrolls_under_its_names(phone, visit):
    visit("roundrobin?names=" + ",".join(f"Team number {n}" for n in range(1, 11)))
    held, table = box(phone, ".names"), box(phone, ".picture > svg")
    phone.execute_script("document.querySelector('.picture').scrollLeft = 200")
    assert box(phone, ".names") == held and box(phone, ".picture > svg")["x"] == table["x"] - 200
    assert 80 < held["width"] < 220 and "Team number 10" in text(phone, ".names")
    assert_readable(phone)
    find(phone, "#overview").click()
    assert box(phone, ".picture > svg")["width"] <= 390
    assert_readable(phone)


@pytest.mark.slow
def test_an_error_stands_beside_the_field_at_fault_and_holds_the_steps(page, visit):
    visit("chessboard/3?lang=zh&view=steps")
    retype(page, "size", "6")
    until(page, lambda: "不是 3 的倍数" in text(page, "#error-size"))
    assert find(page, "#error-size").is_displayed() and "--" not in text(page, "#error-size")
    press(page, Keys.PAGE_DOWN)
    assert text(page, "#count") == "2 / 21" and not find(page, "#next").is_enabled()
    retype(page, "size", "4")
    counts(page, "0 / 5")  # a new input begins again
    assert text(page, "#error-size") == "" and text(page, "#next") == "下一步"
    visit("~solve", "Θ(n log n)")
    retype(page, "recurrence", "T(n)=2T(n/2+n")
    retype(page, "base", "T(1)=1")
    until(page, lambda: option(page, "base") == "T(1)=1" and text(page, "#error-recurrence"))
    until(page, lambda: find(page, "#stage").get_attribute("aria-busy") == "false")
    assert text(page, "#error-base") == ""


def test_a_clicker_steps_whatever_was_done_last(desktop, visit):
    page = desktop
    visit("hanoi")
    find(page, "#tab-steps").click()
    counts(page, "0 / 7")
    press(page, Keys.RIGHT, Keys.PAGE_DOWN, " ")
    counts(page, "3 / 7")
    find(page, "#open-menu").click()
    find(page, "#download-svg").click()
    assert downloaded(page, "*.svg").name.endswith("-04.svg")
    press(page, Keys.RIGHT)
    counts(page, "4 / 7")
    Select(field(page, "#option-theme")).select_by_value("dark")
    until(page, lambda: "--theme dark" in text(page, "#command"))
    find(page, "#option-theme").send_keys(Keys.RIGHT)
    find(page, "#option-disks").send_keys(Keys.PAGE_DOWN)
    counts(page, "6 / 7")
    assert option(page, "theme") == "dark" and option(page, "view") == "steps"


@pytest.mark.slow
def test_space_on_play_plays(desktop, visit):
    visit("hanoi?view=steps")
    find(desktop, "#play").send_keys(" ")
    assert text(desktop, "#play") == "Pause"


@pytest.mark.slow
def test_presenting_fills_the_screen_and_leaving_it_moves_nothing(page, visit):
    visit("hanoi/3?view=steps")
    before = box(page, "#stage")
    find(page, "#present").click()
    until(page, lambda: box(page, "#stage")["top"] == 0)
    press(page, Keys.RIGHT)
    counts(page, "3 / 7")
    find(page, "#leave").click()
    until(page, lambda: not page.execute_script("return document.fullscreenElement"))
    until(page, lambda: box(page, "#stage")["top"] == before["top"])
    assert page.execute_script("return scrollY") == 0


@pytest.mark.slow
def test_counting_from_1_moves_no_hole(desktop, visit):
    visit("chessboard?hole=2,5&window=0,4,4,4", "hole at (2, 5)")
    field(desktop, "#option-one_based").click()
    shows(desktop, "hole at (3, 6)")
    assert option(desktop, "window") == "1,5,4,4"
    find(desktop, "#option-one_based").click()
    shows(desktop, "hole at (2, 5)")


@pytest.mark.slow
def test_half_composed_text_is_not_sent(desktop, visit):
    visit("mergesort?items=1,2")
    compose = """const field = document.getElementById("option-items");
        field.focus();
        field.dispatchEvent(new CompositionEvent("compositionstart"));
        field.value = "bei'jing";
        field.dispatchEvent(new InputEvent("input", {isComposing: true}));
        const during = location.hash;
        field.value = "北京 上海 广州";
        field.dispatchEvent(new CompositionEvent("compositionend"));
        return during"""
    assert "bei" not in desktop.execute_script(compose)
    shows(desktop, "Sorted 3 items")


@pytest.mark.slow
def test_random_draws_a_new_problem_and_an_example_can_be_edited(desktop, visit):
    visit("karatsuba", "7352 × 1468")
    retype(desktop, "left", "12")
    shows(desktop, "12 × 1468 = 17616")
    find(desktop, "#random").click()
    until(desktop, lambda: option(desktop, "seed") and value(desktop, "left") != "12")
    shows(desktop, f"= {int(value(desktop, 'left')) * int(value(desktop, 'right'))}")


@pytest.mark.slow
def test_a_download_is_whole_unless_the_part_is_asked_for(desktop, visit):
    page = desktop
    visit("roundrobin?players=9")
    for button, window in ("in", "2,2,5,5"), ("out", ""), ("in", "2,2,5,5"):
        find(page, f"[data-zoom={button}]").click()
        until(page, lambda window=window: option(page, "window") == window)
        shows(page)
    find(page, "#open-menu").click()
    find(page, "#other-formats summary").click()
    Select(find(page, "#format")).select_by_value("csv")
    for rows in (9, 5):
        until(page, lambda rows=rows: ("--window" in text(page, "#command")) == (rows == 5))
        find(page, "#download").click()
        file = downloaded(page, "*.csv")
        assert len(list(csv.reader(file.read_text().splitlines()))) == rows
        file.unlink()
        find(page, "#part input").click()


@pytest.mark.slow
def test_frames_that_were_picked_do_not_cut_the_lesson(desktop, visit):
    page = desktop
    visit("hanoi?view=steps&frames=1-3&panels=true")
    assert "--frames 1-3 --panels" in text(page, "#command")
    find(page, "#open-menu").click()
    find(page, "#download-lesson").click()
    with ZipFile(downloaded(page, "*lesson.pptx")) as deck:
        slides = [name for name in deck.namelist() if re.match(r"ppt/slides/slide\d", name)]
    assert len(slides) == len(run("hanoi").scenes(view="lesson"))
    find(page, "#tab-lesson").click()
    until(page, lambda: "lesson" in text(page, "#command"))
    assert "--frames" not in text(page, "#command")


@pytest.mark.slow
def test_pasted_and_uploaded_names_stay_text(desktop, visit, tmp_path):
    page, pasted = desktop, ".field:has(#option-names_file) textarea"
    visit("roundrobin")
    field(page, pasted).send_keys(f"{MARKUP}\nBirch\nElm")
    shows(page, "Elm")
    assert MARKUP in text(page, "#stage") and not page.find_elements("tag name", "img")
    page.refresh()
    until(page, lambda: find(page, pasted).get_attribute("value").endswith("Birch\nElm"))
    page.execute_script("arguments[0].click()", find(page, "#files a"))
    assert downloaded(page, "names-file.txt").read_text().endswith("Birch\nElm")
    (tmp_path / "队名.csv").write_text("队名\n北京大学\n清华大学\n", "gbk")
    field(page, pasted)
    find(page, "#option-names_file").send_keys(str(tmp_path / "队名.csv"))
    shows(page, "清华大学")
    assert "--names-file 队名.csv" in text(page, "#command")
