"""One table to an array, beside `np.full`, in a process of its own. Prints JSON."""

import json
import sys
import time
import tracemalloc

import numpy as np
from measure import best_of

import dnc_gallery

name, option, side = sys.argv[1], sys.argv[2], int(sys.argv[3])


def solve():
    return np.asarray(dnc_gallery.run(name, **{option: side}))


def timed(work):
    start = time.perf_counter()
    result = work()
    seconds = time.perf_counter() - start
    del result
    return seconds


solved = dnc_gallery.run(name, **{option: side})  # which also imports the plugin
tracemalloc.start()
table = solve()
memory = tracemalloc.get_traced_memory()[1] / table.nbytes
tracemalloc.stop()
shape, dtype, last = table.shape, table.dtype, int(table[-1, -1])
del table
best = best_of(
    11,
    dnc=lambda: timed(solve),
    painting=lambda: timed(lambda: np.asarray(solved)),
    full=lambda: timed(lambda: np.full(shape, 7, dtype)),
)
print(json.dumps({**best, "memory": memory, "last": last}))
