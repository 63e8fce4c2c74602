"""The code slides of each C++ program can be read, and define every name that they use."""

import subprocess
from functools import cache
from pathlib import Path

import pytest
import tree_sitter_cpp
from tree_sitter import Language, Parser

from dnc_gallery import run
from dnc_gallery.scene.listing import LEAST_PITCH, Listing, pages, text_of
from dnc_gallery.scene.meanings import Code
from support import CPP_LISTINGS, output_of

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
EACH = pytest.mark.parametrize("case", CPP_LISTINGS)
STANDARD = {
    *("vector", "complex", "string", "cout", "INFINITY"),
    *("abs", "acos", "copy", "fabs", "hypot", "inplace_merge", "max", "min", "polar", "rand"),
    *("sort", "swap", "back", "begin", "end", "insert", "pop_back", "push_back", "resize", "size"),
}
NAMES = ("identifier", "type_identifier", "field_identifier")
DEFINING = ("function_definition", "declaration", "field_declaration", "for_range_loop")
SCOPES = ("function_definition", "compound_statement", "for_statement", "for_range_loop")


@cache
def slides(case, lang):
    """The lines of each code slide, and those of the whole program."""
    name, *settings = case.split(":")
    pairs = (setting.partition("=") for setting in settings)
    result = run(name, **{option: value or True for option, _, value in pairs})
    shown = {"view": "code", "code": "cpp", "lang": lang}
    panels = (
        [e.meaning for e in scene.elements if isinstance(e.meaning, Code)]
        for scene in result.scenes(**shown)
    )
    lines = [[text_of(line) for panel in slide for line in panel.lines] for slide in panels]
    return lines, result.render("text", **shown).decode().splitlines()


def parsed(lines):
    root = Parser(Language(tree_sitter_cpp.language())).parse("\n".join(lines).encode()).root_node
    assert not root.has_error
    return root


def walk(node):
    yield node
    for child in node.named_children:
        yield from walk(child)


def name_in(declarator):
    return next(node for node in walk(declarator) if node.type in (*NAMES, "operator_name"))


def definitions(root):
    """Each name that is defined, with the node in which it is known. A prototype defines none."""
    for node in walk(root):
        if node.type in ("alias_declaration", "struct_specifier"):
            yield node.child_by_field_name("name").text, root
        elif node.type in (*DEFINING, "parameter_declaration"):
            scope = node if node.type == "for_range_loop" else node.parent
            while scope.parent and scope.type not in SCOPES:
                scope = scope.parent
            is_prototype = node.type == "declaration" and scope == root
            for one in node.children_by_field_name("declarator"):
                if not (is_prototype and one.type == "function_declarator"):
                    yield name_in(one).text, scope


def undefined(lines):
    root = parsed(lines)
    known = list(definitions(root))

    def is_defined(use):
        scopes = (scope for name, scope in known if name == use.text)
        return any(scope.start_byte <= use.start_byte < scope.end_byte for scope in scopes)

    uses = (node for node in walk(root) if node.type in NAMES)
    return {use.text.decode() for use in uses if not is_defined(use)} - STANDARD


def test_a_name_that_no_slide_defines_is_found():
    listing = [
        "int g(int n);",
        "int h(int m) { return m; }",
        "Item f(Item a[], int n) { for (int i : a) n += i; return g(h(n)) + m + i + PI; }",
    ]
    assert undefined(listing) == {"Item", "g", "m", "i", "PI"}


@pytest.mark.sweep
@EACH
def test_every_name_on_a_slide_is_defined_on_one(case):
    shown, program = slides(case, "en")
    lines = [line for slide in shown for line in slide]
    assert undefined(lines) == set()
    operators = {line for line in program if "operator" in line and line.endswith("{")}
    assert operators <= set(lines)


@EACH
def test_a_line_has_one_statement(case):
    root = parsed(slides(case, "en")[1])
    rows = [
        node.start_point.row
        for node in walk(root)
        if node.type.endswith("_statement") or node.type == "declaration"
        if node.type != "compound_statement"
        if node != node.parent.child_by_field_name("initializer")
    ]
    assert len(rows) == len(set(rows))
    assert "comma_expression" not in {node.type for node in walk(root)}


@pytest.mark.sweep
@EACH
@pytest.mark.parametrize("lang", ["en", "zh"])
def test_two_slides_are_enough_and_no_line_wraps(case, lang):
    shown, program = slides(case, lang)
    assert len(shown) <= 2
    assert {line for slide in shown for line in slide} <= set(program)


@EACH
def test_every_comment_in_words_has_its_chinese(case):
    english, chinese = (slides(case, lang)[1] for lang in ("en", "zh"))
    alike = [one for one, other in zip(english, chinese, strict=True) if one == other]
    comments = [line.partition("// ")[2] for line in alike]
    assert [
        text for text in comments if any(len(w) > 2 and w.isalpha() for w in text.split())
    ] == []


@pytest.mark.parametrize("case", [case for case in CPP_LISTINGS if "chessboard" in case][::2])
def test_the_chessboard_has_its_four_if_else_blocks(case):
    (slide,), _ = slides(case, "en")
    tests = [node for node in walk(parsed(slide)) if node.type == "if_statement"]
    assert sum(bool(node.child_by_field_name("alternative")) for node in tests) == 4


def test_the_loop_finds_what_the_recursion_finds():
    """In every sorted list of up to 12 items, of which some are equal."""
    main = """
    int main() {
      Item a[] = {1, 3, 3, 3, 5, 7, 9, 9, 11, 13, 15, 15};
      for (int hi = -1; hi < 12; hi++)
        for (Item x = 0; x < 17; x++)
          cout << binarySearch(a, x, 0, hi) << " " << binarySearchLoop(a, x, 0, hi) << "\\n";
    }"""
    (slide,), _ = slides("binarysearch", "en")
    source = ["#include <iostream>", "using namespace std;", *slide, main]
    Path("a.cpp").write_text("\n".join(source), "utf-8")
    output_of("g++", "-std=c++11", "-o", "a.exe", "a.cpp")
    pairs = [line.split() for line in subprocess.check_output("./a.exe", text=True).splitlines()]
    assert all(recursion == loop for recursion, loop in pairs)
    assert len(pairs) == 13 * 17 and len({loop for _, loop in pairs}) > 8


def test_a_long_function_is_cut_between_statements_and_over_a_comment():
    block = ["  // why", "  if (x) {", "    a();", "  }", "  else {", "    b();", "  }"]
    lines = ["void f() {", *block * 5, "}"]
    ((_, columns),) = pages([Listing([[(line, "ink")] for line in lines])], 1760, 860)
    left, right = ([text_of(line) for line in column.lines] for column in columns)
    assert left + right == lines and right[0] == "  // why"
    assert max(len(left), len(right)) * LEAST_PITCH <= 860


def test_python_has_half_its_indent_where_that_gives_two_columns():
    (scene,) = run("select").scenes(view="code")
    left, right = (e.meaning for e in scene.elements if isinstance(e.meaning, Code))
    assert text_of(left.lines[1]) == "  if hi - lo < 5:"
    assert text_of(right.lines[-1]) == "  return i, j"
