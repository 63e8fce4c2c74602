"""Imports that wait until they are needed."""

import ast
import builtins
import importlib
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import dnc_gallery
from dnc_gallery import toolkit
from dnc_gallery.loading import LoadsFields, loaded, on_first_use
from dnc_gallery.options import parameters_of
from dnc_gallery.views.general import GENERAL_BY_NAME
from support import ROOT

USER = """
from dnc_gallery import on_first_use

with on_first_use(globals()):
    from heavy import LIMIT, Depth, Thing, double as twice
"""
HEAVY = "LIMIT, Depth = 7, int\nclass Thing:\n    colour = 'red'\ndef double(n): return 2 * n\n"


@pytest.fixture
def user(tmp_path, monkeypatch):
    """The names of a module that has put off its imports."""
    (tmp_path / "heavy.py").write_text(HEAVY)
    monkeypatch.syspath_prepend(tmp_path)
    exec(USER, names := {"__name__": "user"})
    assert "heavy" not in sys.modules
    yield names
    sys.modules.pop("heavy", None)


def test_a_name_is_loaded_by_its_first_use_and_is_then_the_thing_itself(user):
    assert user["twice"](n=4) == 8
    assert user["Thing"].colour == "red"
    heavy = sys.modules["heavy"]
    assert (user["twice"], user["Thing"]) == (heavy.double, heavy.Thing)


def test_a_whole_module_may_wait(user):
    exec("with on_first_use(globals()):\n    import heavy as module", user)
    assert "heavy" not in sys.modules
    assert user["module"].LIMIT == 7
    assert user["module"] is sys.modules["heavy"]


def test_a_field_is_loaded_when_it_is_read(user):
    @dataclass(frozen=True)
    class Record(LoadsFields):
        name: str
        limit: int = 0

    record = Record("mine", user["LIMIT"])
    assert record.name == "mine" and "heavy" not in sys.modules
    assert record.limit == 7


def test_an_options_type_may_wait(user):
    exec("def figure(stage, *, depth: Depth = 1): ...", user)
    assert parameters_of(user["figure"])["depth"].read("3") == 3


def test_other_imports_are_as_usual_even_after_an_error():
    usual = builtins.__import__
    with pytest.raises(ModuleNotFoundError), on_first_use({}):
        from no_such_module import anything  # noqa: F401
    assert builtins.__import__ is usual


def test_a_plugins_names_are_the_things_themselves_to_whoever_imports_them():
    script = (
        "import dnc_chessboard.lecture, dnc_gallery;"
        "from dnc_chessboard import CHECKER, DIALECTS, lecture, program;"
        "print(*(type(one).__name__ for one in (CHECKER, DIALECTS[0], lecture, program)))"
    )
    assert printed_by(script) == ["Checker", "Dialect", "function", "function"]


@pytest.mark.parametrize("face", [dnc_gallery, toolkit])
def test_a_public_face_hands_out_no_stand_in(face):
    kinds = {type(getattr(face, name)).__module__ for name in face.__all__}
    assert "dnc_gallery.loading" not in kinds
    assert set(face.__all__) <= set(dir(face))
    assert not hasattr(face, "no_such_name")


def waiting_imports(tree):
    for block in tree.body:
        if isinstance(block, ast.With) and "on_first_use" in ast.unparse(block.items[0]):
            for line in block.body:
                yield from ((getattr(line, "module", None), alias) for alias in line.names)


def uses_that_load(node):
    """The parts of a node at which a stand-in serves as well as the thing itself."""
    match node:
        case ast.Call(func=ast.Name(id="Algorithm" | "Format" | "_format" | "loaded")):
            return [*node.args, *(keyword.value for keyword in node.keywords)]
        case ast.ClassDef(bases=[ast.Name(id="LoadsFields")]):
            return [line.value for line in node.body if isinstance(line, ast.AnnAssign)]
        case ast.Call(func=used) | ast.Attribute(value=used, ctx=ast.Load()):
            return [used]
        case ast.arg(annotation=hint) | ast.AnnAssign(annotation=hint) if hint:
            return [] if "Annotated" in ast.unparse(hint) else ast.walk(hint)
        case ast.FunctionDef(returns=hint) if hint:
            return ast.walk(hint)
        case ast.Assign(targets=[ast.Name(id="GENERAL_BY_NAME")]):  # which is read through `loaded`
            return ast.walk(node)
    return []


def misused(tree):
    waiting = {alias.asname or alias.name for _, alias in waiting_imports(tree)}
    allowed = {part for node in ast.walk(tree) for part in uses_that_load(node)}
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    return [name.id for name in names if name.id in waiting and name not in allowed]


@pytest.mark.parametrize(
    "use", ["isinstance(1, Thing)", "n < LIMIT", "class A(Thing): pass", "f(twice)"]
)
def test_a_use_that_would_get_the_stand_in_is_found(use):
    assert len(misused(ast.parse(f"{USER}\ntwice(Thing.colour)\n{use}"))) == 1


