"""Plugins with a rule and nothing else."""

from types import SimpleNamespace

from dnc_gallery import Algorithm, Host, cell, hookimpl, join, quad, recurrence


def plugin(*algorithms, formats=()):
    @hookimpl
    def dnc_algorithms():
        return algorithms

    @hookimpl
    def dnc_formats():
        return formats

    return SimpleNamespace(dnc_algorithms=dnc_algorithms, dnc_formats=dnc_formats)


def run_toy(solve, **options):
    return Host(plugins=[plugin(Algorithm("toy", solve))]).run("toy", **options)


@recurrence
def steps_up(size):
    if size == 1:
        return cell(1)
    small = steps_up(size // 2)
    return quad(tl=small, tr=small.T + 1, bl=-small, br=2 * steps_up(size // 2).flipud)


@recurrence
def carpet(size):
    if size == 1:
        return cell(1)
    third = size // 3
    corners = [(row * third, col * third) for row in range(3) for col in range(3)]
    return join(
        {at: cell(0, (third, third)) if at == (third, third) else carpet(third) for at in corners}
    )


@recurrence
def merge_sort(items):
    if len(items) < 2:
        return items
    left, right = merge_sort(items[: len(items) // 2]), merge_sort(items[len(items) // 2 :])
    return sorted(left + right)


@recurrence
def power(exponent):
    if exponent == 0:
        return 1
    half = power(exponent // 2)
    return half * half * (3 if exponent % 2 else 1)


@recurrence
def in_two(size):
    return (
        cell(1)
        if size == 1
        else join({(0, 0): in_two(size // 2), (0, size // 2): in_two(size - size // 2) + 1})
    )


@recurrence
def copied_carpet(size):
    if size == 1:
        return cell(1)
    third, small = size // 3, copied_carpet(size // 3)
    return join({(r * third, c * third): small + (r == c) for r in range(3) for c in range(3)})


@recurrence
def sort_and_count(items):
    if len(items) == 1:
        return items, 0
    halves = sort_and_count(items[: len(items) // 2]), sort_and_count(items[len(items) // 2 :])
    return sorted(halves[0][0] + halves[1][0]), halves[0][1] + halves[1][1] + 1


TOYS = {
    "nine copies": lambda size=9: copied_carpet(size),
    "pair": lambda size=4: sort_and_count(list(range(size)))[1],
    "grid": lambda size=8: steps_up(size),
    "nine parts": lambda size=9: carpet(size),
    "one row": lambda size=11: in_two(size),
    "two calls": lambda: join({(0, 0): steps_up(4), (0, 4): steps_up(4) + 9}),
    "scaled": lambda: (3 * steps_up(4) + 1).T,
    "list": lambda: merge_sort([5, 2, 7, 1, 8, 3, 6]),
    "number": lambda exponent=13: power(exponent),
}
