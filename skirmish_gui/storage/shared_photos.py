"""A file holds each photograph once, however many pieces show it."""

from collections.abc import Iterator
from typing import Any

from skirmish_gui.model.basics.faults import Fault, Refusal
from skirmish_gui.storage.validation import LayoutFault


def _holders(value: object) -> Iterator[dict[str, Any]]:
    """Lists of points, which are most of a file, are passed over."""
    parts: Any = ()
    if isinstance(value, dict):
        parts = value.values()
        if "photo" in value:
            yield value
    elif isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        parts = value
    for part in parts:
        if not isinstance(part, str | int | float):
            yield from _holders(part)


def take_photos_out(fields: dict[str, Any]) -> list[str]:
    """Each gives way to its place in the list that is returned."""
    numbers: dict[str, int] = {}
    for holder in _holders(fields):
        holder["photo"] = numbers.setdefault(holder["photo"], len(numbers))
    return list(numbers)


def put_photos_back(fields: dict[str, Any]) -> None:
    photos = fields.pop("photos", None)
    if not isinstance(photos, list):
        photos = []
    try:
        for holder in _holders(fields):
            if isinstance(number := holder["photo"], int):
                if not 0 <= number < len(photos):
                    raise Refusal(Fault(LayoutFault.NO_PHOTO, number=number))
                holder["photo"] = photos[number]
    except RecursionError as error:
        raise Refusal(Fault(LayoutFault.ABSURD)) from error
