"""An exam in Word and in LaTeX, its marks, the lecturer's own questions, and schools' templates."""

import re
import shutil
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import docx
import pytest
from PIL import Image

import papers
from dnc_gallery import run
from dnc_gallery.documents.exam.figures import as_tables
from dnc_gallery.documents.exam.marks import divided, scaled
from dnc_gallery.documents.exam.word import formulas
from dnc_gallery.documents.sentences import inlines_of
from dnc_gallery.reading.tex_formulas import read_formula
from papers import QUESTIONS, W, every, faults, paragraph, part, styled, tables, text
from support import CASES, output_of, thorough

WHOLE = "exam chessboard:marks=7 recurrence mine.md --variants 2 --seed 1 --lang zh --minutes 90"
PLUGIN = """
from dnc_gallery import Algorithm, hookimpl

def total(n):
    return n + total(n - 1) if n else 0

def solve(marks: int = 3, type: str = "x", file: str = ""):
    return total(marks)

@hookimpl
def dnc_algorithms():
    return [Algorithm("adding", solve)]
"""


@pytest.fixture
def mine():
    shutil.copy(CASES / "exams" / "mine.md", ".")


def write(name, content):
    Path(name).write_text(content, "utf-8")


def schemes(name):
    found = [one for one in tables(part(name)) if one[0][0] in ("Marking scheme", "评分标准")]
    return [[float(marks) for _, marks in one[1:]] for one in found]


def test_a_paper_in_word_is_valid_and_is_made_of_words_own_things(dnc, mine):
    assert dnc(f"{WHOLE} -o a.docx").status == 0
    assert faults("a.docx") == faults("a-key.docx") == []
    paper, key, numbering = part("a.docx"), part("a-key.docx"), part("a.docx", "numbering")
    headings = styled(paper, "Heading1")
    assert [text(one) for one in headings[::4]] == ["棋盘覆盖（7 分）"] * 2
    lists = [every(one, "w:numId")[0].get(W + "val") for one in headings]
    assert lists == [lists[0]] * 4 + [lists[4]] * 4 and lists[0] != lists[4]
    assert every(numbering, "w:numFmt")[0].get(W + "val") == "chineseCounting"
    assert tables(paper)[0][0] == ["题号", "一", "二", "三", "四", "总分"]
    assert all(word in text(paper) for word in ("班级", "姓名", "学号", "90 分钟", "主要步骤"))
    assert "100% & <b> \\input{x}" in text(paper)
    assert "SECRET" in text(key) and "SECRET" not in text(paper)
    assert all(every(paper, f"m:{name}") for name in ("m", "nary", "rad", "f", "sSup", "func"))
    assert "5 2 4 1" in every(paper, "wp:docPr")[-1].get("descr")
    assert [sum(steps) for steps in schemes("a-key.docx")] == list(
        map(float, tables(paper)[0][1][1:-1])
    ) * 2
    for number, footer in enumerate(papers.margins("a.docx", "footer"), 1):
        assert (
            " PAGE " in footer
            and "SECTIONPAGES" in footer
            and f"PAGEREF end_of_sheet_{number}" in footer
        )
    defaults = every(part("a.docx", "styles"), "w:rPrDefault/w:rPr/*")
    assert [one.get(W + "eastAsia") for one in defaults if one.get(W + "eastAsia")] == [
        "SimSun",
        "zh-CN",
    ]
    first = Path("a.docx").read_bytes()
    assert dnc(f"{WHOLE} -o a.docx").status == 0 and Path("a.docx").read_bytes() == first


def test_a_board_is_a_table_whose_lines_part_the_tiles(dnc):
    dnc("exam chessboard:hole=2,5:order=reading --seed 1 -o a.docx")
    board = run("chessboard", hole="2,5", order="reading").value
    asked = tables(part("a.docx"))[1]
    assert [row[1:] for row in asked[1:]] == [["" if n else "×" for n in row] for row in board]
    assert all(every(row, "w:keepNext") for row in every(every(part("a.docx"), "w:tbl")[1], "w:tr"))
    rows = every(every(part("a-key.docx"), "w:tbl")[0], "w:tr")[1:]
    for down, across in product(range(8), range(7)):
        cell = every(rows[down], "w:tc")[across + 1]
        assert text(cell) == str(board[down][across] or "×")
        assert bool(every(cell, "w:right")) == (board[down][across] != board[down][across + 1])


