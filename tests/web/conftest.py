import pytest

from browsing import shows, text, until
from support import browser, resize, served, thorough

SIZES = {"desktop": (1280, 720), "phone": (390, 760)}


@pytest.fixture(scope="session", params=["chromium", *thorough("firefox")])
def opened(request, tmp_path_factory):
    """A browser, with the folder that it downloads to."""
    folder = tmp_path_factory.mktemp("downloads")
    with browser(request.param, downloads=folder) as driver:
        driver.downloads = folder
        yield driver


def sized(browser, size):
    browser.get("about:blank")
    resize(browser, *SIZES[size])
    browser.is_phone = size == "phone"
    return browser


@pytest.fixture(params=["desktop", *thorough("phone")])
def page(request, opened):
    return sized(opened, request.param)


@pytest.fixture
def desktop(opened):
    return sized(opened, "desktop")


@pytest.fixture
def phone(opened):
    return sized(opened, "phone")


@pytest.fixture(scope="session")
def address():
    with served(after=["--trace"]) as (_, address):
        yield address


@pytest.fixture
def visit(opened, address):
    """Open the live page at a state, as a new tab would, and wait until it shows these words."""

    def go(state, words=""):
        if opened.current_url.startswith(address):
            opened.execute_script("sessionStorage.clear()")
        opened.get("about:blank")
        opened.get(f"{address}#{state}")
        until(opened, lambda: text(opened, "#places"))
        if state and state != "~trace":
            shows(opened, words)

    yield go
    if opened.current_url.startswith(address):
        opened.execute_script("sessionStorage.clear()")
    for file in opened.downloads.iterdir():
        file.unlink()
