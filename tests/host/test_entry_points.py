"""Our reader of entry points finds what the standard library's does."""

import os.path
import sys
import zipfile
from importlib import metadata
from types import SimpleNamespace

from dnc_gallery.host.entry_points import EntryPoint, installed_entry_points

LISTED = """
# a comment
[console_scripts]
other = other.cli:main

  [dnc_gallery.algorithms]
  spaced.name  =  os : path.join [extra]
"""


def test_the_same_are_found_in_folders_and_in_zip_files(tmp_path, monkeypatch):
    (folder := tmp_path / "site" / "one.egg-info").mkdir(parents=True)
    (folder / "entry_points.txt").write_bytes(LISTED.replace("\n", "\r\n").encode())
    (folder / "PKG-INFO").write_text("Name: one\nVersion: 1\n")
    with zipfile.ZipFile(tmp_path / "two.zip", "w") as archive:
        archive.writestr("two-2.dist-info/entry_points.txt", "[dnc_gallery.formats]\ntwo = two\n")
        archive.writestr("two-2.dist-info/METADATA", "Name: two\nVersion: 2\n")
    (tmp_path / "no.zip").write_text("not an archive")
    more = [str(tmp_path / name) for name in ("site", "two.zip", "no.zip", "missing")]
    monkeypatch.setattr(sys, "path", [*sys.path, *more])

    ours = {(*e, package.metadata["Name"]) for e, package in installed_entry_points().items()}
    assert {"one", "two", "dnc-gallery"} <= {name for *_, name in ours}
    assert ours == {
        (entry.group, entry.name, entry.value, package.name)
        for package in metadata.distributions()
        if any(entry.group.startswith("dnc_gallery.") for entry in package.entry_points)
        for entry in package.entry_points
    }


def test_a_package_that_is_in_no_folder_is_found(monkeypatch):
    files = {"entry_points.txt": LISTED, "METADATA": "Name: frozen\nVersion: 3\n"}

    class Frozen(metadata.Distribution):
        read_text, locate_file = files.get, None

    finder = SimpleNamespace(find_spec=lambda *_: None, find_distributions=lambda _: [Frozen()])
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, finder])
    found = {entry.name: package for entry, package in installed_entry_points().items()}
    assert found["spaced.name"].metadata["Version"] == "3" and "chessboard" in found


def test_damaged_metadata_hides_no_other_package(tmp_path, monkeypatch):
    before = set(installed_entry_points())
    for name, text in {"a": b"\xff dnc_gallery", "b": b"[dnc_gallery.formats]\nno value"}.items():
        (tmp_path / f"{name}.dist-info").mkdir()
        (tmp_path / f"{name}.dist-info" / "entry_points.txt").write_bytes(text)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(installed_entry_points()) == before


def test_a_value_may_name_an_attribute():
    assert EntryPoint("", "", "os : path.join [extra]").load() is os.path.join
    assert EntryPoint("", "", "os.path").load() is os.path
