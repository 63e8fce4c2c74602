"""Who may import whom."""

import ast
import re
from functools import cache
from graphlib import TopologicalSorter

import pytest

import dnc_gallery
from dnc_gallery import toolkit
from support import BUNDLED, PACKAGES, ROOT, nodes_of

# Each may import only those before it.
LAYERS = [
    "loading",
    *("geometry", "words", "errors", "limits", "progress", "stopwatch", "depth", "notation"),
    *("cores", "processes"),
    *("hooks", "reading", "options", "sources", "record", "faults", "compat", "recorders"),
    *("grid", "analysis", "scene", "parts", "kinds", "compat.kinds", "views", "formats"),
    *("output", "marking", "host", "documents", "judging", "labs"),
    *("toolkit", "testing", "web", "cli"),
]
SOURCE = ROOT / "dnc_gallery"


def imports(folder):
    for path in folder.rglob("*.py"):
        for node in nodes_of(path):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name, None) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from ((path, node.module, alias.name) for alias in node.names)


@pytest.mark.parametrize("name", BUNDLED)
def test_a_plugin_uses_only_the_public_face(name):
    faces = {"dnc_gallery": dnc_gallery.__all__, "dnc_gallery.toolkit": toolkit.__all__}
    for path, module, imported in imports(ROOT / "plugins" / PACKAGES[name]):
        if module.startswith(("dnc_", "typer")) and not module.startswith(PACKAGES[name]):
            assert imported in faces[module], path
        if path.parent.name == "marking" and module.startswith(PACKAGES[name]):
            # So that it shares nothing with the rule.
            assert ".marking." in module or module.endswith(".words"), path


def module_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")


@cache
def graph():
    """Every import between our modules, those within functions and for types too."""
    found = {module_of(path): set() for path in SOURCE.rglob("*.py")}
    for path, module, name in imports(SOURCE):
        target = f"{module}.{name}" if f"{module}.{name}" in found else module
        if target.startswith("dnc_gallery."):
            found[module_of(path)].add(target)
    return found


def test_there_is_no_import_circle():
    assert len(list(TopologicalSorter(graph()).static_order())) > 100


def layer_of(module):
    _, *names = module.split(".")
    inner = ".".join(names[:2])
    return inner if inner in LAYERS else names[0]


def test_data_flows_one_way():
    for module, targets in graph().items():
        if module not in ("dnc_gallery", "dnc_gallery.public", "dnc_gallery.__main__"):
            allowed = LAYERS[: LAYERS.index(layer_of(module)) + 1]
            assert [t for t in targets if layer_of(t) not in allowed] == [], module


def test_calls_know_no_picture_and_pictures_know_no_calls():
    for module, targets in graph().items():
        if module.startswith("dnc_gallery.scene"):
            assert not [target for target in targets if ".record" in target], module


def test_only_the_python_recorder_touches_frames_code_objects_or_syntax():
    telling = re.compile(
        r"\.(f|co)_[a-z]+\b|__code__|_getframe|settrace|getsource|(Code|Frame)Type"
        r"|^ *(import|from) (ast|dis|linecache)\b",
        re.M,
    )
    files = [*SOURCE.rglob("*.py"), *(ROOT / "plugins").rglob("*.py")]
    folders = {path.parent for path in files if telling.search(path.read_text("utf-8"))}
    assert folders == {SOURCE / "recorders" / "python", SOURCE / "compat"}


def test_views_never_ask_which_kind():
    for path in (SOURCE / "views").glob("*.py"):
        text = path.read_text("utf-8")
        telling = (
            "fills_grid",
            "Kind",
            "kinds.grid",
            "gallery.grid",
            "kinds.sequence",
            "kinds.points",
        )
        assert [word for word in telling if word in text] == [], path


# The host needs these as words: it speaks of recursion, of Java's methods and of slide masters.
ORDINARY_WORDS = {"master", "method", "recursion"}


