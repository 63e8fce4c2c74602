"""Find the students in what a course site exports, and the programs of each."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from dnc_gallery import limits
from dnc_gallery.errors import BadInput
from dnc_gallery.marking.submissions import Unpacker, files_named
from dnc_gallery.words.phrases import phrase

Content = bytes | BadInput  # empty for a file that is no source
Tree = dict[str, "Tree | Content"]
LANGUAGES = {
    **{".c": "C", ".java": "Java", ".py": "Python"},
    **dict.fromkeys((".cpp", ".cc", ".cxx"), "C++"),
}
HEADERS = ".h", ".hpp"
_MADE_BY_TOOLS = re.compile(
    r"(?i)(^|/)(cmake-build-[^/]*|CMakeFiles|__pycache__|venv|site-packages|node_modules)/"
)
_NOT_HANDED_IN = ".xlsx", ".xls", ".csv", ".tsv", ".json", ".html", ".htm", ".exe", ".o", ".class"
_MAIN = re.compile(rb"\b(_t)?main\s*\(")
_STUDENT_NUMBER = re.compile(r"[0-9]{6,}")
_CLASS = re.compile(r"(?i)[班组](\.zip)?$|^(class|section|group)[-_ ]?\w{1,2}(\.zip)?$")
_PART_OF_A_PROJECT = re.compile(r"(?i)(main|src|solution|test|untitled|code|lab|源|代码)[-_ 0-9]*")
# How Moodle, Blackboard and Canvas put the student's name before that of a file.
_EXPORTED = (
    re.compile(r"(?P<student>.+)_(?P<id>[0-9]+)_assignsubmission_[a-z]+_?(?P<file>.*)"),
    re.compile(r".+?_(?P<student>[^_]+)_attempt_[-0-9]{19}_?(?P<file>.*)"),
    re.compile(r"(?P<student>[^\W\d_]+)(_LATE)?_(?P<id>[0-9]{3,})_[0-9]{3,}_(?P<file>.+)"),
)


class Student(NamedTuple):
    """What one student handed in. Paths are as they were exported, and may be anything."""

    name: str
    files: Mapping[str, Content]

    @property
    def programs(self) -> list[str]:
        """The files that can be run by themselves."""
        sources = {
            path: content.replace(b"\0", b"")  # as in UTF-16
            for path, content in self.files.items()
            if suffix_of(path) in LANGUAGES and isinstance(content, bytes)
        }

        def is_program(path: str) -> bool:
            if suffix_of(path) != ".py":
                return bool(_MAIN.search(sources[path]))
            module = re.escape(PurePosixPath(path).stem.encode(errors="replace"))
            imports = re.compile(rb"^\s*(from|import)\s+(\w+\.)*%b\b" % module, re.M)
            others = (text for other, text in sources.items() if other != path)
            return bool(sources[path].strip()) and not any(map(imports.search, others))

        return list(filter(is_program, sources))


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def students_in(names: Sequence[str]) -> tuple[list[Student], list[Path]]:
    """The students in some files, folders and zips, and the files that were read."""
    top: Tree = {}
    read: list[Path] = []
    for named in map(Path, dict.fromkeys(names)):
        if not named.exists():
            raise BadInput(phrase("labs.errors.missing", path=named))
        whole = named.resolve()
        # Two students' folders may each have a main.cpp, and both be named.
        is_shared = sum(Path(other).name == named.name for other in names) > 1
        start = [whole.parent.name, whole.name] if is_shared else [whole.name]
        for path in files_named([str(named)]):
            if path.is_file() and path.resolve().is_relative_to(
                whole
            ):  # and is no link to elsewhere
                name = "/".join([*start, *path.relative_to(named).parts])
                if _is_wanted(name):
                    read.append(path)
                unpacker = Unpacker(limits.CLASS_BYTES, limits.CLASS_FILES, _is_wanted)
                for found in unpacker.file(path, name):
                    _add(top, found.name, found.data)
    if len(top) == 1 and isinstance(only := next(iter(top.values())), BadInput):
        raise only
    students = list(_students(top))
    if not any(suffix_of(path) in LANGUAGES for student in students for path in student.files):
        raise BadInput(phrase("labs.errors.no-sources", names=", ".join(names[:3])))
    return students, read


def _as_meant(name: str) -> str:
    """A source's name without the .txt that Notepad adds, and that Windows then hides."""
    is_source = suffix_of(name) == ".txt" and suffix_of(name[:-4]) in (*LANGUAGES, *HEADERS)
    return name[:-4] if is_source else name


def _is_wanted(name: str) -> bool:
    suffix = suffix_of(_as_meant(name))
    return suffix in (*LANGUAGES, *HEADERS, ".zip") and not _MADE_BY_TOOLS.search(name)


def _add(tree: Tree, path: str, content: Content) -> None:
    if _MADE_BY_TOOLS.search(path):
        return
    *folders, name = [part for part in path.split("/") if part not in ("", ".", "..")]
    for folder in folders:
        if not isinstance(inner := tree.get(folder), dict):
            inner = tree[folder] = {}
        tree = inner
    meant = _as_meant(name)
    if name == meant or meant not in tree:  # a real source wins over its copy
        tree[meant] = content


