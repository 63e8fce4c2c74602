import pytest

from support import browser, resize, thorough

SIZES = {"desktop": (1280, 800), "phone": (320, 640)}


@pytest.fixture(scope="module", params=["chromium", *thorough("firefox")])
def opened(request, tmp_path_factory):
    """A browser, with the folder that it downloads to."""
    folder = tmp_path_factory.mktemp("downloads")
    with browser(request.param, downloads=folder) as driver:
        driver.downloads = folder
        yield driver


@pytest.fixture(params=["desktop", *thorough("phone")])
def page(request, opened):
    opened.get("about:blank")
    resize(opened, *SIZES[request.param])
    opened.is_phone = request.param == "phone"
    return opened
