"""A lecturer's Markdown is read as pandoc reads it."""

from datetime import date
from pathlib import Path

import pytest

from dnc_gallery import BadInput
from dnc_gallery.reading import blocks
from dnc_gallery.reading.blocks import Inline, text_of
from dnc_gallery.reading.markdown import parse_markdown, read_markdown


def read(text):
    return parse_markdown(text, Path("week", "a.md")).blocks


def test_front_matter_is_text_whatever_yaml_would_make_of_it():
    text = "---\ntitle: 2024\nauthor:\n  - name: A\n  - B\nlang: no\nformat: {pptx: {a: b}}\n---\n"
    found = parse_markdown(text, Path("a.md")).front_matter
    assert found == {"title": "2024", "author": "A, B", "lang": "no"}


def test_lists_keep_their_depths_and_numbers():
    found = read("3. a\n   - b\n\n     c\n4. d\n\ne")
    assert [(one.line, one.depth, one.marker, text_of(one.inlines)) for one in found] == [
        (1, 1, "3.", "a"),
        (2, 2, "•", "b"),
        (4, 2, "", "c"),
        (5, 1, "4.", "d"),
        (7, 0, "", "e"),
    ]


def test_emphasis_works_without_spaces_in_chinese():
    (paragraph,) = read("**分解：**把*“问题”*分开，\n再合并")
    assert paragraph.inlines == [
        *(Inline("分解：", bold=True), Inline("把"), Inline("“问题”", italic=True)),
        *(Inline("分开，"), Inline("再合并")),
    ]


@pytest.mark.parametrize(
    "text",
    [
        *("vector<int> a", "from $5 to $6", "a * b * c", "x_1 and y_2", "#include <cstdio>"),
        *("求2*3*4", "n*(n-1)*(n-2)", "a[i]*b[j]*c", "2**10 + 2**n", "n*n的棋盘分成2*2的块"),
        *("是____、____、____。", "______、______和______", "(___) and (___)", "___a___"),
    ],
)
def test_what_only_looks_like_markup_stays_text(text):
    assert read(text)[0].inlines == [Inline(text)]


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("**D**ivide and **c**onquer", ["D", "c"]),
        ("the *n*th", ["n"]),
        ("*so 2*3 is 6*", ["so 2*3 is 6"]),
        ("**求2*3的值**：____", ["求2*3的值"]),
    ],
)
def test_emphasis_may_touch_a_word_or_hold_a_product(text, marked):
    assert [one.text for one in read(text)[0].inlines if one.bold or one.italic] == marked


def test_lettered_items_keep_their_lines():
    (paragraph,) = read("选：\na. 一\nB．二\n（3）三\n(d) four\nand a.\ne.g. five")
    assert text_of(paragraph.inlines) == "选：\na. 一\nB．二\n（3）三\n(d) four and a. e.g. five"


@pytest.mark.parametrize("rest", ["", "x", "x\n", "x\n\n## B\n", "x\n## B\n```dnc\nrun a\n```"])
def test_a_block_of_code_that_is_never_closed_is_refused(rest):
    with pytest.raises(BadInput, match="line 2: This block of code is never closed"):
        read(f"## A\n```cpp\n{rest}")


@pytest.mark.parametrize(
    "text", ["```\n```", "```\n\n```\n", "````\n```c\n```\n````", "- ```\n  a\n  ```"]
)
def test_a_block_of_code_may_be_empty_or_show_another(text):
    assert [type(block) for block in read(text)] == [blocks.Code]


def test_a_heading_may_lack_its_space():
    found = read("#分治\n文\n##题二 {marks=3}\n##Cost\n##\u3000三")
    assert [(one.line, getattr(one, "level", 0), text_of(one.inlines)) for one in found] == [
        *((1, 1, "分治"), (2, 0, "文"), (3, 2, "题二"), (4, 2, "Cost"), (5, 2, "三")),
    ]


def test_divisions_nest_and_end_a_list():
    text = "::: columns\n::: {.column width=40%}\n- a\n:::\n:::\n::: {.notes}\nb\n:::"
    columns, notes = read(text)
    assert (columns.name, columns.blocks[0].name, columns.blocks[0].share) == (
        "columns",
        "column",
        0.4,
    )
    assert (notes.name, text_of(notes.blocks[0].inlines)) == ("notes", "b")


@pytest.mark.parametrize("first", ["$$\na\n+ b\n$$ {#eq-a}", "$$a + b$$ {#eq-a}", "$$a +\nb$$"])
@pytest.mark.parametrize("before", ["", "> "])
def test_a_displayed_formula_ends_at_its_own_dollars(first, before):
    text = "\n".join(before + line for line in f"{first}\n\nso $$c$$ {{#eq-c}}".split("\n"))
    one, words, other = read(text)
    assert (one.formula.tex, text_of(words.inlines), other.formula.tex) == ("a + b", "so ", "c")


