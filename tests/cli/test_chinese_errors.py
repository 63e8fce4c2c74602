"""An error carries its key and its fields to where it is shown, in any language."""

import ast
import os
import pickle
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from dnc_gallery import BadInput, Host, RunFailed, run
from dnc_gallery.compat.messages import Messages
from dnc_gallery.words.phrases import HOST_BOOKS, phrase
from support import BUNDLED, PACKAGES, ROOT, bundled, nodes_of

ERRORS = {"BadInput", "TooLarge", "RunFailed", "RunawayRule", "Rivals", "_Mistake"}


def plain_messages(paths, callers=ERRORS):
    """Each message that is written out in the code, with a number for each part that varies."""
    for path in paths:
        for node in nodes_of(path):
            is_told = isinstance(node, ast.Call) and ast.unparse(node.func) in callers and node.args
            if is_told and isinstance(node.args[0], ast.Constant | ast.JoinedStr):
                parts = getattr(node.args[0], "values", node.args[:1])
                text = "".join(p.value if isinstance(p, ast.Constant) else "7" for p in parts)
                yield re.sub(r"\{\w+\}", "7", text)


def test_the_host_raises_phrases():
    parts = (
        "errors.py options.py sources.py reading/* output/* host/* cli/* web/* marking/* judging/*"
    )
    found = (path for part in parts.split() for path in (ROOT / "dnc_gallery").glob(part))
    paths = [path for path in found if path.suffix == ".py"]
    assert len(paths) > 50 and list(plain_messages(paths, {*ERRORS, "notify"})) == []


@pytest.mark.sweep
@pytest.mark.parametrize("name", [None, *BUNDLED])
def test_an_error_in_plain_english_has_a_pattern(name):
    folder = ROOT / (f"plugins/{PACKAGES[name]}" if name else "dnc_gallery")
    say = Messages("zh", [bundled(name).dnc_algorithms()[0].translations] if name else [])
    # This one has a part that is itself a sentence, and is tried whole below.
    texts = (t for t in plain_messages(folder.rglob("*.py")) if not t.startswith("this view has 7"))
    left = [t for t in map(say, texts) if re.search(r"(?<![-\w])[a-z]+ [a-z]{2,} [a-z]+\b", t)]
    assert [text for text in left if "log log log" not in text] == []


def test_an_error_has_its_key_and_fields_through_each_wrapping():
    with pytest.raises(BadInput) as caught:
        run("mergesort", items="1,x,3")
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert str(error) == "--items: item 2: 'x' is not a number; write one such as 3 or -0.5."
        assert (error.key, error.fields["flag"]) == ("options.in-option", "--items")
        inner = error.fields["error"]
        assert (inner.key, inner.fields["value"]) == ("values.entry.not-a-number", "'x'")
        assert inner.fields["place"].fields == {"n": 2}


@pytest.mark.parametrize("kind", [BadInput, RunFailed])
def test_an_error_tells_its_key_and_its_fields(kind):
    error, plain = kind(phrase("plugins.no-file", path="a.py")), kind("no luck.")
    assert (error.key, error.fields) == ("plugins.no-file", {"path": "a.py"})
    assert (plain.key, plain.fields) == (None, {})


@pytest.mark.sweep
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
        ("run quicksort --partition scan", "未知的 --partition 取值 'scan'。是否想用 'scans'？"),
        ("run chesboard", "未知的算法 'chesboard'。是否想用 'chessboard'？"),
        ("run hanoi --dsks 3", "没有这个选项：--dsks"),
        ("run quicksort --items 1,x,3", "--items：第 2 项：'x' 不是数"),
        ("run chessboard --size 4096 --view steps", "一次运行的上限是 500 帧；请试 --depth 4"),
        ("run mergesort --items-file none.csv", "无法读取列表文件 none.csv"),
        ("run roundrobin --names-file none.csv", "无法读取名单文件 none.csv"),
        ("run chessboard --hole x", "--hole：'x' 不是“行,列”；请写成 3,5 的形式。也可以是 "),
        ("run hanoi 3", "多余的参数（3）。含空格的值请加引号，或写成 3,5。请查看 dnc run"),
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
    said = re.findall(r'(?:say\(|data-say=|data-label=)"(.*?)"', source)
    server = "".join(path.read_text("utf-8") for path in (ROOT / "dnc_gallery").glob("web/*.py"))
    said += re.findall(r'"page\.([\w.-]+)"', server)
    by_name = "choices.", "downloads.", "inputs.", "pages.", "tabs."  # a name completes these keys
    written = {key for key in HOST_BOOKS["page"].entries if not key.startswith(by_name)}
    assert {key for key in said if not key.startswith(by_name)} == written
    say = Messages("zh")
    assert [one.help for one in Host().formats().values() if say(one.help) == one.help] == []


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


