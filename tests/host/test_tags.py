"""A plugin with tags and a file of words, and no subclass."""

import pickle
import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from dnc_gallery import Algorithm, BadInput, Host, Notice, On, Phrasebook, RunFailed, Text, Words
from dnc_gallery.testing import check_plugin
from toys import plugin, steps_up

RULE = """
from pathlib import Path
from dnc_gallery import Algorithm, BadInput, Cell, Phrasebook, Program, hookimpl

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))

def total(a):
    if len(a) == 1:
        return a[0]  #: single
    last = a.pop()  #: take
    return total(a) + last  #: rest

def solve(items: list[int] = [3, 4, 5], at: Cell | None = None):
    if at:
        raise BadInput(WORDS("errors.no-place", at=at, name="a table of numbers"))
    return total(items)

def cpp(stage):
    return Program(Path(__file__).with_name("total.cpp"), lambda visit, path: "total")

@hookimpl
def dnc_algorithms():
    return [Algorithm("total", solve, words=WORDS, cpp=cpp)]
"""
CPP = """//: show
int total(int n) { //: call
  if (n == 1) return a[0]; //: single
  int last = a[n - 1]; //: take
  return total(n - 1) + last; //: rest
}
"""
WORDS = """
[title]
en = "Adding"
zh = "求和"
[help.items]
en = "What to add."
[errors.no-place]
en = "{name} has no place {at}."
zh = "{name} 没有位置 {at}。"
[steps.take]
en = "Take {last}."
zh = "取出 {last}。"
[steps.rest]
en = "Add it to {a}: {a.length} {a.length:item|items}, ending in {a[-1]}."
[steps.single]
en = "Only {result} is left."
[lesson.claim]
en = "The sum of {items} is {answer}, under 2^{{k}}."
[lesson.task]
en = ["Add them.", "Begin at the end."]
zh = ["求和。", "从末尾开始。"]
"""


def written(rule=RULE, words=WORDS, cpp=CPP):
    Path("total.py").write_text(rule, "utf-8")
    Path("total.cpp").write_text(cpp, "utf-8")
    Path("words.toml").write_text(words, "utf-8-sig", newline="\r\n")  # as Notepad may save it
    return SimpleNamespace(**runpy.run_path(str(Path("total.py").resolve())))


def run(**options):
    return Host(plugins=[written()]).run("total", **options)


def lit(scene):
    texts = (m for m in scene.marks if isinstance(m, Text) and m.mono)
    return "".join(text.text for text in texts if text.colour == On("block-b")).strip()


def test_steps_hang_on_tags_and_a_return_is_told_before_its_call():
    told = [line.strip() for line in str(run(view="steps")).splitlines()]
    assert told[1:3] == ["2. Take 5.", "3. Add it to [3, 4]: 2 items, ending in 4."]
    assert told[5] == "6. Add it to [3]: 1 item, ending in 3."
    assert told[7] == "8. Only 3 is left." and len(told) == 10


def test_a_position_follows_one_based():
    words = WORDS.replace("Take {last}.", "Take {last} from {a.length:index}.")
    for one_based, place in ((False, 2), (True, 3)):
        result = Host(plugins=[written(words=words)]).run("total", one_based=one_based)
        assert f"2. Take 5 from {place}." in result.render("text", view="steps").decode()


def test_no_answer_has_an_outcome_of_its_own(dnc):
    words = WORDS + '[outcome]\nen = "It is {answer}"\n[outcome.none]\nen = "There is none"\n'
    written(RULE.replace("return total(items)", "return total(items) or None"), words)
    for items, outcome in (("1,2", "It is 3;"), ("1,-1", "There is none;")):
        assert outcome in dnc(f"--plugin total.py run total --items {items} -o t.svg").err


def test_a_neighbouring_file_does_not_hide_a_misspelt_tag():
    Path("other.py").write_text(RULE, "utf-8")
    with pytest.raises(AssertionError, match="take is none of"), pytest.warns(Notice):
        check_plugin(written(RULE.replace("#: take", "#: tkae")))


def test_a_missing_language_falls_back_to_english():
    told = str(run(view="steps", lang="zh"))
    assert "取出 5。" in told and "Only 3 is left." in told


def test_a_tag_lights_its_line_in_both_listings_and_is_never_shown():
    python, cpp = (run().scenes(view="steps", code=code) for code in ("python", "cpp"))
    assert [lit(scene) for scene in python[1:4]] == [
        *("def total(a):", "last = a.pop()", "return total(a) + last")
    ]
    assert [lit(scene) for scene in cpp[1:4]] == [
        *("int total(int n) {", "int last = a[n - 1];", "return total(n - 1) + last;")
    ]
    for view in ("code", "rule", "lesson"):
        texts = [m.text for s in run().scenes(view=view) for m in s.marks if isinstance(m, Text)]
        assert "#:" not in "".join(texts)


def test_the_lesson_and_the_help_come_from_the_file(dnc):
    with run().showing({}) as showing:
        lecture = showing.text_stage.lecture
    assert lecture.claim == "The sum of [3, 4, 5] is 12, under 2^{k}."
    assert lecture.task == ["Add them.", "Begin at the end."]
    assert "What to add." in dnc("--plugin total.py run total --help").out
    assert "求和" in dnc("--plugin total.py list --lang zh").out


