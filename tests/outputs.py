"""Write what users see of every algorithm and every traced program: `python outputs.py FOLDER`.

Two such folders must be equal, whether they come from two Pythons or from before and after a change
that is meant to alter nothing. Each file has a view's text, its JSON, and the marks of its frames.
"""

import sys
import warnings
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from dnc_gallery import BadInput, Host
from dnc_gallery.host.settings import views_of
from dnc_gallery.host.traces import TRACE, trace_file

PROGRAMS = Path(__file__).parent / "programs"
# Beside each algorithm's default, these reach the branches that the default does not.
MORE_PROBLEMS = {
    "binarysearch": [{"items": "2,3,5,7,11", "target": 6}],
    "chessboard": [{"size": "5x5", "hole": "0,0"}, {"size": 4, "order": "hole-first"}],
    "closestpair": [{"size": 14, "seed": 3}],
    "fft": [{"left": "1,2", "right": "3,-4"}],
    "karatsuba": [{"left": 97531, "right": 864}],
    "maxsubarray": [{"items": "-3,-1,-2"}],
    "mergesort": [{"items": "3,1,3,2.5,1"}],
    "quicksort": [{"partition": "scans"}, {"partition": "gap"}, {"random_pivot": True, "seed": 2}],
    "roundrobin": [{"players": 6}, {"method": "doubling"}],
    "select": [{"size": 33, "seed": 1}, {"items": "9,1,8,2,7,3,3", "rank": 2}],
}


def problems():
    """Each as the name of an algorithm, and its options."""
    for name in sorted(Host().algorithm_names()):
        for options in [{}, *MORE_PROBLEMS.get(name, ())]:
            yield name, options


def named(name, options):
    return "-".join([name, *(f"{option}={value}" for option, value in options.items())])


def step_text(name):
    """The steps of each of an algorithm's problems, in both languages."""
    parts = []
    for options in [{}, *MORE_PROBLEMS.get(name, ())]:
        for lang in ("en", "zh"):
            text = Host().run(name, **options, lang=lang).render("text", view="steps").decode()
            parts.append(f"# {named(name, options)}, {lang}\n{text}")
    return "\n".join(parts)


def seen(result, **options):
    for format in ("text", "json"):
        try:
            yield result.render(format, **options).decode()
        except BadInput as error:
            yield f"refused: {error}"
    try:
        scenes = result.scenes(**options)
    except BadInput as error:
        yield f"refused: {error}"
        return
    for number, scene in enumerate(scenes, 1):
        yield f"frame {number}: {scene.width} x {scene.height}, {scene.title}"
        yield from map(repr, [*scene.marks, *scene.elements])


def write(folder, name, options):
    warnings.simplefilter("ignore")
    if name.endswith(".py"):
        result, algorithm = trace_file(Host(), PROGRAMS / name, None, (), {}), TRACE
    else:
        result, algorithm = Host().run(name, **options), Host().algorithm(name)
    shown = [{"view": view, "lang": lang} for view in views_of(algorithm) for lang in ("en", "zh")]
    if algorithm.cpp:
        shown += [{"view": view, "code": "cpp"} for view in ("steps", "lesson")]
    for looks in shown:
        text = "\n".join(seen(result, **looks)).replace(str(PROGRAMS), "")
        (folder / f"{named(name, options | looks)}.txt").write_text(text, "utf-8")


if __name__ == "__main__":
    folder, wanted = Path(sys.argv[1]), sys.argv[2:]
    folder.mkdir(parents=True, exist_ok=True)
    programs = [(path.name, {}) for path in sorted(PROGRAMS.glob("*.py")) if path.stem != "student"]
    with ProcessPoolExecutor() as pool:
        jobs = [job for job in [*problems(), *programs] if not wanted or job[0] in wanted]
        for done in [pool.submit(write, folder, *job) for job in jobs]:
            done.result()
