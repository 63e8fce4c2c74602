"""A problem too large for its own figures is told as calls and returns, which must be true too."""

import math
import re

import numpy as np
import pytest

from dnc_gallery import run
from replay_slides import chance_of, seeds, texts


def captions(name, depth, **options):
    return [scene.caption for scene in run(name, **options).scenes(view="steps", depth=depth)[1:]]


def told(call, value, inner=()):
    end = f"{call} returns {value}." if inner else f"By recursion, {call} gives {value}."
    return [f"Call {call}.", *inner, end]


@seeds(1)
def test_partitions(seed):
    def count(n, m):
        ways = [1] + [0] * n
        for part in range(1, m + 1):
            for total in range(part, n + 1):
                ways[total] += ways[total - part]
        return ways[n]

    chance = chance_of("partitions", seed)
    n, m = chance.randint(20, 40), chance.randint(3, 15)
    inner = [line for part in ((n, m - 1), (n - m, m)) for line in told(f"q{part}", count(*part))]
    assert captions("partitions", 1, number=n, largest=m) == told(f"q{n, m}", count(n, m), inner)


@seeds(1)
def test_karatsuba(seed):
    chance = chance_of("karatsuba", seed)
    x, y = (chance.randrange(10**17, 10**18) for _ in "xy")
    (a, b), (c, d) = divmod(x, 10**9), divmod(y, 10**9)
    parts = (a, c), (a - b, d - c), (b, d)
    inner = [line for p, q in parts for line in told(f"multiply({p}, {q}, 9)", p * q)]
    assert captions("karatsuba", 1, left=x, right=y) == told(
        f"multiply({x}, {y}, 18)", x * y, inner
    )


@pytest.mark.slow
@seeds(1)
def test_permutations(seed):
    items = chance_of("permutations", seed).sample(range(10), 6)
    scenes = run("permutations", items=items).scenes(view="steps", depth=1)[1:]
    for turn in range(6):
        order = list(items)
        order[0], order[turn] = order[turn], order[0]
        call = f"permute([{' '.join(map(str, order))}], 1)"
        for done, scene in enumerate(scenes[1 + 2 * turn : 3 + 2 * turn]):
            assert scene.caption == (f"{call} ends." if done else f"Call {call}.")
            assert f"So far: {(turn + done) * math.factorial(5)} permutations" in texts(scene)


@seeds(1)
def test_fft(seed):
    chance = chance_of("fft", seed)
    a, b = (chance.choices(range(1, 10), k=chance.randint(9, 16)) for _ in "ab")
    first, last = captions("fft", 0, left=a, right=b)
    assert first == "Call multiply(n = 32)."
    *values, _ = re.fullmatch(r"By recursion, multiply\(n = 32\) gives \[(.*)\]\.", last)[1].split(
        ", "
    )
    assert values and list(map(float, values)) == np.convolve(a, b)[: len(values)].tolist()


@pytest.mark.slow
@seeds(1)
def test_strassen(seed):
    a, b = np.reshape(chance_of("strassen", seed).choices(range(10), k=512), (2, 16, 16))
    np.savetxt("a.csv", a, "%d", ",")
    np.savetxt("b.csv", b, "%d", ",")
    _, last = captions("strassen", 0, left="a.csv", right="b.csv", header="none")
    for text, matrix in zip(re.findall(r"\[\[([\d, ]+), …", last), (a, b, a @ b), strict=True):
        values = list(map(int, text.split(",")))
        assert values == matrix[0, : len(values)].tolist()
