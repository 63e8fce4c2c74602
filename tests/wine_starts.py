"""A pytest plugin for Wine, which once in thousands of times fails to start a process.

Only the start is tried again. A test is never run twice, since that could hide a fault.
"""

import _winapi

_create = _winapi.CreateProcess


def _create_twice(*arguments):
    try:
        return _create(*arguments)
    except OSError:
        return _create(*arguments)


_winapi.CreateProcess = _create_twice
