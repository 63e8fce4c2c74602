"""The files of a new plugin: a package with a small working rule, and its test."""

import re
import shutil
from collections.abc import Collection
from pathlib import Path
from string import Template

from dnc_gallery.errors import BadInput, quoted
from dnc_gallery.output.files import writing
from dnc_gallery.words.phrases import phrase

TEMPLATES = Path(__file__).with_name("templates")
FILES = {
    "pyproject.toml": "pyproject.toml.txt",
    "README.md": "README.md.txt",
    "$package/__init__.py": "plugin.py.txt",
    "tests/test_$package.py": "test.py.txt",
}


def write_plugin(name: str, parent: Path, taken: Collection[str]) -> Path:
    if not re.fullmatch(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", name) or len(name) > 40:
        raise BadInput(phrase("rules.new.bad-name", name=quoted(name)))
    folder = parent / f"dnc-{name}"
    if folder.exists() or folder.is_symlink():
        raise BadInput(phrase("rules.new.folder-exists", folder=folder))
    if name in (*taken, "gallery"):
        raise BadInput(phrase("rules.new.name-taken", name=name))
    fields = {"name": name, "package": f"dnc_{name.replace('-', '_')}"}
    with writing(folder):
        folder.mkdir()
        try:
            for target, template in FILES.items():
                path = folder / Template(target).substitute(fields)
                path.parent.mkdir(exist_ok=True)
                text = Template((TEMPLATES / template).read_text("utf-8")).substitute(fields)
                path.write_text(text, "utf-8")
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    return folder