@pytest.mark.parametrize(
    ("name", "options", "is_table"),
    [
        ("roundrobin", {"players": 4}, True),
        ("hadamard", {"size": 4}, True),
        ("quadtree", {}, False),
        ("chessboard", {"size": 128}, False),
        ("closestpair", {}, False),
        ("mergesort", {}, False),
    ],
)
def test_only_what_a_table_can_say_becomes_one(name, options, is_table):
    result = run(name, **options)
    with result.showing({}) as showing:
        found = as_tables(showing.frames()[-1].picture)
    expected = [[list(map(str, row)) for row in result.value]] if is_table else []
    assert [table.rows for table in found] == expected


@pytest.mark.parametrize(
    ("sentence", "marked"),
    [
        (
            "Since log_{b} a = 2, it is Θ(n^{2}) a level.",
            r"Since $\log _{b} a = 2$, it is $Θ(n^{2})$ a level.",
        ),
        ("The middle is ⌊(lo + hi)/2⌋.", r"The middle is $\lfloor (lo + hi)/2\rfloor$."),
        ("其中 a = 27 ≥ 1，b = 0.5。", r"其中 $a = 27 \ge 1$，$b = 0.5$。"),
        (
            "Take m₁ = ac (see n² above), or q(9, 3) = 12.",
            "Take $m_{1} = ac$ (see $n^{2}$ above), or $q(9, 3) = 12$.",
        ),
        ("T(n) = √n + \\frac{n}{log n}", r"$T(n) = \sqrt{n} + \frac{n}{\log n}$"),
        ("So [7 3; 9 3] = [153 −5; 1 2]", "So [7 3; 9 3] = [153 −5; 1 2]"),
        ("Then b = 12 7 −3.", "Then $b = 12$ 7 −3."),
        ("A 4 × 4 board at (0, 1) is a case; 5% & $", "A 4 × 4 board at (0, 1) is a case; 5% & $"),
    ],
)
def test_the_formulas_in_a_sentence_are_found(sentence, marked):
    assert "".join(f"${i.text}$" if i.formula else i.text for i in inlines_of(sentence)) == marked


@pytest.mark.parametrize(
    ("tex", "outline"),
    [
        (r"\sum_{i=1}^n i(i+1) = 2", "nary[sub[i=1]sup[n]e[id[e[i+1]]]]=2"),
        (r"(a+b)^2", "sSup[e[d[e[a+b]]]sup[2]]"),
        (r"\log_2 n", "func[fName[sSub[e[log]sub[2]]]e[n]]"),
        (r"\sqrt[3]{x<y}", "rad[deg[3]e[x&lt;y]]"),
        (r"\begin{cases}1&a\\2\end{cases}", "d[e[m[mr[e[1]e[a]]mr[e[2]e[\u200b]]]]]"),
    ],
)
def test_a_formula_keeps_its_shape_in_word(tex, outline):
    markup = formulas.inline(read_formula(tex).tree)
    markup = re.sub(r"<(\w:\w+Pr)>.*?</\1>|</?m:(oMath|r|t)\b[^>]*>", "", markup)
    assert re.sub(r"</m:\w+>", "]", re.sub(r"<m:(\w+)>", r"\1[", markup)) == outline


