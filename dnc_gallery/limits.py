"""The host's limits on input. docs/limits.md lists the same names and values."""

SIDE = 2**128
TABLE_CELLS = 16384 * 16384
TABLE_SIDE = 2**20

RULE_CALLS = 100_000
RULE_DEPTH = 6000
RULE_SECONDS = 1.2

FRAMES = 500
PANELS = 100
TRACE_CALLS = 400_000
TRACE_SECONDS = 3
TRACE_BYTES = 450 * 2**20
FOLLOWED_SIZE = 1024
COUNTED_SIZE = 20_000
COUNTED_MOST = 300_000
TREE_CALLS = 1000
LISTING_BYTES = 2**16
EXAM_VARIANTS = 26
EXAM_QUESTIONS = 21
ANSWER_ITEMS = 2**24
INTEGER_DIGITS = 20_000
OPTION_ITEMS = 1_000_000
POINTS = 1_000_000
COORDINATE = 10**15
RECURRENCE_CHARACTERS = 500
RECURRENCE_SIZE = 10**18
TITLE_CHARACTERS = 200
IMAGE_WIDTH = 10_000
IMAGE_BYTES = 200 * 2**20
IMAGE_PIXELS = 64_000_000
ANIMATION_PIXELS = 600_000_000
NOTEBOOK_BYTES = 1_900_000

LIST_BYTES = 8 * 2**20
ITEMS_BYTES = 64 * 2**20
WORKBOOK_BYTES = 64 * 2**20
SHEET_CELLS = 2**23
ANSWER_BYTES = 64 * 2**20
ANSWER_LINES = 200_000
LINE_CHARACTERS = 2**20
THEME_BYTES = 2**16
TEMPLATE_BYTES = 256 * 2**20
FONT_BYTES = 128 * 2**20
UPLOAD_BYTES = 256 * 2**20
PAGE_SECONDS = 10
DOWNLOAD_SECONDS = 120
JUDGE_CASES = 100_000
JUDGE_CELLS = 2**26

# These belong to single plugins, which keep their own. They were released under these names.
_released = {
    "ENTRANTS": 4096,
    "BREAK_PLAYERS": 2048,
    "NAME_CHARACTERS": 100,
    "LEGS": 100,
    "FIXTURES": 20_000_000,
    "MATRIX_SIDE": 512,
    "MATRIX_DIGITS": 20_000,
}


def __getattr__(name: str) -> int:
    if name not in _released:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _released[name]


def __dir__() -> list[str]:
    return [*globals(), *_released]