def _flat(name: str, entry: Tree | Content) -> dict[str, Content]:
    if not isinstance(entry, dict):
        return {name: entry}
    inner = (_flat(f"{name}/{other}".lstrip("/"), entry[other]) for other in entry)
    return {path: content for files in inner for path, content in files.items()}


def _holders(tree: Tree) -> list[str]:
    """The entries that hold a program, or may do."""
    return [
        name
        for name, entry in tree.items()
        if suffix_of(name) == ".zip" or Student(name, _flat(name, entry)).programs
    ]


def _is_class(name: str, tree: Tree, is_alone: bool) -> bool:
    """Whether a folder or a zip holds several students, and is not one student's work."""
    holders = _holders(tree)
    if len(holders) == 1 and isinstance(inner := tree[holders[0]], dict):
        # A wrapper, or a class of one, unless the entry is only a part of a project.
        is_own = _PART_OF_A_PROJECT.fullmatch(holders[0]) or _STUDENT_NUMBER.search(name)
        return _is_class(holders[0], inner, is_alone) or (is_alone and not is_own)
    if is_alone:
        return not all(
            _PART_OF_A_PROJECT.fullmatch(_who_and_what(one)[0]) for one in holders or "-"
        )
    if _CLASS.search(name) and not _STUDENT_NUMBER.search(name) and len(holders) > 1:
        return True
    numbers = {number for holder in holders for number in _STUDENT_NUMBER.findall(holder)[:1]}
    zips = [holder for holder in holders if suffix_of(holder) == ".zip"]
    return len(numbers) > 1 or (len(zips) > 1 and not _STUDENT_NUMBER.search(name))


def _who_and_what(name: str) -> tuple[str, str]:
    """The student whom an entry is named after, and the name that the student gave it."""
    for pattern in _EXPORTED:
        if found := pattern.fullmatch(name):
            return found["student"], found["file"] if found["file"][:1].isalnum() else name
    stem = re.sub(r"\.[A-Za-z7][A-Za-z+]{0,3}$", "", name)
    # A second copy of one student's file, such as 2026001(1).c.
    return re.sub(r" ?\([0-9]\)$", "", stem) if _STUDENT_NUMBER.search(stem) else stem, name


def _namesakes(names: Iterable[str]) -> dict[str, str]:
    """For each entry whose student shares a name with another, that name with the site's number."""
    numbers = defaultdict[str, dict[str, str]](dict)
    for name in names:
        found = next(filter(None, (pattern.fullmatch(name) for pattern in _EXPORTED)), None)
        if found and "id" in found.groupdict():
            numbers[found["student"]][name] = found["id"]
    return {
        name: f"{student} ({number})"
        for student, entries in numbers.items()
        if len(set(entries.values())) > 1
        for name, number in entries.items()
    }


def _students(tree: Tree, is_alone: bool = True) -> Iterator[Student]:
    """Those in a class. It `is_alone` if there is no other class beside it."""
    work: dict[str, dict[str, Content]] = {}
    others: list[tuple[str, dict[str, Content]]] = []
    is_alone = is_alone and len(_holders(tree)) <= 1
    namesakes, in_classes = _namesakes(tree), list[tuple[str, Student]]()
    for name, entry in tree.items():
        student, own_name = _who_and_what(name)
        student = namesakes.get(name, student)
        files = _flat(own_name, entry)
        has_source = any(suffix_of(path) in LANGUAGES for path in files)
        if isinstance(entry, dict) and has_source and _is_class(name, entry, is_alone):
            in_classes += ((student, one) for one in _students(entry, is_alone))
        elif has_source or suffix_of(name) == ".zip" or name in namesakes:
            work.setdefault(student, {}).update(files)
        elif any(suffix_of(path) not in _NOT_HANDED_IN for path in files):
            others.append((student, files))
    for student, files in others:
        owners = [name for name in work if _is_same_student(name, student)]
        if not owners and all(suffix_of(path) in HEADERS for path in files):
            owners = list(work)  # a header that lies among everyone's files
        for owner in owners or [student]:
            work.setdefault(owner, {}).update(files)
    counts = Counter([*work, *(one.name for _, one in in_classes)])
    for group, one in in_classes:
        yield one._replace(name=f"{one.name} ({group})") if counts[one.name] > 1 else one
    yield from (Student(name, files) for name, files in work.items())


def _is_same_student(one: str, other: str) -> bool:
    """Whether two names differ only as "2026001 张三" does from "张三_实验报告"."""
    if (number := _STUDENT_NUMBER.search(one)) and (rival := _STUDENT_NUMBER.search(other)):
        return number[0] == rival[0]
    shorter, longer = sorted((one, other), key=len)
    first = re.split(r"[-_ ]", shorter)[0]
    return shorter in longer or first in re.split(r"[-_ ]", longer)