def test_every_name_that_waits_exists_and_is_only_used_in_ways_that_load_it():
    """Mend a failure by moving that import out of the `with` block."""
    for path in [*(ROOT / "dnc_gallery").rglob("*.py"), *(ROOT / "plugins").rglob("*.py")]:
        if "\nwith on_first_use" in (source := path.read_text("utf-8")):
            tree = ast.parse(source)
            assert misused(tree) == [], path
            for module, alias in waiting_imports(tree):
                found = importlib.__import__(module or alias.name, fromlist=[alias.name])
                assert not module or hasattr(found, alias.name)


def test_each_general_view_is_listed_under_its_own_name():
    assert [loaded(view).name for view in GENERAL_BY_NAME.values()] == list(GENERAL_BY_NAME)


def printed_by(script, *arguments):
    """The words of the last line that a fresh Python prints."""
    words = [sys.executable, "-c", f"import sys; {script}", *arguments]
    return subprocess.check_output(words).splitlines()[-1].decode().split()


# Of each package here, a small run may load the modules that are named, or with "*" any of them.
SMALL_RUN = {
    "dnc_gallery": "depth errors geometry hooks limits loading notation options progress public"
    " stopwatch",
    "dnc_gallery.cli": "app commands console output run",
    "dnc_gallery.compat": "functions whole_views",
    "dnc_gallery.formats": "bundled families format svg text",
    "dnc_gallery.grid": "*",
    "dnc_gallery.host": "*",
    "dnc_gallery.kinds": "answers choice drawing kind solved stage step",
    "dnc_gallery.kinds.grid": "kind painter patch printed splits",
    "dnc_gallery.kinds.plain": "nodes",
    "dnc_gallery.output": "*",
    "dnc_gallery.parts": "headings lattice squares tiles values",
    "dnc_gallery.reading": "encodings entries inputs listings lists numbers places reports text",
    "dnc_gallery.record": "*",
    "dnc_gallery.recorders": "",
    "dnc_gallery.recorders.python": "*",
    "dnc_gallery.scene": "framing lettering marks meanings picture themes view words",
    "dnc_gallery.views": "general result",
    "dnc_gallery.words": "*",
    "dnc_chessboard": "colours drawing pieces problem quadrants rectangles rule shapes"
    " wording words",
}
MOST_MODULES = 150
SLOW_LIBRARIES = {
    *("PIL", "fpdf", "pptx", "resvg_py", "fontTools", "pymupdf_fonts", "rich", "sympy", "yaml"),
    *("importlib.metadata", "urllib.parse", "svgwrite.data.svgparser", "svgwrite.data.tiny12"),
    *("subprocess", "shutil", "html"),
}


def is_for_a_small_run(module):
    package, _, name = module.rpartition(".")
    return module in SMALL_RUN or not {name, "*"}.isdisjoint(SMALL_RUN.get(package, "").split())


def test_a_small_run_imports_only_what_it_uses():
    """Mend a failure with `on_first_use`. Add to the list only what every such run needs."""
    script = "import dnc_gallery.cli as cli; assert not cli.main(); print(*sys.modules)"
    modules = printed_by(script, "run", "chessboard", "--size", "16")
    ours = [module for module in modules if module.startswith("dnc_")]
    assert [module for module in ours if not is_for_a_small_run(module)] == []
    assert len(ours) <= MOST_MODULES
    assert SLOW_LIBRARIES.isdisjoint(modules)


def test_svgwrite_still_checks_a_path_after_its_quick_import():
    script = (
        "from dnc_gallery import cli, loading;"
        "loading.import_without('svgwrite', cli.UNUSED_IN_SVGWRITE);"
        "from svgwrite.data.typechecker import Full11TypeChecker as Checker;"
        "print('svgwrite.data.svgparser' in sys.modules,"
        " *(bool(Checker().is_path_data(path)) for path in ('M 0 0 L 1 1', 'no path')))"
    )
    assert printed_by(script) == ["False", "True", "False"]


def test_a_file_that_a_plugin_leaves_open_is_written_as_dnc_exits():
    Path("mine.py").write_text(
        "from dnc_gallery import Algorithm, hookimpl\n"
        "LOG = open('log.txt', 'w')\n"
        "def solve(): return LOG.write('solved')\n"
        "@hookimpl\n"
        "def dnc_algorithms(): return [Algorithm('mine', solve)]\n"
    )
    printed_by("import dnc_gallery.__main__", "--plugin", "mine.py", "run", "mine", "-f", "json")
    assert Path("log.txt").read_text() == "solved"


def test_a_traced_programs_process_puts_off_no_import():
    """It forgets dnc's modules before the program starts, and could load none of them later."""
    modules = printed_by("import dnc_gallery.recorders.python.child; print(*sys.modules)")
    assert "dnc_gallery.recorders.python.observer" in modules
    assert "dnc_gallery.loading" not in modules
