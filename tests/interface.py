"""The interface of whichever dnc is imported, as data. Run as a script, it prints that as JSON."""

import contextlib
import inspect
import io
import json
import re

import dnc_gallery
from dnc_gallery import toolkit
from dnc_gallery.cli.app import COMMANDS, run_command
from dnc_gallery.testing import check_plugin, layout_faults


def parameters(function):
    """Each as its name, its kind, and whether it may be left out."""
    try:
        declared = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return []
    return [f"{p.name} {p.kind.name}{' optional' * (p.default is not p.empty)}" for p in declared]


def described(name, value):
    yield name, parameters(value) if inspect.isfunction(value) or inspect.isclass(value) else []
    if inspect.ismodule(value) or inspect.isclass(value):
        for member, inner in inspect.getmembers(value):
            if member.startswith("_") or hasattr(tuple, member) or hasattr(ValueError, member):
                continue
            home = getattr(inner, "__module__", value.__name__) or ""
            if inspect.isclass(value) or (home == value.__name__ and not inspect.ismodule(inner)):
                yield f"{name}.{member}", parameters(inner) if inspect.isfunction(inner) else []


def python_names():
    offered = {name: getattr(dnc_gallery, name) for name in dnc_gallery.__all__}
    offered |= {f"toolkit.{name}": getattr(toolkit, name) for name in toolkit.__all__}
    offered |= {"testing.check_plugin": check_plugin, "testing.layout_faults": layout_faults}
    return dict(entry for name, value in offered.items() for entry in described(name, value))


def flags_of(command):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        assert run_command([*command.split(), "--help"]) == 0
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", out.getvalue())))


if __name__ == "__main__":
    commands = ["", *COMMANDS]
    names = dnc_gallery.Host().algorithm_names()
    commands += [f"{verb} {name}" for verb in ("run", "explain", "verify") for name in names]
    found = {**python_names(), **{f"dnc {words}": flags_of(words) for words in commands}}
    print(
        "{",
        ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in found.items()),
        "}",
        sep="\n",
    )
