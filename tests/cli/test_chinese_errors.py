"""Every error has its Chinese."""

import ast
import re
from pathlib import Path

import pytest

from dnc_gallery import Host
from dnc_gallery.messages import Messages
from dnc_gallery.messages.chinese_page import PAGE
from support import BUNDLED, PACKAGES, ROOT, bundled

ERRORS = {"BadInput", "TooLarge", "RunFailed", "RunawayRule", "Rivals", "_Mistake"}


def raised_in(folder):
    """Each message, with a number for each part that varies."""
    for path in folder.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ERRORS and node.args:
                parts = getattr(node.args[0], "values", node.args[:1])
                text = "".join(
                    part.value if isinstance(part, ast.Constant) else "7" for part in parts
                )
                yield re.sub(r"\{\w+\}", "7", text)


@pytest.mark.parametrize("name", [None, *BUNDLED])
def test_every_error_is_translated(name):
    folder = ROOT / (f"plugins/{PACKAGES[name]}" if name else "dnc_gallery")
    say = Messages("zh", [bundled(name).dnc_algorithms()[0].translations] if name else [])
    # These two have parts that are themselves sentences, and are tried whole below.
    texts = (
        text
        for text in raised_in(folder)
        if not re.match("unknown|this view has 7 frames, and the", text)
    )
    left = [
        say(text) for text in texts if re.search(r"(?<![-\w])[a-z]+ [a-z]{2,} [a-z]+\b", say(text))
    ]
    assert [text for text in left if not re.search("dnc new carpet|log log log", text)] == []


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (
            "run chessboard --size 6",
            "6 × 6 的棋盘去掉特殊方格后有 35 格，不是 3 的倍数；请试 --hole none 或 --size 7。",
        ),
        (
            "run chessboard --hole 9,9 --one-based",
            "特殊方格 9,9 不在 8 × 8 的棋盘上；应在 1,1 至 8,8 之间。",
        ),
        ("run chesboard", "未知的算法 'chesboard'。是否想用 'chessboard'？"),
        ("run hanoi --dsks 3", "没有这个选项：--dsks"),
        ("run quicksort --items 1,x,3", "--items：第 2 项：'x' 不是数"),
        ("run chessboard --size 4096 --view steps", "一次运行的上限是 500 帧；请试 --depth 4"),
        ("run mergesort --items-file none.csv", "无法读取列表文件 none.csv"),
        ("run roundrobin --names-file none.csv", "无法读取名单文件 none.csv"),
        ("run chessboard --size x", "'x' 不是整数"),
        ("solve T(n)=T(n)+1", "T(n) 不比原问题小，递归不会终止，因此 dnc 无法求解。"),
    ],
)
def test_the_command_line_complains_in_chinese(dnc, monkeypatch, words, message):
    outcome = dnc(words, "--lang=zh")
    assert outcome.status == 2 and outcome.err.startswith("错误：") and message in outcome.err
    monkeypatch.setenv("DNC_LANG", "zh_CN")
    assert dnc(words).err == outcome.err and dnc(words, "--lang", "en").err.startswith("Error: ")


def test_the_users_own_words_and_unknown_messages_stay_as_they_are(dnc):
    assert "'line 3'" in dnc("run hanoi --lang zh --disks", "line 3").err
    assert Messages("zh")("my plugin objects: to this") == "my plugin objects: to this"


def test_every_word_of_the_page_is_translated():
    source = "".join(path.read_text("utf-8") for path in (ROOT / "dnc_gallery/web/page").iterdir())
    said = re.findall(r'say\("(.*?)"\)|data-say>(.*?)<|data-label="(.*?)"', source)
    assert len(said) > 30 and {"".join(found) for found in said} - PAGE.keys() == set()
    assert {format.help for format in Host().formats().values()} <= PAGE.keys()


@pytest.mark.parametrize(
    "text",
    [
        *("this or that", "KeyError: list", "line up", "point taken", "item one", "entry fee"),
        *("a sorted list is needed", "the rule of three", "the top left view", "case closed: no"),
        *("stop, line up", "no luck; try again.", "soon (the end)"),
    ],
)
def test_no_key_fits_just_any_text(text):
    own = [bundled(name).dnc_algorithms()[0].translations for name in BUNDLED]
    assert Messages("zh", own)(text) == text


@pytest.mark.parametrize("own", ["list", "line 3", "this or that", "try a smaller problem"])
def test_a_programs_own_error_is_never_translated(dnc, own):
    Path("bad.py").write_text(f"raise ValueError({own!r})")
    assert f"ValueError: {own} (bad.py, line 1)" in dnc("--plugin bad.py run x --lang zh").err
    Path("bad.py").write_text(f"def f(:  # {own}")
    for command in ("trace bad.py", "--plugin bad.py run x"):
        told = dnc(f"{command} --lang zh").err
        assert "invalid syntax" in told and "编码" not in told
    assert f"出错的是 'def f(:  # {own}'。" in dnc("trace bad.py --lang zh").err


@pytest.mark.parametrize("name", ["list", "input", "answer", "left"])
def test_a_file_keeps_its_name(dnc, name):
    command = f"run closestpair --points-file {name} --lang zh"
    assert f"无法读取列表文件 {name}：" in dnc(command).err
    Path(name).write_text("1,2\n3,x\n5,6")
    assert f"错误：{name} 第 2 行：'x' 不是数" in dnc(command).err
    Path(name).write_text("(1,2) (3,x)")
    assert f"错误：{name}：第 2 个点：'x' 不是数" in dnc(command).err


def test_the_place_where_a_program_was_stopped_is_chinese(dnc):
    Path("spin.py").write_text("def f(n):\n    while not n: pass\n    return f(n - 1)\n")
    told = dnc("trace spin.py f(1) --time-limit 0.3 --lang zh").err
    assert "程序在 spin.py 第 2 行的 f(0) 处被中止" in told