def test_marks_always_add_up():
    chance = Random(1)
    for _ in range(400):
        weights = [chance.randint(1, 9) for _ in range(chance.randint(1, 12))]
        marks = Fraction(chance.randint(1, 50), 2)
        runs, given = zip(*divided(marks, weights), strict=True)
        assert sum(given) == marks and all(n > 0 and n.denominator <= 2 for n in given)
        assert [at for one in runs for at in one] == list(range(len(weights)))
        total = chance.randint(len(weights), 150)
        whole = scaled(list(map(Fraction, weights)), total)
        assert sum(whole) == total and all(n >= 1 and n.denominator == 1 for n in whole)
        pairs = sorted(zip(weights, whole, strict=True))
        assert [n for _, n in pairs] == sorted(whole)
    assert [n for _, n in divided(Fraction(10), [1] * 4)] == [2.5] * 4


def test_a_total_scales_the_marks_and_changes_no_question(dnc):
    dnc("exam hanoi:marks=10 mergesort:marks=5 recurrence:marks=15 --total 100 --seed 1 -o a.docx")
    dnc("exam hanoi mergesort recurrence --seed 1 -o b.docx")
    assert tables(part("a.docx"))[0][1] == ["Marks", "33", "17", "50", "100"]
    assert [sum(steps) for steps in schemes("a-key.docx")] == [33, 17, 50]
    assert tables(part("a.docx"))[1:] == tables(part("b.docx"))[1:] != []


def test_many_questions_have_several_tables_of_scores(dnc):
    write("q.md", "## A {marks=2 lines=0}\n" * 21)
    dnc("exam q.md --seed 1 -o a.docx")
    first, second = tables(part("a.docx"))
    assert first[0] + second[0][1:] == ["Question", *map(str, range(1, 22)), "Total"]
    assert second[1] == ["Marks", *["2"] * 10, "42"]


@pytest.mark.slow
def test_an_algorithms_own_option_wins_and_a_path_may_have_a_drive(dnc):
    write("own.py", PLUGIN)
    entry = r"adding:marks=5:type=y:file=C:\a.txt:question-marks=4"
    assert dnc(f"--plugin own.py exam {entry} --seed 1 -o a.docx").status == 0
    paper = part("a.docx")
    assert "(4 marks)" in text(paper) and "total(n=5)" in text(paper)
    assert "The answer is 15." in text(part("a-key.docx"))  # with no marks for counting calls


def test_a_lecturers_marks_come_from_the_entry_the_heading_or_the_scheme(dnc):
    scheme = "::: answer\nYes\n\n::: scheme\n- a {marks=1}\n- b {marks=2.5}\n:::\n:::\n"
    write("q.md", f"## One {{marks=7}}\n{scheme}\n---\n\n##\n{scheme}\n## Three\nWhy?")
    err = dnc("exam q.md --seed 1 -o a.docx").err
    assert schemes("a-key.docx") == [[2, 5], [1, 2.5], [10]]
    assert "q.md, line 1: the scheme's steps add up to 3.5" in err and "no ::: answer" in err
    dnc("exam q.md:marks=14 --seed 1 -o a.docx")
    assert schemes("a-key.docx") == [[4, 10], [4, 10], [14]]