def test_an_error_is_translated_by_its_key_and_its_fields_are_not(dnc):
    with pytest.raises(BadInput, match="a table of numbers has no place 1,2") as caught:
        run(at="1,2", one_based=True)
    assert pickle.loads(pickle.dumps(caught.value.message)).key == "errors.no-place"
    told = dnc("--plugin total.py run total --at 1,2 --one-based --lang zh").err
    assert "a table of numbers 没有位置 1,2。" in told


def test_a_doubled_brace_is_one_brace_whether_or_not_fields_are_given():
    Path("braces.toml").write_text('[figure.side]\nen = "2^{{k}}"', "utf-8")
    say = Words("zh", Phrasebook("braces.toml").translations)
    assert say("figure.side") == say("figure.side", n=1) == say("2^{k}") == "2^{k}"


def test_a_plugins_own_error_may_have_a_key_of_its_own():
    error = BadInput("no such player.")
    assert error.key is None
    error.key, error.fields = "Ash", ["name"]
    assert (error.key, error.fields) == ("Ash", ["name"])


def test_a_grids_step_has_its_block_as_fields():
    Path("grid.toml").write_text('[steps.copy]\nen = "Copy {size} to {at}."', "utf-8")
    algorithm = Algorithm("up", lambda: steps_up(2), words=Phrasebook("grid.toml"))
    told = str(Host(plugins=[plugin(algorithm)]).run("up", view="steps", one_based=True))
    assert "Copy 1 × 1 to (1, 2)." in told and "Copy 1 × 1 to (2, 1)." in told


def test_a_slip_is_told_to_a_teacher_who_only_runs_the_lesson(dnc):
    written(words=WORDS.replace("steps.take", "steps.tkae"))
    told = dnc("--plugin total.py run total --view steps -f text --lang zh")
    assert told.status == 0 and "words.toml 中有 [steps.tkae]" in told.err
    Path("words.toml").write_text(WORDS, "gbk")
    told = dnc("--plugin total.py run total --lang zh")
    assert "words.toml 不是 UTF-8 编码" in told.err and "line" not in told.err


def test_the_key_to_an_exercise_has_the_first_calls_own_steps():
    with run().showing({}) as showing:
        assert showing.text_stage.kind.working()[1:] == [
            "Take 5.",
            "Add it to [3, 4]: 2 items, ending in 4.",
            "By recursion, total([3, 4]) gives 7.",
            "total([3, 4, 5]) returns 12.",
        ]


def test_an_exponent_is_raised_outside_the_lesson_too(dnc):
    more = '[outcome]\nen = "{answer} < 2^{{4}}"\n[lesson.problem]\nen = "Add 3^{{2}}."\n'
    written(words=WORDS.replace("Take {last}", "Take {last}^{{1}}") + more)
    assert "Take 5¹." in dnc("--plugin total.py run total --view steps -f text").out
    blank = dnc("--plugin total.py run total --view blank -f text")
    assert blank.out.startswith("Add 3².") and blank.err.startswith("12 < 2⁴; 3 calls")


def test_the_plugin_passes_its_check():
    check_plugin(written())


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [
        ({"rule": RULE.replace("#: take", "#: took")}, r"has \[steps.take\], but take is none of"),
        ({"rule": RULE.replace("last", "end")}, r"steps.take has the field \{last\}.* end"),
        ({"words": WORDS.replace("lesson.claim", "lesson.clam")}, "clam is none of"),
        ({"words": WORDS.replace("lesson.claim", "lessons.claim")}, "which nothing uses"),
        ({"words": WORDS.replace("help.items", "help.item")}, "which nothing uses"),
        ({"words": WORDS.replace("errors.no-place", "errors.no-plaec")}, "which nothing uses"),
        ({"words": WORDS.replace('zh = "取出', 'cn = "取出')}, r"cn under \[steps.take\]"),
        ({"words": WORDS.replace("a[-1]", "a.lenght")}, "the sentence steps.rest does not suit"),
        ({"words": WORDS.replace("a[-1]", "a[-1]:idx")}, "steps.rest has an unfit form"),
        ({"cpp": CPP.replace("//: rest", "//: next")}, "the C.. has the tag next"),
    ],
)
def test_a_name_that_does_not_exist_fails_the_check(slip, complaint):
    with pytest.raises((AssertionError, RunFailed), match=complaint):
        check_plugin(written(**slip))


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('[title]\nen = "unfinished\n', "words.toml: .*line 2"),
        ('[title]\nzh = "求和"\n', r"\[title\] has no line for en"),
        ('[a]\nen = ["x", "y"]\nzh = ["x"]\n', r"\[a\] must have a text, or equally many"),
        ("[a]\nen = 5\n", r"\[a\] must have a text"),
        ("[a]\nen = “curly”\n", "line 2.*straight quotation marks"),
        ('[a]\nen = "{count times"\n', r"\[a\] has a stray brace"),
        ('[a]\nen = "{n}"\nzh = "｛n｝次"\n', r"\[a\] has a stray brace"),
        ('[a]\nen = ["2 \\times n"]\n', r"\[a\] has a lone backslash"),
        ('[a]\nen = "\\epsilon"\n', "backslash"),
        ('[a]\nen = "x"\n', r"has no entry \[title\]"),
    ],
)
def test_a_slip_in_the_file_is_named(text, complaint):
    Path("words.toml").write_text(text, "utf-8")
    with pytest.raises(ValueError, match=complaint):
        Phrasebook("words.toml")("title")