@pytest.mark.sweep
@pytest.mark.parametrize("own", ["list", "line 3", "this or that", "try a smaller problem"])
def test_a_programs_own_error_is_never_translated(dnc, own):
    Path("bad.py").write_text(f"raise ValueError({own!r})")
    assert f"ValueError: {own} (bad.py, line 1)" in dnc("--plugin bad.py run x --lang zh").err
    Path("bad.py").write_text(f"def f(:  # {own}")
    for command in ("trace bad.py", "--plugin bad.py run x"):
        told = dnc(f"{command} --lang zh").err
        assert "invalid syntax" in told and "编码" not in told
    assert f"出错的是 'def f(:  # {own}'。" in dnc("trace bad.py --lang zh").err


@pytest.mark.sweep
@pytest.mark.parametrize("name", ["list", "input", "answer", "left", "line 3", "a PDF"])
def test_a_file_keeps_its_name(dnc, name):
    def told():
        return dnc("run closestpair --lang zh --points-file", name).err

    assert f"无法读取列表文件 {name}：文件或目录不存在。" in told()
    Path(name).write_text("1,2\n3,x\n5,6")
    assert f"错误：{name} 第 2 行：'x' 不是数" in told()
    Path(name).write_text("(1,2) (3,x)")
    assert f"错误：{name}：第 2 个点：'x' 不是数" in told()


def test_a_marking_report_keeps_a_files_name(dnc):
    Path("a PDF").write_bytes(b"%PDF-1.4")
    with zipfile.ZipFile("line 3", "w") as archive:
        archive.writestr("word/document.xml", "")
    lines = dnc("verify chessboard --lang zh", "a PDF", "line 3").out.splitlines()
    assert lines[:2] == [
        "a PDF：无法识别：a PDF 是 PDF 文件，不是文本；请另存为 CSV 或纯文本",
        "line 3：无法识别：line 3 是 Word 文档；请把程序的输出保存为纯文本",
    ]


def test_a_notice_is_in_chinese(dnc):
    told = dnc("run hanoi --fps 2 -f csv --lang zh").err
    assert "注意：--fps 对 csv 格式的 result 视图不起作用。" in told


def in_a_process(folder, words, stdin="", **environment):
    """With the packages in `folder` in the place of those that are installed."""
    done = subprocess.run(
        [sys.executable, "-X", "utf8", "-m", "dnc_gallery", *words.split()],
        env={**os.environ, "PYTHONPATH": str(folder), **environment},
        input=stdin,
        capture_output=True,
        encoding="utf-8",
    )
    return done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "stdin", "message"),
    [
        ("run chessboard --hole 9,9 --one-based", "", "特殊方格 9,9 不在 8 × 8 的棋盘上"),
        # The plugin wraps an error of the host's, words a place, and names a kind of file.
        ("run binarysearch --target 1/2", "", "--target：第 1 项是 '1/2'；请写成整数或小数。"),
        (
            "run strassen --left - --right -",
            "1 2\n3 1/0",
            "标准输入 第 2 行第 2 列：'1/0' 的分母为 0",
        ),
        ("run roundrobin --names-file none", "", "无法读取名单文件 none：文件或目录不存在。"),
    ],
)
def test_a_released_plugins_error_is_in_chinese(tmp_path, words, stdin, message):
    shutil.unpack_archive(ROOT / "tests" / "reference" / "released-plugins.zip", tmp_path)
    assert message in in_a_process(tmp_path / "plugins", f"{words} --lang zh", stdin)


@pytest.mark.slow
def test_a_third_language_is_only_more_data(tmp_path):
    data = shutil.copytree(ROOT / "dnc_gallery", tmp_path / "copy" / "dnc_gallery") / "words/data"
    for file, key, text in [
        ("common", "language", "Français"),
        ("console", "error", "Erreur : "),
        ("console", "saved", "Enregistré : {path}"),
        ("values", "too-small", "{value} est trop petit ; donnez au moins {least}."),
    ]:
        path = data / f"{file}.toml"
        added = path.read_text("utf-8").replace(f"\n[{key}]\n", f'\n[{key}]\nfr = "{text}"\n')
        path.write_text(added, "utf-8")

    def told(words, **environment):
        return in_a_process(tmp_path / "copy", f"run chessboard {words}", **environment)

    assert "Enregistré : a.svg" in told("--size 2 --view lesson --frame 1 --lang fr -o a.svg")
    assert told("--size 0", DNC_LANG="fr_FR.UTF-8") == (
        "Erreur : --size: 0 est trop petit ; donnez au moins 1.\n"
    )
    assert told("--size x --lang fr").startswith("Erreur : --size: 'x' is not a whole number")
    assert "set it to fr or en or zh." in told("", DNC_LANG="de")


@pytest.mark.slow
def test_the_place_where_a_program_was_stopped_is_chinese(dnc):
    Path("spin.py").write_text("def f(n):\n    while not n: pass\n    return f(n - 1)\n")
    told = dnc("trace spin.py f(1) --time-limit 0.3 --lang zh").err
    assert "程序在 spin.py 第 2 行的 f(0)处被中止" in told
