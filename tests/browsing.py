"""What a person does in a browser."""

from urllib.parse import parse_qsl, urlsplit

from selenium.common import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.wait import WebDriverWait


def until(page, condition):
    waiting = WebDriverWait(page, 30, 0.05, [StaleElementReferenceException])
    return waiting.until(lambda _: condition())


def find(page, selector):
    return until(page, lambda: page.find_element("css selector", selector))


def text(page, selector):
    return (
        page.execute_script("return document.querySelector(arguments[0])?.textContent", selector)
        or ""
    )


def press(page, *keys):
    ActionChains(page).send_keys(*keys).perform()


def place(page, selector, across=0.5, down=0.5):
    script = """const found = document.querySelector(arguments[0]);
                found.scrollIntoView({block: "center"});
                return found.getBoundingClientRect().toJSON()"""
    find(page, selector)
    own = page.execute_script(script, selector)
    return round(own["x"] + across * own["width"]), round(own["y"] + down * own["height"])


def stroke(page, start, end=None, pointer="mouse"):
    """With no `end`, a click."""
    actions = ActionBuilder(page, mouse=PointerInput(pointer, pointer), duration=30)
    actions.pointer_action.move_to_location(*start).pointer_down()
    if end:
        actions.pointer_action.move_to_location(*end)
    actions.pointer_action.pointer_up()
    actions.perform()


def fits(page):
    return page.execute_script("return document.documentElement.scrollWidth <= innerWidth")


_SMALLEST = """let found = [Infinity, ""];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const {data, parentElement: own} = texts.currentNode;
      if (!data.trim() || own.closest("title, desc") || !own.getClientRects().length) continue;
      if (getComputedStyle(own).display === "none" || !own.checkVisibility()) continue;
      const size = parseFloat(getComputedStyle(own).fontSize) * (own.getScreenCTM?.().a ?? 1);
      if (size < found[0]) found = [size, data];
    }
    return found"""


def assert_readable(page):
    """No text on the screen is under 12 pixels, in a figure or outside one."""
    size, words = page.execute_script(_SMALLEST)
    assert 12 <= size < 40 and fits(page), (size, words, page.current_url)


def box(page, selector):
    script = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
    return page.execute_script(script, selector)


def shows(page, words=""):
    """Wait until the live page has drawn a frame with these words."""
    drawn = "#stage[aria-busy=false]:not(.stale) .frame"
    until(page, lambda: (shown := text(page, drawn)) and words in shown)


def option(page, name):
    """An option as the live page's address has it."""
    return dict(parse_qsl(urlsplit(page.current_url).fragment.partition("?")[2])).get(name, "")


def field(page, selector):
    """A field of the live page, with the panel opened if it is there."""
    if not find(page, selector).is_displayed():
        find(page, "#more").click()
    return find(page, selector)


def retype(page, name, words):
    control = field(page, f"#option-{name}")
    page.execute_script("arguments[0].focus(); arguments[0].select()", control)
    press(page, words)


def downloaded(page, pattern):
    """The file that has just been downloaded."""
    return until(
        page, lambda: next((f for f in page.downloads.glob(pattern) if f.stat().st_size), 0)
    )
