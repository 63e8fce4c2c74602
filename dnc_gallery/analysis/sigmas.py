"""The many ways to type a sum of calls, each rewritten as Σ_{k=0}^{n-1}."""

import re

_INDEX = "(?<![A-Za-z])(?P<index>[a-z])"
_DOTS = r"\.{2,}"
_HAS_SCRIPTS = re.compile(r" ?_?(?=[({] ?[a-z] ?=[^^]*[)}] ?\^)| ?(?=\^)")


def with_one_sigma_spelling(text: str, rule: str, variable: str) -> str:
    """Rewrite each sum in a recurrence's right side in the one spelling that the parser reads."""
    if "sum" not in f"{rule} {variable}".lower():
        text = re.sub("[Ss]um|SUM", "Σ", text)
    before, *sums = _without_dots(text, rule, variable).split("Σ")
    return before + "".join(f"Σ{_with_scripts(rest, rule, variable)}" for rest in sums)


def _without_dots(text: str, rule: str, n: str) -> str:
    """Rewrite T(0) + T(1) + ... + T(n-1), upwards or downwards, as a Σ."""
    small = rf"{rule} ?\( ?([0-9]{{1,9}}) ?\)"
    large = rf"{rule} ?\( ?{n} ?(?:- ?([0-9]{{1,9}}) ?)?\)"
    calls = rf"(?:{small}|{large})(?: ?\+ ?(?:{small}|{large}))*"

    def as_sum(found: re.Match[str]) -> str:
        lows = sorted(map(int, re.findall(small, found[0])))
        gaps = sorted(int(gap or 0) for gap in re.findall(large, found[0]))
        if not all(run and run == [*range(run[0], run[0] + len(run))] for run in (lows, gaps)):
            return found[0]
        k = "j" if "k" in (n, rule) else "k"
        return f"{found[1]}Σ_{{{k}={lows[0]}}}^{{{n}-{gaps[0]}}} {rule}({k})"

    run = rf"((?:^|[+(\[{{]) ?){calls} ?\+? ?{_DOTS} ?\+? ?{calls}(?= ?(?:[-+,;)\]}}]|$))"
    return re.sub(run, as_sum, text)


def _with_scripts(rest: str, rule: str, n: str) -> str:
    """What follows a Σ, with its limits moved to the front."""
    if found := _HAS_SCRIPTS.match(rest):
        rest = rest[found.end() :]
        return rest if rest.startswith("^") else f"_{rest}"
    for spelling in _ranges(n):
        wrapped = rf"[ ,_]*[(\[{{] ?{spelling} ?[)\]}}]"
        bare = rf"[ ,_]*(?:for |where |其中)?{spelling}(?: ?[,:])?"
        if found := re.search(wrapped, rest) or re.search(bare, rest):
            high = found["high"] + ("-1" if found["short"] is not None else "")
            body = f"{rest[: found.start()]} {rest[found.end() :]}"
            return f"_{{{found['index']}={found['low'] or 0}}}^{{{high}}} {body}"
    return _with_usual_limits(rest, rule, n)


def _ranges(n: str) -> list[str]:
    """Patterns for an index with its limits. With `short`, it stops before the high one."""
    limit = rf"(?:[0-9]+|{n}(?: ?[-+/] ?[0-9]+)?)"
    low, high = f"(?P<low>{limit})", rf"(?P<high>{limit}|\({limit}\)|\{{{limit}\}})"
    up_to = rf"(?:,(?: ?[0-9]+ ?,)? ?)?{_DOTS} ?,?|to|[到至→~,^]|->|(?={n})"
    return [
        rf"{_INDEX} in range ?\((?:{low}, ?)?{high}\)(?P<short>)",
        rf"(?:{low} ?≤ ?)?{_INDEX} ?(?:≤|(?P<short><)) ?{high}",
        rf"{_INDEX} ?(?:[=,从]|from) ?{low} ?(?:{up_to}) ?{high}(?P<short>(?!))?",
    ]


def _with_usual_limits(rest: str, rule: str, n: str) -> str:
    """Give limits to a Σ that has none: all the indices that leave each call smaller than n."""
    rest = re.sub(r"^ ?_(?:[a-z]|[({] ?[a-z] ?[)}])", "", rest)
    sizes = [size.replace(" ", "") for size in re.findall(rf"{rule} ?[(\[]([^()\[\]]*)", rest)]
    letters = re.findall("[a-z]", " ".join(sizes).replace(n, ""))
    if not letters:
        return rest
    k = letters[0]
    low = 1 if f"{k}-1" in sizes or f"{n}-{k}" in sizes else 0
    high = n if f"{k}-1" in sizes else f"{n}-1"
    return f"_{{{k}={low}}}^{{{high}}} {rest}"
