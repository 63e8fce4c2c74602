"""A merge without tags is followed by the name of its list, which must be `merged`."""

from dnc_gallery.record.calls import Moment
from dnc_gallery.record.items import Item


def taken_by_name(moment: Moment) -> list[Item]:
    """What has been merged, if this line added the last of it."""
    before, after = moment.before.get("merged", []), moment.after.get("merged", [])
    return after if len(after) == len(before) + 1 else []


def tail_text(side: str) -> str:
    """What marks the line of its C++ that copies the rest of this half."""
    return f"{side} tail" if side else ""
