"""The page "Trace my program"."""

from pathlib import Path
from urllib.parse import quote

import pytest
from selenium.webdriver.support.select import Select

from browsing import assert_readable, downloaded, find, retype, shows, text, until
from support import CASES, program, served, thorough

FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n\n"


def paste(page, source):
    script = """const field = document.getElementById("source");
                field.value = arguments[0];
                field.dispatchEvent(new InputEvent("input", {inputType: "insertFromPaste"}))"""
    page.execute_script(script, source)


@pytest.mark.slow
def test_a_pasted_program_runs_once_and_is_stepped_through(page, visit):
    runs = Path("runs").resolve()
    visit("~trace")
    paste(page, f"{FIB}open({str(runs)!r}, 'a').write('x')\nprint(fib(int(input())))")
    retype(page, "stdin", "4")
    assert_readable(page)
    find(page, "#run").click()
    shows(page, "fib(4)")
    find(page, "#next").click()
    until(page, lambda: "fib" in text(page, "mark"))
    assert_readable(page)
    find(page, "#tab-tree").click()
    shows(page, "9 calls")
    assert runs.read_text() == "x" and "stdin" not in page.current_url
    assert text(page, "#command").startswith("dnc trace program.py --stdin 4 --view tree")
    find(page, "#open-menu").click()
    find(page, "#download-svg").click()
    assert "9 calls" in downloaded(page, "fib*.svg").read_text("utf-8")


@pytest.mark.slow
def test_no_address_runs_a_program(desktop, visit, address):
    ran = Path("ran").resolve()
    visit("~trace")
    paste(desktop, f"{FIB}fib(3)")
    find(desktop, "#run").click()
    shows(desktop, "fib(3)")
    call = quote(f"open({str(ran)!r}, 'w')")
    desktop.get("about:blank")
    desktop.get(f"{address}#~trace?call={call}")
    until(desktop, lambda: find(desktop, "#run").is_displayed())
    assert find(desktop, "#option-call").get_attribute("value") == ""
    assert text(desktop, "#stage") == "" and not ran.exists()


@pytest.mark.slow
def test_it_opens_at_the_first_wrong_call_and_tells_of_errors(desktop, visit):
    page = desktop
    visit("~trace")
    paste(page, "def f(:\n")
    find(page, "#run").click()
    until(page, lambda: "line 1" in text(page, "#error-program"))
    assert find(page, "#error-program").is_displayed()
    paste(page, "def f(n):\n    return n and f(n - 1)\nf(int(input()))")
    find(page, "#run").click()
    until(page, lambda: "more input than it was given" in text(page, "#error-stdin"))
    find(page, "#source-file").send_keys(str(CASES / "faulty" / "loses_equals.py"))
    until(page, lambda: "def order" in find(page, "#source").get_attribute("value"))
    retype(page, "call", "order([3, 1, 3, 2])")
    Select(find(page, "#option-as_")).select_by_value("quicksort")
    find(page, "#run").click()
    shows(page, "wrong")
    assert find(page, "#tab-fault").is_displayed() and text(page, "mark")
    find(page, "#more").click()
    paste(page, "def f(n):\n    return f(n - 1) if n else 1 / n\nf(2)")
    retype(page, "call", " ")
    Select(find(page, "#option-as_")).select_by_value("")
    find(page, "#run").click()
    until(page, lambda: "ZeroDivisionError" in text(page, "#failure"))
    assert 'File "loses_equals.py"' in text(page, "#failure")


SOURCES = {
    "gcc": '#include <stdio.h>\n{}\nint main() {{ printf("%d", f(3)); }}',
    "g++": "#include <iostream>\n{}\nint main() {{ std::cout << f(3); }}",
    "javac": "public class Own {{\nstatic {}\npublic static void main(String[] a) {{ f(3); }} }}",
}


@pytest.mark.slow
@pytest.mark.parametrize("compiler", thorough(*SOURCES))
def test_a_compiled_language_is_told_from_what_is_pasted(desktop, visit, compiler):
    program(compiler)
    visit("~trace")
    paste(desktop, SOURCES[compiler].format("int f(int n) { return n > 0 ? n * f(n - 1) : 1; }"))
    find(desktop, "#run").click()
    shows(desktop, "int f(int n)")


@pytest.mark.slow
def test_a_program_that_was_typed_is_not_taken_for_python(desktop, visit):
    program("gcc")
    visit("~trace")
    source = SOURCES["gcc"].format("int f(int n) { return n > 0 ? n * f(n - 1) : 1; }")
    find(desktop, "#source").clear()
    find(desktop, "#source").send_keys(source)
    Select(find(desktop, "#language")).select_by_value(".py")
    find(desktop, "#run").click()
    shows(desktop, "int f(int n)")


@pytest.mark.slow
def test_without_the_flag_the_page_says_how_to_turn_it_on(desktop):
    with served() as (_, address):
        desktop.get(f"{address}#~trace")
        until(desktop, lambda: "dnc serve --trace" in find(desktop, "#form").text)
        assert not find(desktop, "#run").is_displayed()
