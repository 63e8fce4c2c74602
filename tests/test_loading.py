"""Imports that wait until they are needed."""

import ast
import builtins
import importlib
import sys
from dataclasses import dataclass

import pytest

import dnc_gallery
from dnc_gallery import toolkit
from dnc_gallery.loading import LoadsFields, on_first_use
from support import ROOT

USER = """
from dnc_gallery import on_first_use

with on_first_use(globals()):
    from heavy import LIMIT, Thing, double as twice
"""
HEAVY = "LIMIT = 7\nclass Thing:\n    colour = 'red'\ndef double(n):\n    return 2 * n\n"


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


def test_a_field_is_loaded_when_it_is_read(user):
    @dataclass(frozen=True)
    class Record(LoadsFields):
        name: str
        limit: int = 0

    record = Record("mine", user["LIMIT"])
    assert record.name == "mine" and "heavy" not in sys.modules
    assert record.limit == 7


def test_other_imports_are_as_usual_even_after_an_error():
    usual = builtins.__import__
    with pytest.raises(ModuleNotFoundError), on_first_use({}):
        from no_such_module import anything  # noqa: F401
    assert builtins.__import__ is usual


def test_a_name_that_its_own_module_would_replace_is_refused():
    with pytest.raises(ImportError, match="'twice' is also the name of its module"):
        exec(USER.replace("heavy", "user.twice"), {"__name__": "user"})


@pytest.mark.parametrize("face", [dnc_gallery, toolkit])
def test_a_public_face_hands_out_no_stand_in(face):
    kinds = {type(getattr(face, name)).__module__ for name in face.__all__}
    assert "dnc_gallery.loading" not in kinds
    assert set(face.__all__) <= set(dir(face))
    assert not hasattr(face, "no_such_name")


def waiting_imports(tree):
    for block in tree.body:
        if isinstance(block, ast.With) and "on_first_use" in ast.unparse(block.items[0]):
            yield from ((line.module, alias) for line in block.body for alias in line.names)


def uses_that_load(node):
    """The parts of a node at which a stand-in serves as well as the thing itself."""
    match node:
        case ast.Call(func=ast.Name(id="Algorithm" | "Format" | "_format" | "loaded")):
            return [*node.args, *(keyword.value for keyword in node.keywords)]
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
                assert hasattr(importlib.__import__(module, fromlist=[alias.name]), alias.name)
