"""Every command in the manual and the help means the same in cmd, PowerShell, bash and zsh."""

import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from dnc_gallery.cli.app import COMMANDS
from support import BUNDLED, ROOT, program

PAGES = [
    *ROOT.glob("README*.md"),
    *ROOT.glob("docs/*.md"),
    *ROOT.glob("dnc_gallery/*/templates/*.txt"),
]
# A bare word, or text in double quotes with nothing that some shell expands there. None expands \n.
# A colon or an equals sign is safe within a word, unless PowerShell takes the word for a flag.
PORTABLE = re.compile(r'(?:(?:[\w./+…][\w./+,:=…-]*|-[\w./+,…-]*|"(?:[^"$`%!\\]|\\n)+")(?: +|$))+')


@pytest.fixture
def commands(dnc):
    helps = ["", *COMMANDS, *(f"run {name}" for name in BUNDLED)]
    texts = [dnc(words, "--help").out for words in helps]
    texts += [page.read_text("utf-8").replace("$name", "mine") for page in PAGES]
    lines = re.findall(
        r"(?m)^(?:\$ |\| | *)((?:echo .*?\| )?dnc [^\n]*?)(?: \| [0-9].*)?$", "\n".join(texts)
    )
    found = [part for line in lines if not line.endswith((".", ":")) for part in line.split(" | ")]
    found = [part for part in found if re.match(rf"dnc (-|{'|'.join(COMMANDS)})", part)]
    for inline in re.findall(r"`((?:dnc |--\w)[^`\n]*)`", "\n".join(texts)):
        if not re.search(r"\[[A-Z]|\w\|\w", inline):  # a synopsis is not typed
            found.append(inline if inline.startswith("dnc") else f"dnc {inline}")
    assert len(found) > 100 and any("^" in command for command in found)
    return sorted(set(found))


def test_no_command_has_a_bare_special_character(commands):
    assert [command for command in commands if not PORTABLE.fullmatch(command)] == []
    for risky in (
        "dnc --size 2^60",
        "dnc list # all",
        "dnc 'a b'",
        'dnc "$5"',
        "dnc f(3)",
        r'dnc "a\\b"',
    ):
        assert not PORTABLE.fullmatch(risky)


def test_the_help_quotes_the_powers_that_it_offers(dnc):
    for name in BUNDLED:
        assert not re.search(r'(?<!")\b[0-9]+\^[0-9]', dnc("run", name, "--help").out)


def through_cmd(line):
    """Wine's cmd now and then fails to start Python, which then has printed nothing at all."""
    first = subprocess.run(line, shell=True, stdout=subprocess.PIPE)
    never_started = first.returncode and not first.stdout and "wine_starts" in sys.modules
    return subprocess.check_output(line, shell=True) if never_started else first.stdout


@pytest.mark.sweep
@pytest.mark.parametrize("shell", ["cmd"] if os.name == "nt" else ["bash", "zsh", "pwsh"])
def test_a_real_shell_passes_the_words_as_written(shell, commands):
    Path("words.py").write_text("import json, sys; print(json.dumps(sys.argv[1:]))")
    tricky = [command for command in commands if re.search(r"[^a-z0-9A-Z .-]", command)]
    lines = [f"{sys.executable} -S words.py {command}" for command in tricky]
    if shell == "cmd":
        printed = b"".join(map(through_cmd, lines))
    else:
        Path("script.ps1").write_text("\n".join(lines), "utf-8")
        quiet = {"POWERSHELL_TELEMETRY_OPTOUT": "1", "POWERSHELL_UPDATECHECK": "Off"}
        printed = subprocess.check_output([program(shell), "./script.ps1"], env=os.environ | quiet)
    assert list(map(json.loads, printed.splitlines())) == list(map(shlex.split, tricky))
