"""The saved player and the gallery, in each browser, at the size of a desktop and of a phone."""

import base64
import re
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from browsing import assert_readable, box, find, fits, place, press, stroke, text, until
from dnc_gallery import Polygon, limits, run, trace
from dnc_gallery.documents.gallery import write_gallery
from dnc_gallery.formats import html
from dnc_gallery.formats.bundled import TEXT
from dnc_gallery.host.host import Host
from support import BUNDLED, browser, bundled, output_of, resize, thorough

MARKUP = "</title><script>document.title = 'hacked'</script>"


def saved(name, **options):
    return run(name, **options).save("a.html")[0].resolve().as_uri()


def shown(page):
    script = "return [...document.querySelectorAll('figure')].map(f => f.checkVisibility())"
    return [number for number, is_shown in enumerate(page.execute_script(script), 1) if is_shown]


def test_stepping_and_keeping_the_place(page):
    page.get(saved("chessboard", size=4, view="steps", lang="zh", title=MARKUP, fps=10))
    assert (shown(page), page.title, text(page, "#count")) == ([1], MARKUP, "0 / 5")
    press(page, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT)
    find(page, "#back").click()
    press(page, " ")
    assert (shown(page), text(page, "#count")) == ([4], "3 / 5") and "第 3 步" in text(
        page, ".shown"
    )
    for leave in (page.refresh, lambda: (page.get("about:blank"), page.back())):
        leave()
        until(page, lambda: shown(page) == [4])
        assert find(page, "#slider").get_attribute("value") == "4"
    stroke(page, place(page, ".shown svg", 0.2), place(page, ".shown svg", 0.8), "touch")
    until(page, lambda: shown(page) == [3])
    find(page, "#play").click()
    until(page, lambda: shown(page) == [6] and text(page, "#play") == "播放")
    assert page.execute_script("return performance.getEntriesByType('resource').length") == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    "case", ["quicksort steps", *thorough("hanoi lesson", "fft lesson", "hilbert levels")]
)
def test_every_frame_can_be_read_on_a_phone_and_next_stays_put(opened, case):
    name, view = case.split()
    opened.get(saved(name, view=view))
    total = len(opened.find_elements("tag name", "figure"))
    for size in (390, 760), (844, 390):
        resize(opened, *size)
        opened.execute_script("location.hash = 1")
        until(opened, lambda: shown(opened) == [1])
        first = box(opened, "#next")
        for _ in range(min(total, 40)):
            assert_readable(opened)
            assert box(opened, "#next") == first
            opened.execute_script("document.getElementById('next').click()")
        assert min(first["width"], first["height"]) >= 44 and first["bottom"] <= size[1]


@pytest.mark.slow
def test_the_textbooks_board_needs_no_scrolling_on_a_phone(opened):
    opened.get(saved("chessboard", view="steps", code="python") + "#8")
    for size in (390, 700), (844, 390):
        resize(opened, *size)
        until(opened, lambda size=size: box(opened, ".shown svg")["bottom"] < size[1] - 40)
        assert not opened.find_elements("css selector", ".scrolls")
        assert_readable(opened)


def test_a_step_has_its_listing_and_its_stack_as_text(page):
    page.get(saved("hanoi", view="steps") + "#5")
    assert "move" in text(page, ".shown mark") and "def" not in text(page, ".shown svg")
    assert text(page, ".shown .stack li:last-child").startswith("hanoi(3,")
    lit, listing = box(page, ".shown mark"), box(page, ".shown .listings")
    assert listing["top"] <= lit["top"] < lit["bottom"] <= listing["bottom"]


@pytest.mark.slow
def test_a_whole_slide_is_taken_apart_only_where_it_is_too_small(opened):
    result = run("hanoi", view="lesson", frames="1-3")
    with result.showing({}) as showing:
        slides = [scene._replace(parts=None) for scene in showing.scenes()]
        document = showing.document(TEXT)._replace(scenes=slides)
    Path("a.html").write_text(html.page(document), "utf-8")
    for size, is_apart in ((1280, 800), False), ((390, 760), True):
        resize(opened, *size)
        opened.get("about:blank")
        opened.get(Path("a.html").resolve().as_uri() + "#3")
        assert find(opened, ".shown .said").is_displayed() != is_apart
        assert (box(opened, ".shown figcaption")["height"] > 100) == is_apart
        assert "Move the top 2" in text(opened, ".shown figcaption")
        assert_readable(opened)