@pytest.mark.slow
def test_a_lecturers_picture_and_blocks_are_found_beside_the_file(dnc):
    Path("my notes").mkdir()
    Image.new("RGB", (200, 100), "red").save("my notes/p.png")
    write(
        "my notes/q.MD", '## A\n![Red](p.png){width=50%}\n\n```dnc\nsolve "T(n)=4T(n/2)+n"\n```\n'
    )
    assert dnc("exam --seed 1 -o a.docx", "my notes/q.MD:marks=2").status == 0
    (size,) = every(part("a.docx"), "wp:extent")
    assert int(size.get("cx")) == pytest.approx(8.5 * 360_000, rel=0.01)
    write("c.md", "---\ncode: cpp\n---\n## A\n```dnc\nrun hanoi --view code\n```\n")
    dnc("exam c.md --seed 1 -o c.docx")
    assert any(text(line).startswith("void ") for line in styled(part("c.docx"), "ExamCode"))
    assert "case 1" in text(part("a.docx")) and every(part("a.docx"), "m:sSup")


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("Just text", "has no question"),
        ("## A\n::: anwser\nx\n:::", "line 2: unknown part of a question 'anwser'"),
        ("::: answer\nx\n:::\n## A\n::: answer\nx\n:::", "line 1: ::: answer must stand"),
        ("\n## A {marks=ten}", "line 2: marks must be"),
        ("## A {mark=3}", "Did you mean 'marks'"),
        ("## A {lines=-1}", "lines must be"),
        ("## A\n::: answer\n## B\n:::", "line 3: A question cannot begin"),
        ("## A\n::: scheme\nText\n:::", "line 3: A marking scheme is one list"),
        ("## A\n::: scheme\n- a {marks=1}\n- b\n:::", "line 4: Give marks to every step"),
        (
            "## A\n::: answer\n```dnc\nrun mergesort --view steps\n```\n:::",
            "line 4: This command draws",
        ),
        ("## A\n::: answer\n![](none.png)\n:::", "line 3"),
        ("## A\n::: answer\nx\n:::\n# End\nText", "line 6: This belongs to no question"),
        ("## A\n::: answer\nx\n:::\n" * 22, "21 questions"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_in_a_question_is_named_with_its_line(refused, source, message):
    write("q.md", source)
    assert message in refused("exam q.md --seed 1 -o a.docx")
    assert list(map(str, Path().iterdir())) == ["q.md"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("hanoi:marks=0", "marks must be"),
        ("hanoi:marks=2.3", "marks must be"),
        ("hanoi:type=blank", "Did you mean 'blanks'"),
        ("recurrence:type=blanks", "has no question of the type"),
        ("hanoi hanoi --total 1", "too few"),
        ("q.md:type=choice", "marks"),
        ("none.md", "none.md"),
        ("hanoi --template t.docx -o a.pdf", "a.docx"),
        ("hanoi --template t.docx", "not a Word file"),
        ("hanoi --template old.doc", "old .doc"),
        ("hanoi --template s.docx -o s.docx", "s.docx"),
    ],
)
def test_a_mistake_in_the_command_is_named(refused, words, message):
    write("t.docx", "text")
    Path("old.doc").write_bytes(b"\xd0\xcf\x11\xe0....")
    papers.school("s.docx", QUESTIONS)
    before = Path("s.docx").read_bytes()
    assert message in refused(f"exam {words} --seed 1")
    assert Path("s.docx").read_bytes() == before


def test_each_variant_has_the_schools_own_heading_page_and_styles(dnc):
    heading = paragraph("某大学《{{cou", "rse}}》试卷，满分 {{total}}")
    scores = papers.table([paragraph("题号"), paragraph("总分")])
    body = heading + scores + QUESTIONS + paragraph("¶")
    papers.school("s.dotx", body, papers.A3, papers.SEALING_LINE)
    words = (
        "exam mergesort --variants 2 --seed 1 --lang zh --course A&B --template s.dotx -o a.docx"
    )
    assert dnc(words).status == 0 and faults("a.docx") == faults("a-key.docx") == []
    paper = part("a.docx")
    assert re.fullmatch(
        "(某大学《A&B》试卷，满分 10题号总分合并排序（10 分）[^¶]+¶){2}", text(paper)
    )
    assert "姓名" not in text(paper) and len(styled(paper, "1")) == 2
    assert [one.get(W + "num") for one in every(paper, "w:sectPr/w:cols")] == ["2", "2"]
    assert [one.get(W + "start") for one in every(paper, "w:pgNumType")] == ["1"]
    headers = papers.margins("a.docx", "header")
    assert [re.search("线…… (.) 卷", one)[1] for one in headers] == ["A", "B"]
    assert all("教务处制" in one and "PAGEREF" in one for one in papers.margins("a.docx", "footer"))
    assert "KaiTi" in docx.Document("a.docx").styles["Normal"].element.xml
    assert [*map(text, styled(part("a-key.docx"), "Title0"))] == ["参考答案及评分标准"] * 2