def strings_that_choose(source):
    """The strings that something is compared with, or that an algorithm is asked for by."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare() | ast.MatchValue():
                yield from (one.value for one in ast.walk(node) if isinstance(one, ast.Constant))
            case ast.Call(func=function, args=[ast.Constant(value=first), *_]):
                if ast.unparse(function).endswith(("run", "algorithm", "algorithms.get")):
                    yield first


def plugins_named_in(source):
    for name in filter(source.__contains__, BUNDLED):
        if name in ORDINARY_WORDS:
            as_plugin = rf"{PACKAGES[name]}|\b(run|explain|exam|deck|lab) {name}\b|\b{name}:\w+="
            is_chosen = f'"{name}"' in source and name in strings_that_choose(source)
            if is_chosen or re.search(as_plugin, source):
                yield name
        elif re.search(rf"\b{name}\b", source):
            yield name


@pytest.mark.parametrize(
    ("source", "named"),
    [
        ('if algorithm.name == "master": pass', ["master"]),
        ('first = name in ("recursion", "method")', ["method", "recursion"]),
        ('match name:\n    case "method": pass', ["method"]),
        ('host.run("recursion"); host.algorithm("master")', ["master", "recursion"]),
        ('help = "dnc deck master"; entry = "method:size=4"', ["master", "method"]),
        ("import dnc_gallery_recursion  # like hanoi", ["hanoi", "recursion"]),
        ('record = {"method": method}  # the recursion, by the master theorem', []),
    ],
)
def test_a_plugins_name_is_told_from_an_ordinary_word(source, named):
    assert list(plugins_named_in(source)) == named


def test_the_host_knows_no_plugin_and_only_the_command_line_knows_typer():
    for path in SOURCE.rglob("*.py"):
        assert not list(plugins_named_in(path.read_text("utf-8"))), path
    assert {path.parent.name for path, module, _ in imports(SOURCE) if "typer" in module} == {"cli"}


def test_no_pattern_repeats_a_group_possessively():
    """Python before 3.11.5, as in Debian 12, matches those wrongly. An atomic group is safe."""
    files = [*SOURCE.rglob("*.py"), *(ROOT / "plugins").rglob("*.py")]
    assert [path for path in files if re.search(r"\)[*+?]\+", path.read_text("utf-8"))] == []


def is_condition(node):
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.BoolOp(values=values):
            return all(map(is_condition, values))
        case ast.Call(func=function):
            builtins = "bool", "any", "all", "isinstance"
            return getattr(function, "id", "") in builtins or is_condition(function)
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return name.lstrip("_").startswith(("is_", "has_"))
    return False


def products_with_conditions(source):
    """The numbers of the lines that multiply something by a condition."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.BinOp(a, ast.Mult(), b) | ast.AugAssign(a, ast.Mult(), b):
                if is_condition(a) or is_condition(b):
                    yield node.lineno


@pytest.mark.slow
def test_a_branch_is_written_as_a_branch():
    files = sorted([*SOURCE.rglob("*.py"), *(ROOT / "plugins").rglob("*.py")])
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for path in files
        for line in products_with_conditions(path.read_text("utf-8"))
    ]
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    "condition",
    [
        *("(row == 2)", "(a in b)", "(not a)", "(a < b or is_last and not c)", "bool(a)"),
        *("any(a)", "all(a)", "isinstance(a, int)", "is_last", "a.has_table", "a._is_rule(b)"),
    ],
)
def test_a_product_with_a_condition_is_found(condition):
    source = f"x = [a] * {condition}\nx = {condition} * 3\nx *= {condition}\nx = 1 + {condition}"
    assert sorted(products_with_conditions(source)) == [1, 2, 3]


def test_an_ordinary_product_is_not_found():
    source = "a * (b or 1) * len(c) * island * hashed.size * -d * (2 if a < b else 3) * f(*is_a)"
    assert list(products_with_conditions(source)) == []
