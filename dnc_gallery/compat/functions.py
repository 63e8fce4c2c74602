"""A call's `rule` and a moment's `code` were once Python's own objects."""

from typing import Any

from dnc_gallery.record.functions import Function


class PythonFunction(Function):
    """A Function that also answers as the Python function or code object that it describes."""

    origin: Any

    @property
    def __name__(self) -> str:
        return self.name

    @property
    def __code__(self) -> Any:
        return getattr(self.origin, "__code__", self.origin)

    def __getattr__(self, name: str) -> Any:
        if name == "origin":  # not yet set, as while it is copied
            raise AttributeError(name)
        return getattr(self.__code__ if name.startswith("co_") else self.origin, name)

    def __call__(self, *args: Any, **keywords: Any) -> Any:
        return self.origin(*args, **keywords)
