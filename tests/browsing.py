"""What a person does in a browser."""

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
    box = page.execute_script(script, selector)
    return round(box["x"] + across * box["width"]), round(box["y"] + down * box["height"])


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