@pytest.mark.slow
def test_a_whole_slides_formulas_stay_in_its_figure_and_its_sentences_have_exponents():
    with run("master", view="lesson").showing({}) as showing:
        slides = [scene._replace(parts=None) for scene in showing.scenes()]
        page = html.page(showing.document(TEXT)._replace(scenes=slides))
    sentences = "".join(re.findall('<div class="sentences">(.*?)</div>', page))
    assert "<sup>log<sub>b</sub> a</sup>" in sentences and "^" not in sentences
    assert "f(n) = Ω" not in sentences


@pytest.mark.slow
def test_a_step_that_scrolls_shows_what_has_changed(phone):
    phone.get(saved("recursion", number=8, view="steps"))
    resize(phone, 760, 390)
    press(phone, *[Keys.RIGHT] * 9)
    label = phone.find_element(
        "xpath", "//*[contains(@class, 'shown')]//*[name()='text'][contains(., 'factorial(0)')]"
    ).rect
    room = box(phone, ".shown .scrolls")
    assert room["left"] < label["x"] + label["width"] / 2 < room["right"]
    assert room["top"] < label["y"] + label["height"] / 2 < room["bottom"]


@pytest.mark.slow
def test_a_long_series_is_saved_as_differences_and_shown_whole(opened):
    result = run("chessboard", size=32, hole=(9, 20), view="steps", title=MARKUP)
    path = result.save("a.html")[0]
    assert path.stat().st_size < 2**20
    opened.get(path.resolve().as_uri())
    outlines = """const paths = document.querySelectorAll(".shown .picture > svg path");
                  return [...paths].map(path => path.getAttribute("d"))"""
    for frame in (200, 2, 341):
        opened.execute_script(f"location.hash = {frame}")
        until(opened, lambda frame=frame: shown(opened) == [frame])
        alone = result.render("html", frame=frame).decode().partition("<script")[0]
        assert opened.execute_script(outlines) == re.findall(r' d="(.*?)"', alone)
        assert f"Step {frame - 1} of 341" in text(opened, ".shown h2")
    opened.execute_script("dispatchEvent(new Event('beforeprint'))")
    assert (
        len(opened.find_elements("css selector", ".picture > svg")) == 342
        and opened.title == MARKUP
    )


@pytest.mark.slow
def test_marks_move_and_fade_unless_motion_is_reduced(opened):
    step = """document.querySelector('#next').click();
        return document.getAnimations().map(a => [a.effect.target.dataset.name ?? '',
            Object.keys(a.effect.getKeyframes()[0]).includes('transform')])"""
    opened.get(saved("quicksort", items=[3, 1, 2], view="steps"))
    moved = [{name for name, moves in opened.execute_script(step) if moves} for _ in range(6)]
    assert {"3", "1"} in moved and set() in moved
    opened.get("about:blank")
    opened.get(saved("chessboard", view="steps"))
    assert ["", False] in opened.execute_script(step)
    opened.execute_script(
        "document.getAnimations().forEach(a => a.finish());"
        "window.matchMedia = query => ({matches: query.includes('reduced-motion: reduce')})"
    )
    assert opened.execute_script(step) == []


@pytest.mark.slow
def test_printing_gives_every_frame(opened):
    opened.get(saved("hanoi", view="steps"))
    Path("a.pdf").write_bytes(base64.b64decode(opened.print_page()))
    printed = "".join(output_of("pdftotext", "a.pdf", "-").split())
    assert set(re.findall(r"Step(\d)of7", printed)) == set("1234567")


@pytest.mark.slow
@pytest.mark.parametrize("name", ["chromium", *thorough("firefox")])
def test_without_scripts_every_frame_is_shown(name):
    with browser(name, scripts=False) as page:
        page.get(saved("hanoi", view="steps"))
        heights = [figure.size["height"] for figure in page.find_elements("tag name", "figure")]
        assert len(heights) == 8 and min(heights) > 100


@pytest.mark.parametrize("code", [None, "cpp"])
def test_the_last_step_is_the_clean_answer(code):
    last = run("chessboard").scenes(view="steps", code=code)[-1]
    shapes = [mark for mark in last.marks if isinstance(mark, Polygon)]
    assert (
        sum(not shape.closed and not isinstance(shape.stroke, str) for shape in shapes) == 2
    )  # one ×
    assert not [shape for shape in shapes if shape.stroke == "highlight" and not shape.fill]


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    host = Host(plugins=[bundled("chessboard"), bundled("quicksort")])
    return write_gallery(host, tmp_path_factory.mktemp("gallery"), "zh")


