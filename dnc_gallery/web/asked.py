"""A request from the page, as options that are safe to run, and as the command that it equals."""

import os
import re
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from dnc_gallery.errors import BadInput
from dnc_gallery.host import settings
from dnc_gallery.host.host import Host
from dnc_gallery.host.recurrences import SOLVE
from dnc_gallery.host.traces import TRACE
from dnc_gallery.options import Parameter, flag_of, shell_word
from dnc_gallery.web.subjects import THEME, of_format, subject_named
from dnc_gallery.web.uploads import is_upload, without_keys
from dnc_gallery.words.phrases import phrase


class Asked:
    """One request, which holds the page's whole state as text. Idle options are left out."""

    def __init__(self, host: Host, request: Mapping[str, Any]) -> None:
        self.subject = subject = subject_named(host, str(request.get("algorithm")))
        self.algorithm, self.typed = subject.algorithm, dict(request.get("options") or {})
        self.format = host.format(str(request["format"])) if request.get("format") else None
        self.turn = request.get("turn")  # which press of Run it follows
        self._lang = request.get("lang")
        self._plugins = [path for path in host.plugin_paths if self._is_from(host, path)]
        self._view = str(self.typed.get("view") or subject.page.view)
        groups = [subject.problem, subject.looks, subject.of_view(self._view)]
        self.parameters = settings.merged([*groups, of_format(self.format) if self.format else {}])

    @cached_property
    def options(self) -> dict[str, Any]:
        options = {
            name: _value(parameter, str(self.typed[name]))
            for name, parameter in self.parameters.items()
            if str(self.typed.get(name, "")).strip()
        }
        has_code = "code" in self.parameters and "code" not in self.subject.problem
        if self._view == "steps" and has_code and self.algorithm is not TRACE:
            options.setdefault("code", "python")  # so that a grid has its code beside it too
        return options | {"view": self._view, "lang": self._lang}

    @property
    def wants_one_frame(self) -> bool:
        """Whether its format holds one picture, and no option says which."""
        is_told = "frames" in self.options or self.options.get("panels")
        return bool(self.format and self.format.one_frame and not is_told)

    def _is_from(self, host: Host, path: Path) -> bool:
        return self.algorithm in host.files[host.plugin_paths.index(path)].offer.algorithms

    def command(self, more: Mapping[str, Any]) -> str:
        """The command that makes the same file."""
        assert self.format
        options = {**self.options, **more}
        if options["view"] == "result" and self.algorithm is not TRACE:
            del options["view"]
        if self.format.suffix != f".{self.format.name}":
            options["format"] = self.format.name
        words = [word for path in self._plugins for word in ("--plugin", str(path))]
        if self.algorithm is SOLVE:
            words += ["solve", options.pop("recurrence", "")]
        elif self.algorithm is TRACE:
            words += ["trace", without_keys(options.pop("program"))]
            words += [options.pop("call")] if "call" in options else []
            if "stdin" in options:
                options["stdin"] = options["stdin"].replace("\\", "\\\\").replace("\n", "\\n")
        else:
            words += ["run", self.algorithm.name]
        for name, value in options.items():
            words += _words(name, value, self.parameters.get(name))
        output = self.algorithm.name + self.format.suffix
        return " ".join(map(_quoted, ["dnc", *words, "-o", output]))


def _words(name: str, value: Any, parameter: Parameter | None) -> Iterator[str]:
    if isinstance(value, bool):
        if not parameter or value != parameter.default:
            yield flag_of(name if value else f"no_{name}")
        return
    for text in map(str, value if isinstance(value, list) else [value]):
        yield flag_of(name)
        yield without_keys(text) if parameter and parameter.is_file else _one_line(text, parameter)


def _value(parameter: Parameter, text: str) -> Any:
    if parameter.is_file:
        if not is_upload(text):
            raise _refused(parameter, phrase("server.no-paths"))
        if not Path(text).is_file():
            raise _refused(parameter, phrase("server.lost-upload"))
        return text
    if parameter.is_switch:
        return {"true": True, "false": False}.get(text, text)
    if parameter is THEME:
        return parameter.read(text)
    if '"' in parameter.help:  # its example is quoted for a shell, and may be copied so
        text = re.sub(r'(?m)^\s*"([^"\n]*)"\s*$', r"\1", text)
    return [line for line in text.splitlines() if line.strip()] if parameter.repeats else text


def _refused(parameter: Parameter, reason: str) -> BadInput:
    return BadInput(phrase("options.in-option", flag=parameter.flag, error=reason))


def _one_line(text: str, parameter: Parameter | None) -> str:
    """Lines with commas between them. One with a comma of its own may need quotation marks."""
    if "\n" not in text:
        return text.strip()
    lines = [line.strip(" ,") for line in text.splitlines() if line.strip()]
    joined = ", ".join(lines)
    if parameter is None or not any("," in line for line in lines):
        return joined
    marked = ",".join(f'"{line}"' if "," in line and '"' not in line else line for line in lines)
    with warnings.catch_warnings(action="ignore"), suppress(BadInput):
        if parameter.read(marked) == parameter.read(text):
            return marked
    return joined


def _quoted(word: str) -> str:
    """A word quoted for a shell: the system's usual one, where no quoting suits them all."""
    if not set(word) & set('"$`!\\') or (sys.platform == "win32" and not set(word) & set('"$`')):
        return shell_word(word)
    if sys.platform == "win32":  # PowerShell
        return "'{}'".format(word.replace("'", "''"))
    return "'{}'".format(word.replace("'", "'\\''"))


class PathGuard:
    """Keeps a plugin from opening a path that was typed on the page as plain text."""

    def __init__(self) -> None:
        self._texts: Sequence[str] = ()
        sys.addaudithook(self._check)

    @contextmanager
    def against(self, asked: Asked) -> Iterator[None]:
        texts = (str(asked.typed.get(n, "")) for n, p in asked.parameters.items() if not p.is_file)
        lines = (line.strip() for text in texts for line in text.splitlines()[:100])
        self._texts = [line for line in lines if line and "\0" not in line and len(line) < 4096]
        try:
            yield
        finally:
            self._texts = ()

    def _check(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event in ("open", "os.listdir", "os.scandir") and self._texts:
            if not isinstance(arguments[0], str | bytes | os.PathLike):
                return
            path = Path(os.fsdecode(arguments[0]))
            for text in self._texts:
                named = Path(os.path.expanduser(text))  # noqa: PTH111
                if path in (named, named.absolute()) or (".." in text and str(named) in str(path)):
                    raise BadInput(phrase("server.no-paths"))
