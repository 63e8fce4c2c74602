"""The chapter's algorithms as a student would write them, for dnc to be timed against."""

import cmath
import math
import random
from functools import cache


def mergesort(a):
    if len(a) <= 1:
        return a
    left, right = mergesort(a[: len(a) // 2]), mergesort(a[len(a) // 2 :])
    return merge(left, right)


def merge(left, right):
    out, i, j = [], 0, 0
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            out.append(left[i])
            i += 1
        else:
            out.append(right[j])
            j += 1
    return out + left[i:] + right[j:]


def inversions(a):
    if len(a) <= 1:
        return a, 0
    (left, x), (right, y) = inversions(a[: len(a) // 2]), inversions(a[len(a) // 2 :])
    out, i, j, count = [], 0, 0, x + y
    while i < len(left) and j < len(right):
        if left[i] <= right[j]:
            out.append(left[i])
            i += 1
        else:
            out.append(right[j])
            j += 1
            count += len(left) - i
    return out + left[i:] + right[j:], count


def quicksort(a, p, r):
    if p < r:
        x, i = a[r], p - 1
        for j in range(p, r):
            if a[j] <= x:
                i += 1
                a[i], a[j] = a[j], a[i]
        a[i + 1], a[r] = a[r], a[i + 1]
        quicksort(a, p, i)
        quicksort(a, i + 2, r)
    return a


def select(a, k):
    if len(a) <= 5:
        return sorted(a)[k - 1]
    groups = [sorted(a[i : i + 5]) for i in range(0, len(a), 5)]
    pivot = select([g[len(g) // 2] for g in groups], (len(groups) + 1) // 2)
    low, high = [x for x in a if x < pivot], [x for x in a if x > pivot]
    if k <= len(low):
        return select(low, k)
    return pivot if k <= len(a) - len(high) else select(high, k - len(a) + len(high))


def maxsubarray(a, lo, hi):
    if lo == hi:
        return a[lo], lo, hi
    mid, sides = (lo + hi) // 2, []
    for places in (range(mid, lo - 1, -1), range(mid + 1, hi + 1)):
        total, best, end = 0, -math.inf, 0
        for i in places:
            total += a[i]
            if total > best:
                best, end = total, i
        sides.append((best, end))
    (left, start), (right, end) = sides
    return max(maxsubarray(a, lo, mid), maxsubarray(a, mid + 1, hi), (left + right, start, end))


def closestpair(by_x, by_y):
    if len(by_x) <= 3:
        return min(math.dist(p, q) for i, p in enumerate(by_x) for q in by_x[:i])
    mid = len(by_x) // 2
    cut = by_x[mid]
    best = min(
        closestpair(by_x[:mid], [p for p in by_y if p < cut]),
        closestpair(by_x[mid:], [p for p in by_y if p >= cut]),
    )
    strip = [p for p in by_y if abs(p[0] - cut[0]) < best]
    for i, p in enumerate(strip):
        for q in strip[i + 1 : i + 8]:
            if q[1] - p[1] >= best:
                break
            best = min(best, math.dist(p, q))
    return best


def karatsuba(x, y):
    if x < 10 or y < 10:
        return x * y
    unit = 10 ** (max(len(str(x)), len(str(y))) // 2)
    (a, b), (c, d) = divmod(x, unit), divmod(y, unit)
    high, low = karatsuba(a, c), karatsuba(b, d)
    return (high * unit + karatsuba(a + b, c + d) - high - low) * unit + low


def fft(a, sign):
    n = len(a)
    if n == 1:
        return a
    even, odd, y = fft(a[::2], sign), fft(a[1::2], sign), [0] * n
    root, w = cmath.exp(sign * 2j * cmath.pi / n), 1
    for k in range(n // 2):
        t = w * odd[k]
        y[k], y[k + n // 2] = even[k] + t, even[k] - t
        w *= root
    return y


def product(a, b):
    n = 1 << (len(a) + len(b) - 2).bit_length()
    x, y = (fft(side + [0] * (n - len(side)), 1) for side in (a, b))
    values = fft([p * q for p, q in zip(x, y, strict=True)], -1)
    return [round(value.real / n) for value in values[: len(a) + len(b) - 1]]


def permutations(a, k, rows):
    if k == len(a) - 1:
        rows.append(a[:])
    else:
        for i in range(k, len(a)):
            a[k], a[i] = a[i], a[k]
            permutations(a, k + 1, rows)
            a[k], a[i] = a[i], a[k]
    return rows


def hanoi(n, source, target, spare, moves):
    if n:
        hanoi(n - 1, source, spare, target, moves)
        moves.append([n, source, target])
        hanoi(n - 1, spare, target, source, moves)
    return moves


def partitions(number):
    """With a memo, without which it would never end."""

    @cache
    def q(n, m):
        if n <= 1 or m == 1:
            return 1
        if n <= m:
            return 1 + q(n, n - 1)
        return q(n, m - 1) + q(n - m, m)

    return q(number, number)


def cases():
    """What is done, dnc's algorithm and options, and the plain function's way to the same value."""
    chance = random.Random(0)
    items = chance.choices(range(-(10**9), 10**9), k=10**6)
    many, rising, digits = {"items": items}, [*range(5000)], chance.choices(range(10), k=30_000)
    points = [(chance.random(), chance.random()) for _ in range(10**5)]
    x, y = (chance.randrange(10**9999, 10**10000) for _ in "xy")
    yield "1,000,000 items", "mergesort", many, lambda: mergesort(items)
    yield "1,000,000 items", "inversions", many, lambda: inversions(items)[1]
    yield "1,000,000 items", "quicksort", many, lambda: quicksort(items[:], 0, 10**6 - 1)
    yield (
        "5,000 sorted items",
        "quicksort",
        {"items": rising},
        lambda: quicksort(rising[:], 0, 4999),
    )
    yield "1,000,000 items", "select", many, lambda: select(items, 10**6 // 2)
    yield "1,000,000 items", "maxsubarray", many, lambda: maxsubarray(items, 0, 10**6 - 1)[0]
    yield (
        "100,000 points",
        "closestpair",
        {"points": points},
        lambda: closestpair(sorted(points), sorted(points, key=lambda p: p[1])),
    )
    yield "10,000 digits", "karatsuba", {"left": x, "right": y}, lambda: karatsuba(x, y)
    yield (
        "30,000 coefficients",
        "fft",
        {"left": digits, "right": digits},
        lambda: product(digits, digits),
    )
    yield (
        "9 items",
        "permutations",
        {"items": [*range(9)]},
        lambda: permutations([*range(9)], 0, []),
    )
    yield "q(300, 300)", "partitions", {"number": 300}, lambda: partitions(300)
    yield "20 disks", "hanoi", {"disks": 20}, lambda: hanoi(20, 1, 3, 2, [])
