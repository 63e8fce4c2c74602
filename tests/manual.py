"""Follow a page of the manual, as its reader would."""

import re
import shlex
import sys
from pathlib import Path

import support

COMPILERS = {".c": "gcc", ".cpp": "g++", ".java": "javac"}
BLOCK = re.compile(
    r"(?:(Save this as|Add this to|保存为) `(\S+)`[:：]\n\n)?(`{3,})(\w+)\n(.*?)\3", re.S
)
FAULT = re.compile(": wrong:|goes wrong:|：错误：|第一个出错的调用：")


def piped(dnc, line):
    data = b""
    for command in line.split(" | "):
        program, *words = shlex.split(command, comments=True)
        if program == "echo":
            data = " ".join(words).encode()
        else:
            assert program == "dnc", line
            if words[0] == "trace" and (compiler := COMPILERS.get(Path(words[1]).suffix)):
                support.program(compiler)
            words = [sys.executable if word == "python" else word for word in words]
            outcome = dnc("", *words, stdin=data)
            finds_fault = bool(FAULT.search(outcome.data.decode() + outcome.err))
            assert outcome.status == finds_fault, (line, outcome.err)
            data = outcome.data
    return data.decode()


def follow(text, dnc):
    for verb, name, _, language, body in BLOCK.findall(text):
        if verb:
            with Path(name).open("a", encoding="utf-8") as file:
                file.write(body)
        elif language == "python":
            exec(body, {})
        elif language == "console":
            line, expected = body.removeprefix("$ ").split("\n", 1)
            assert piped(dnc, line).replace("\r\n", "\n") == expected
        elif language == "sh":
            for line in body.splitlines():
                piped(dnc, line)
    sys.modules.pop("peak", None)
