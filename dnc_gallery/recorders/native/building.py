"""Build a C or C++ program twice: with the runtime's calls in it, and plainly."""

from __future__ import annotations

import re
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from dnc_gallery.errors import BadInput, NotCompiled, RunFailed, quoted
from dnc_gallery.recorders.compiled.built import Built, Compiled
from dnc_gallery.recorders.compiled.cache import kept
from dnc_gallery.recorders.compiled.typed_call import read_call
from dnc_gallery.recorders.native.allocations import has_own_allocator
from dnc_gallery.recorders.native.compilers import Compiler, find_compiler
from dnc_gallery.recorders.native.dialects import literal
from dnc_gallery.recorders.native.driver import driver_for, judges_prelude
from dnc_gallery.recorders.native.fallback import Plan
from dnc_gallery.recorders.native.instrumenting import Instrumented
from dnc_gallery.recorders.native.preprocessed import Preprocessed
from dnc_gallery.recorders.native.records import Records
from dnc_gallery.recorders.native.sources import SUPPLIED, Sources
from dnc_gallery.recorders.native.survey import Survey
from dnc_gallery.words.phrases import phrase

RUNTIME = SUPPLIED.parent
PROGRAM, JUDGE, DRIVER = "dnc_program.h", "dnc_judge.h", "dnc_driver.h"
MOST_LINES_OF_ERRORS = 24
# The rest of a line in which gcc or clang complains of a character outside ASCII.
_NOT_ASCII = (
    r"(error|错误)[:：].*(extended character|<U\+|valid UTF-8"
    r"|['‘]\\[23][0-7]{2}['’]|['‘][^'’\n]*[、。！-～][^'’\n]*['’]).*"
)
_LINKERS_PLACE = r"(?m)^.*?(\.o:|:\(\.\w+[^()]*\):) ?"  # in a file that the user never sees


def build(source: Path, call: str | None, folder: Path, compiler: str | None) -> Built:
    language = "c" if source.suffix == ".c" else "c++"
    found = find_compiler(language, compiler, folder)
    return _Build(Sources(source, folder, call is not None), found, folder).built(call)


def build_plainly(source: Path, root: Path, folder: Path, compiler: Compiler) -> list[str]:
    """Build a program only as it is written, from files under `root`, and give its command."""
    return _Build(Sources(source, folder, False, root), compiler, folder).plain()