def test_a_bar_in_a_formula_or_in_code_does_not_end_its_cell():
    text = "|$|S|$|b|\n|-|-|\n|`a || b`|$x$|\n|$5|$6|\n|a\\|b|c|\n\n: Sizes {#tbl-a}"
    grid, caption = read(text)
    cells = [list(map(text_of, row)) for row in grid.rows]
    assert cells == [["|S|", "b"], ["a || b", "x"], ["$5", "$6"], ["a|b", "c"]]
    assert text_of(caption.inlines) == "Sizes"


def test_a_table_without_bars_does_not_start_a_slide():
    (grid,) = read("  算法      时间\n  --------  -------\n  归并排序  n log n\n            n")
    cells = [list(map(text_of, row)) for row in grid.rows]
    assert cells == [["算法", "时间"], ["归并排序", "n log n"], ["", "n"]]
    assert grid.alignments == ["left", "left"]


def test_footnotes_terms_and_the_titles_of_callouts_are_kept():
    text = "a[^x] 甲[^1]\n\n[^1]: 注\n[^x]: see $n$\n\n\\pause\n\nterm\n:   2^[n]\n\n"
    *found, callout = read(text + '::: {.callout-tip title="Guess first"}\nb\n:::')
    texts = [text_of(one.inlines) for one in (*found, *callout.blocks)]
    assert texts == ["a (see n) 甲（注）", "term", "2^[n]", "Guess first", "b"]


def test_the_path_of_a_picture_may_have_spaces():
    (found,) = read('![*图*](img\\屏幕截图 (2).png "t"){fig-align="center" width=80%}')
    assert found[1:] == (Path("week/img/屏幕截图 (2).png"), [Inline("图", italic=True)], 0.8)


def test_quartos_template_and_date_are_understood():
    text = "---\ndate: today\nformat:\n  pptx:\n    reference-doc: a.pptx\n---\n"
    before, found = date.today(), parse_markdown(text, Path("a.md")).front_matter
    assert found["reference-doc"] == "a.pptx"
    assert before <= date.fromisoformat(found["date"]) <= date.today()


def test_a_comment_hides_whole_slides():
    found = read("a <!-- b -->\n\n<!--\n## Old\n\ntext\n-->\n## New {marks=10 .x}")
    assert [text_of(one.inlines) for one in found] == ["a ", "New"]
    assert found[1].attributes == {"marks": "10"}


def test_pictures_and_displayed_formulas_stand_apart():
    found = read("a $$n^2$$ b\n\n![图](图%201.png){width=50%}")
    kinds = [blocks.Paragraph, blocks.Display, blocks.Paragraph, blocks.Image]
    assert list(map(type, found)) == kinds
    assert (found[3].path, found[3].share) == (Path("week", "图 1.png"), 0.5)


@pytest.mark.parametrize(
    ("block", "words"),
    [
        (
            '```dnc\ntrace code\\a.cpp --stdin "4\\n5"\n```',
            ["trace", "code\\a.cpp", "--stdin", "4\\n5"],
        ),
        ("```{dnc}\ndnc solve “T(n) = n” \\\n  --at 4\n```", ["solve", "T(n) = n", "--at", "4"]),
        ("~~~ {.dnc}\n# why\nrun a; rm $HOME *\n~~~", ["run", "a;", "rm", "$HOME", "*"]),
    ],
)
def test_a_command_is_split_with_no_shell(block, words):
    assert read(block) == [blocks.Command(2, words)]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a\n\n$\\foo$", 3, "does not know \\foo"),
        ("a\n\n$$\n\\frac{1}\n$$", 3, "cannot be read"),
        ("$x^{2$", 1, "cannot be read"),
        ("a\n\n::: notes\nb", 3, "never closed"),
        ("a\n:::", 2, "closes nothing"),
        ('\n```dnc\nsolve "T\n```', 2, "quotation mark"),
        ("---\ntitle: a\nauthor: b: c\n---", 1, "Line 3 of the front matter"),
        ("\n![](https://example.org/a.png)", 2, "is not a file"),
    ],
)
def test_an_error_gives_the_line(text, line, cause):
    with pytest.raises(BadInput) as raised:
        read(text)
    assert f"a.md, line {line}: " in str(raised.value) and cause in str(raised.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_file_as_windows_saves_it_reads_alike(encoding):
    text = "---\ntitle: 递归与分治策略\n---\n## 分治法的基本思想\n\n```cpp\nint n;\n```\n"
    Path("a.md").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert read_markdown(Path("a.md")) == parse_markdown(text, Path("a.md"))
