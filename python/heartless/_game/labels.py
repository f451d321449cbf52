"""A user's own labels in a record. The core tells them from keys that describe the deal."""

from collections.abc import Mapping
from typing import Any

from heartless import _core

KEYS: tuple[str, ...] = _core.KEYS
describes_deal = _core.describes_deal
is_slip_for = _core.is_slip_for
meant_key = _core.meant_key
option_named = _core.option_named


def labels_of(record: Mapping[Any, Any]) -> dict[str, Any]:
    """The keys that a State does not hold: a user's own, and a match's."""
    return {key: value for key, value in record.items() if key not in KEYS}


def check_keys(record: Mapping[Any, Any]) -> dict[str, Any]:
    """The labels. They are passed over, so any other key would silently change the deal."""
    labels = labels_of(record)
    for key, value in labels.items():
        if isinstance(key, str):
            _core.check_label(key, value)
    return labels
