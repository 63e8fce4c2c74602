"""The script with which a traced program's own process begins. Any Python must be able to read it.

It loads this dnc's recorder by its path, so that nothing else of dnc's comes within reach.
"""

import sys

OLDEST = 3, 11


def main():  # type: ignore[no-untyped-def]
    folder = sys.argv[1]
    if sys.version_info < OLDEST:
        with open(folder + "/too-old", "w") as file:  # noqa: PTH123  (Python 2 has no Path)
            file.write(".".join(map(str, sys.version_info[:2])))
        return
    if not sys.flags.safe_path:
        del sys.path[0]  # this script's folder

    import tomllib
    from importlib.util import module_from_spec, spec_from_file_location
    from pathlib import Path

    spec = spec_from_file_location("dnc_gallery", Path(__file__).parents[2] / "__init__.py")
    assert spec and spec.loader
    sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(sys.modules[spec.name])

    # This Python may lack tomli, of which the standard library has a slower copy.
    sys.modules["tomli"] = tomllib
    from dnc_gallery.recorders.python.child import serve

    del sys.modules["tomli"]
    serve(Path(folder))


if __name__ == "__main__":
    main()  # type: ignore[no-untyped-call]