def test_a_template_with_too_few_scores_is_reported_and_keeps_its_own_title(dnc):
    file = docx.Document()
    file.add_paragraph("期末试卷")
    for cell, own in zip(file.add_table(1, 3).rows[0].cells, ["题 号", "一", "总分"], strict=True):
        cell.text = own
    file.save("s.docx")
    assert "table of scores" not in dnc("exam hanoi --seed 1 --template s.docx -o a.docx").err
    err = dnc("exam hanoi hanoi --variants 2 --seed 1 --template s.docx -o a.docx").err
    assert err.count("ends at question 1, and the paper has 2") == 1
    assert ">Variant A, page " in papers.margins("a.docx", "footer")[0]


def test_a_lecturers_options_and_marks_may_be_typed_as_on_paper(dnc):
    options = "Which?\nA. $n^2$\nB．**two**\nC、三 D. 4"
    prose = ["Ask A. Turing.", "Take peg A. Fill peg B. Use peg C. How?", "塔座： A、B、C、D 四个"]
    options = "\n\n".join([options, *prose])
    write("q.md", f"## 选择（8分）\n{options}\n\n## Two (3 marks) {{marks=4}}")
    dnc("exam q.md --seed 1 -o a.docx")
    paper = part("a.docx")
    assert [*map(text, styled(paper, "Heading1"))] == ["选择 (8 marks)", "Two (4 marks)"]
    assert [cell.strip() for cell in tables(paper)[1][0]] == ["n2", "two", "三", "4"]
    assert all(own in text(paper) for own in ["Which?", *prose])


def test_numbers_and_marks_that_are_typed_as_on_paper_are_not_doubled(dnc):
    blanks = "## 三、填空（每空2分，共6分）\n____、____和____"
    steps = "## 2. 计算\n::: scheme\n- 递归式（4分）\n- 结论 (1 mark)\n:::"
    write("q.md", "\n\n".join([blanks, steps, "## 2.5 倍（本题2分）\nA. 一 B. 二 C. 三"]))
    assert "另写有分值" not in dnc("exam q.md --lang zh --seed 1 -o a.docx").err
    paper = part("a.docx")
    titles = ["填空（每空2分）（6 分）", "计算（5 分）", "2.5 倍（2 分）"]
    assert [*map(text, styled(paper, "Heading1"))] == titles and "____、____和____" in text(paper)
    assert schemes("a-key.docx")[1] == [4, 1] and "4分" not in text(part("a-key.docx"))
    last = every(paper, "w:p")[every(paper, "w:p").index(styled(paper, "Heading1")[-1]) :]
    assert styled(paper, "ExamRoom") and not {*last} & {*styled(paper, "ExamRoom")}


@pytest.mark.parametrize(
    ("source", "words", "is_told"),
    [
        ("## A（10分）\n（1）甲（4分）（2）乙（6分）", "", False),
        ("## A（10分）\n（1）甲（4分）（2）乙（6分）", "--total 100", True),
        ("## A (2 marks each)\nB", "", True),
        ("## A（10分）\n把 8 分成两半，用 3 points", "--total 100", False),
    ],
)
def test_marks_in_a_questions_text_that_may_disagree_are_reported(dnc, source, words, is_told):
    write("q.md", source)
    assert ("names marks of its own" in dnc(f"exam q.md {words} -o a.docx").err) == is_told


@pytest.mark.parametrize(
    ("line", "is_added"),
    [
        ("请将姓名写在答题纸上。", True),
        ("Write your student number on each page.", True),
        ("班级 学号 姓名", False),
        ("Student number: ____", False),
    ],
)
def test_only_a_label_takes_the_place_of_the_candidates_lines(dnc, line, is_added):
    file = docx.Document()
    file.add_paragraph(line)
    file.add_paragraph("{{teacher}}")
    file.save("s.docx")
    err = dnc("exam hanoi --variants 2 --seed 1 --template s.docx -o a.docx").err
    assert ("Class" in text(part("a.docx"))) == is_added and err.count("{{teacher}}") == 1