class _Build:
    """The compiler runs in `folder`, and is given no path outside it."""

    def __init__(self, sources: Sources, compiler: Compiler, folder: Path) -> None:
        self._sources, self._compiler, self._folder = sources, compiler, folder
        self._language = compiler.language
        shutil.copytree(SUPPLIED, folder / "supplied", copy_function=shutil.copyfile)
        for name in "dnc.h", "dnc.hpp", "deletion.hpp":
            shutil.copyfile(RUNTIME / name, folder / name)
        shutil.copyfile(SUPPLIED / "judge.h", folder / JUDGE)

    def built(self, call: str | None) -> Built:
        likeliest, *others = self._compiler.dialects()
        self._write_program(call, likeliest)
        with ThreadPoolExecutor() as threads:
            plain = threads.submit(self._compile_plain, likeliest)
            runtime = threads.submit(self._fetch_runtime)
            attempts = self._attempts(likeliest)
            attempt = next(attempts, None)
            if not plain.result().succeeded:
                dialect = self._dialect_that_builds(others, plain.result(), call)
                attempts = self._attempts(dialect)
                attempt = next(attempts, None)
            objects = runtime.result()
        while attempt:
            plan, instrumented, compiled = attempt
            if compiled.succeeded and (compiled := self._link(objects)).succeeded:
                return self._finished(plan, instrumented)
            attempt = next(attempts, None) if plan.follow_less(compiled.words) else None
        raise RunFailed(phrase("native.untraceable", words=self._shown(compiled.words)))

    def plain(self) -> list[str]:
        likeliest, *others = self._compiler.dialects()
        self._write_program(None, likeliest)
        if not (compiled := self._compile_plain(likeliest)).succeeded:
            self._dialect_that_builds(others, compiled, None)
        return [str(self._folder / self._compiler.program("plain"))]

    def _write_program(self, call: str | None, dialect: Sequence[str]) -> None:
        includes = [self._sources.copies[0].name]
        macros = []
        if call is not None:
            includes, macros = [JUDGE, *includes, DRIVER], judges_prelude(self._sources.code)
        elif not re.search(r"\b(main|WinMain)\b", self._sources.code):
            name = self._sources.copies[0].path.name
            raise BadInput(phrase("native.no-main", name=name))
        lines = [*(f"#define {name}" for name in macros), *(f'#include "{n}"' for n in includes)]
        if len(self._sources.copies) == 1:  # a failed assert names its file
            name = self._sources.copies[0].path.name
            lines[:0] = "#undef __FILE__", f"#define __FILE__ {literal(name)}"
        (self._folder / PROGRAM).write_text(
            "\n".join(['#include "supplied/portable.h"', *lines, ""]), "utf-8", "replace"
        )
        if call is not None:
            (driver := self._folder / DRIVER).touch()
            if not (program := self._preprocessed(dialect)):
                raise self._compile_error(self._compile_plain(dialect), call)
            survey, encoding = Survey(program, self._language), self._sources.encoding
            driver.write_bytes(
                driver_for(read_call(call), survey, encoding).encode(encoding, "replace")
            )

    def _run(self, dialect: Sequence[str], source: str, *options: str) -> Compiled:
        arguments = [*dialect, "-idirafter", "supplied", "-x", self._language, source, "-x", "none"]
        return self._compiler.run([*arguments, *options], self._folder)

    def _compile_plain(self, dialect: Sequence[str]) -> Compiled:
        output = self._compiler.program("plain")
        return self._run(dialect, PROGRAM, "-o", output, *self._compiler.link_options())

    def _dialect_that_builds(
        self, dialects: Sequence[Sequence[str]], failure: Compiled, call: str | None
    ) -> Sequence[str]:
        """Another standard may take what the likeliest refused, and so may older rules."""
        found = self._first_that_builds(dialects)
        if not found and self._sources.widen_loop_scopes(failure.words):
            found = self._first_that_builds(self._compiler.dialects())
        if not found:
            raise self._compile_error(failure, call)
        return found

    def _first_that_builds(self, dialects: Sequence[Sequence[str]]) -> Sequence[str] | None:
        def parses(dialect: Sequence[str]) -> bool:
            return self._run(dialect, PROGRAM, "-fsyntax-only").succeeded

        with ThreadPoolExecutor() as threads:
            fitting = [
                d for d, fits in zip(dialects, threads.map(parses, dialects), strict=True) if fits
            ]
        return fitting[0] if fitting and self._compile_plain(fitting[0]).succeeded else None

    def _compile_error(self, failure: Compiled, call: str | None) -> BadInput:
        errors = [line for line in failure.words.splitlines() if re.search(r"error|错误", line)]
        if errors and errors[0].removeprefix("./").startswith(DRIVER):
            cause = re.sub(r"^.*?(error|错误)[:：]\s*", "", errors[0])
            return BadInput(phrase("native.call.refused", call=quoted(call), words=cause))
        name, words = self._sources.copies[0].path.name, self._shown(failure.words)
        if stray := re.search(_NOT_ASCII, words):
            up_to, after = words[: stray.end()], words[stray.end() :]
            return NotCompiled(phrase("native.not-ascii", name=name, words=up_to, after=after))
        return NotCompiled(phrase("native.compile-error", name=name, words=words))

    def _shown(self, words: str) -> str:
        """A compiler's first words, without those on the files that dnc put around the user's."""
        words = re.sub(_LINKERS_PLACE, "", self._sources.in_users_words(words))
        lines = [
            line for line in words.strip().splitlines() if PROGRAM not in line or "error" in line
        ]
        return "\n".join(lines[:MOST_LINES_OF_ERRORS])

    def _preprocessed(self, dialect: Sequence[str]) -> Preprocessed | None:
        if not self._run(dialect, PROGRAM, "-DDNC_TRACED", "-E", "-o", "expanded").succeeded:
            return None
        names = [JUDGE, DRIVER, *(copy.name for copy in self._sources.copies)]
        return Preprocessed((self._folder / "expanded").read_bytes(), names)

    def _attempts(self, dialect: Sequence[str]) -> Iterator[tuple[Plan, Instrumented, Compiled]]:
        """Compile the traced program again and again, each time as the plan then is."""
        if not (program := self._preprocessed(dialect)):
            return
        survey = Survey(program, self._language)
        plan = Plan(survey, self._sources)
        headers = ["dnc.h"] if self._language == "c" else ["dnc.hpp"]
        if self._language == "c++" and not has_own_allocator(survey):
            headers.append("deletion.hpp")
        before = "".join(f'#include "{name}"\n' for name in headers)
        before += f"const int dnc_is_gbk = {int(self._sources.encoding == 'gb18030')};\n"
        # The headers that a dialect adds are in the text by now.
        options = [word for word in dialect if word not in ("-include", "usual.h")]
        while True:
            made = Instrumented(survey, plan.following)
            text = program.joined({unit: edits.applied() for unit, edits in made.edits.items()})
            after = f'# 1 "dnc_after"\n{made.after}'
            (self._folder / "traced.txt").write_bytes(
                (before + made.before).encode() + text + after.encode()
            )
            yield plan, made, self._run(options, "traced.txt", "-c", "-o", "traced.o")

    def _link(self, objects: Sequence[str]) -> Compiled:
        output = self._compiler.program("traced")
        options = [*objects, "traced.o", "-o", output, *self._compiler.link_options()]
        return self._compiler.run(options, self._folder)

    def _fetch_runtime(self) -> list[str]:
        """The runtime is built once for each compiler."""
        compiler = self._compiler
        key = "runtime", compiler.command, compiler.language
        objects = kept(
            key, partial(_build_runtime, compiler), lambda _: [Path(compiler.command[0])]
        )
        return [Path(shutil.copy(path, self._folder)).name for path in objects]

    def _finished(self, plan: Plan, instrumented: Instrumented) -> Built:
        folder, compiler = self._folder, self._compiler
        programs = [folder / compiler.program(stem) for stem in ("traced", "plain")]
        records = Records(self._sources, self._language, instrumented)
        return Built(
            [str(programs[0])],
            [str(programs[1])],
            list(records.functions()),
            list(records.sites()),
            notices=list(plan.notices()),
            depends_on=[Path(compiler.command[0]), *(copy.path for copy in self._sources.copies)],
            encoding=self._sources.encoding,
        )


def _build_runtime(compiler: Compiler, folder: Path) -> list[Path]:
    sources = folder / "runtime"
    shutil.copytree(RUNTIME, sources, copy_function=shutil.copyfile)
    # A standard that the user names is for their own language.
    compiler = compiler.without_standard()
    jobs = {"runtime.o": ["-x", "c", "-std=gnu99", "-O2", "runtime/runtime.c"]}
    if compiler.language == "c++":
        jobs["library.o"] = ["-x", "c++", "runtime/library.cpp"]
    with ThreadPoolExecutor() as threads:
        for ended in threads.map(
            lambda o: compiler.run(["-w", "-c", *jobs[o], "-o", o], folder), jobs
        ):
            if not ended.succeeded:
                raise RunFailed(phrase("native.no-runtime", words=ended.words.strip()))
    shutil.rmtree(sources)
    return [folder / name for name in jobs]
