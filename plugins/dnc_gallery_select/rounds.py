"""What one call of the rule was given, and what it made of it, for the figures."""

from dnc_gallery.toolkit import Call, Item


def size(call: Call) -> int:
    return int(call.given["hi"] - call.given["lo"] + 1)


def given(call: Call) -> list[Item]:
    return list(call.given["a"][call.given["lo"] : call.given["hi"] + 1])


def groups(call: Call) -> list[list[Item]]:
    """The groups of five, each in order."""
    items = given(call)
    fives = (items[start : start + 5] for start in range(0, len(items), 5))
    return [sorted(five, key=lambda item: item.value) for five in fives]


def median(group: list[Item]) -> Item:
    return group[(len(group) - 1) // 2]


def pivot(call: Call) -> Item:
    found: Item = call.children[0].returned
    return found


def sides(call: Call) -> list[list[Item]]:
    """The items smaller than the pivot, equal to it and larger, as the partition left them."""
    lines = (entry for entry in call.timeline or () if not isinstance(entry, Call))
    after = next(line.after for line in lines if line.place.tag == "partition")
    a, lo, i, j, hi = (after[name] for name in ("a", "lo", "i", "j", "hi"))
    return [list(a[lo:i]), list(a[i : j + 1]), list(a[j + 1 : hi + 1])]