@pytest.mark.slow
def test_the_gallery_leads_on_and_back(page, gallery):
    page.get(gallery.as_uri())
    assert page.execute_script("return [...document.images].every(i => i.naturalWidth)")
    assert [text(page, f".card {part}") for part in ("h2", "b")] == ["查找与排序", "快速排序"]
    assert_readable(page)
    stroke(page, place(page, "[data-name=chessboard] a"))
    for view in ("tree", "steps", "lesson"):
        find(page, f".tabs [href='{view}.html']").click()
        until(page, lambda view=view: f"chessboard/{view}" in page.current_url)
        assert find(page, ".shown svg").size["width"] > 200
        assert f"--view {view}" in text(page, ".command")
        assert_readable(page)
    find(page, ".up" if page.is_phone else ".brand").click()
    until(page, lambda: page.current_url == gallery.as_uri())
    page.get("about:blank")
    page.get(gallery.as_uri() + "#quicksort")  # as its section was once addressed
    until(page, lambda: "quicksort/result.html" in page.current_url)


@pytest.mark.thorough
def test_the_whole_gallerys_links_lead_somewhere_and_its_commands_name_their_language(dnc):
    assert dnc("gallery").status == 0
    index = Path("output/gallery/index.html").read_text("utf-8")
    assert set(re.findall(r'class="card" data-name="(\w+)"', index)) == {*BUNDLED}
    for path in Path("output/gallery").rglob("*.html"):
        page = path.read_text("utf-8")
        assert all("--lang en" in command for command in re.findall("dnc run .*", page))
        for link in re.findall(r' (?:href|src|srcset)="([^#":]+)"', page):
            assert (path.parent / link).is_file()


def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)


def tree_words(page):
    script = "return [...document.querySelectorAll('[data-node]')].map(n => n.textContent.trim())"
    return page.execute_script(script)


def drawn_and_folded(page):
    """How many calls of fib are drawn, and how many the notes count."""
    words = tree_words(page)
    notes = [found[1] for word in words if (found := re.search(r"[+…] ?([\d,]+) call", word))]
    boxes = [word for word in words if not word.startswith(("+", "…"))]
    return len(boxes), sum(int(note.replace(",", "")) for note in notes)


OVERLAPS = """const nodes = [...document.querySelectorAll('[data-node]')];
    const boxes = nodes.map(node => node.getBoundingClientRect());
    return boxes.some((a, at) => boxes.slice(0, at).some(b =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom))"""


@pytest.mark.slow
@pytest.mark.parametrize(("n", "calls"), [(9, 109), (13, 753)])
def test_a_click_unfolds_a_call_and_another_folds_it(page, n, calls):
    page.get(trace(fib, n, title=MARKUP).save("a.html", view="tree")[0].resolve().as_uri())
    find(page, "[data-node]")
    first = drawn, folded = drawn_and_folded(page)
    assert drawn + folded == calls and page.title == MARKUP and MARKUP in text(page, "svg > g")
    buttons = page.find_elements("css selector", "[role=button]")
    closed = [button for button in buttons if "+" in button.get_attribute("textContent")][-1]
    selector = f"[data-node='{closed.get_attribute('data-node')}']"
    page.execute_script("arguments[0].scrollIntoView({inline: 'center'})", closed)
    stroke(page, place(page, selector, down=0.3))
    until(page, lambda: drawn_and_folded(page) == (drawn + 2, folded - 2))
    press(page, Keys.ENTER)
    until(page, lambda: drawn_and_folded(page) == first)
    open_one = """const next = [...document.querySelectorAll('[data-turns]')]
                      .find(node => /call/.test(node.textContent));
                  next?.dispatchEvent(new MouseEvent('click', {bubbles: true}));
                  return Boolean(next)"""
    for _ in range(60):
        if not page.execute_script(open_one):
            break
        assert sum(drawn_and_folded(page)) == calls
    assert (drawn_and_folded(page)[1] == 0) == (n == 9)
    assert not page.execute_script(OVERLAPS) and fits(page)
    assert_readable(page)


@pytest.mark.slow
def test_a_tree_with_a_legend_unfolds_and_keeps_it(page):
    def rows(n):
        return [[n] * 2] * 13 if n < 2 else [rows(n - 1), rows(n - 2)][0]

    page.get(trace(rows, 9, legend=True).save("a.html", view="tree")[0].resolve().as_uri())
    assert find(page, "[role=button]") and "value" in text(page, ".legend").lower()


@pytest.mark.slow
def test_calls_beyond_the_limit_stay_counted(page, monkeypatch):
    monkeypatch.setattr(limits, "PLAYER_CALLS", 0)
    page.get(trace(fib, 9).save("a.html", view="tree")[0].resolve().as_uri())
    find(page, "[data-node]")
    buttons = page.find_elements("css selector", "[role=button]")
    assert buttons and not any("+" in button.get_attribute("textContent") for button in buttons)
    assert sum(drawn_and_folded(page)) == 109