def test_two_questions_that_may_give_each_other_away_are_avoided_or_reported(dnc):
    assert "the other's answer" in dnc("exam hanoi:type=blanks hanoi --seed 1 -o a.tex").err
    for seed in range(8):
        dnc(f"exam recurrence:case=2 recurrence:case=2 --variants 4 --seed {seed} -o a.docx")
        shapes = re.findall(r"=(\d+T\(?n/?\d)", "".join(text(part("a.docx")).split()))
        assert len(shapes) == 8 and max(map(shapes.count, shapes)) == 1


def test_a_long_listing_stays_with_its_answer_boxes(dnc):
    dnc("exam closestpair:type=blanks --seed 1 -o a.docx")
    lines = styled(part("a.docx"), "ExamCode")
    assert all(every(one, "w:keepNext") for one in lines[-4:])
    dnc("exam chessboard:type=blanks --lang zh --seed 1 -o a.pdf")
    first, *_, last, _ = output_of("pdftotext", "a.pdf", "-").split("\f")
    assert "void ChessBoard" in first and "}" in last and "\n(1)" in last


def test_the_questions_go_in_a_cell_and_fit_it(dnc):
    fixed = '<w:cantSplit/><w:trHeight w:val="9000" w:hRule="exact"/>'
    papers.school("s.docx", papers.table([QUESTIONS], width=6000, look=fixed) + "<w:p/>")
    assert dnc("exam select --seed 1 --template s.docx -o a.docx").status == 0
    outer, *inner = every(part("a.docx"), "w:tbl")
    assert faults("a.docx") == [] and "{{" not in text(outer) and "Name" in text(outer)
    assert len(inner) > 1 and all(int(every(one, "w:tblW")[0].get(W + "w")) < 6000 for one in inner)
    assert not outer.findall("w:tr/w:trPr/*", papers.SPACES)


@pytest.mark.slow
def test_without_a_place_the_questions_go_at_the_end(dnc):
    file = docx.Document()
    file.add_paragraph("Read this {{minutes}}, and {{other}}.", "List Number")
    Image.new("RGB", (9, 9)).save("logo.png")
    file.sections[0].header.paragraphs[0].add_run().add_picture("logo.png")
    file.save("s.docx")
    outcome = dnc("exam hanoi --variants 2 --seed 1 --template s.docx")
    assert "--minutes, which was not given" in outcome.err
    assert faults("output/exam.docx") == []
    paper = part("output/exam.docx")
    assert text(paper).startswith("Read this ________, and {{other}}.Variant A")
    assert all("r:embed" in one for one in papers.margins("output/exam.docx", "header"))
    assert len(papers.margins("output/exam.docx", "footer")) == 2
    first, second = styled(paper, "ListNumber")
    assert not every(first, "w:numId") and every(second, "w:numId")


@pytest.mark.parametrize("suffix", ["pdf", *thorough("docx", "tex")])
def test_every_format_prints_the_same_paper(dnc, mine, suffix):
    assert dnc(f"{WHOLE} -o a.{suffix}").status == 0
    if suffix == "docx":
        profile = f"-env:UserInstallation={Path('profile').resolve().as_uri()}"
        output_of("soffice", profile, "--headless", "--convert-to", "pdf", "a.docx", "a-key.docx")
    for name in ("a", "a", "a-key") if suffix == "tex" else ():
        assert "Missing char" not in output_of("xelatex", "-halt-on-error", f"{name}.tex")
    paper, key = (
        "".join(output_of("pdftotext", "-layout", f"{n}.pdf", "-").split()) for n in ("a", "a-key")
    )
    assert paper.count("一、棋盘覆盖（7分）") == key.count("三、递归式（12分）") == 2
    assert "100%&<b>\\input{x}" in paper and "\\end{code}" in key and "¿" not in paper + key
    assert "SECRET" in key and "SECRET" not in paper
    for letter in "AB":
        feet = re.findall(rf"（{letter}卷）第(\d)页，共(\d)页", paper)
        assert len(feet) > 1 and feet == [(str(n + 1), str(len(feet))) for n in range(len(feet))]
