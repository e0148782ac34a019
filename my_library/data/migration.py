"""The one place that knows how earlier formats of archive differ from today's."""

from typing import Any

from my_library.errors import UserError

FORMAT_VERSION = 4
# For each format, what the next one's manifest says of a model that was made in it.
_HABITS: dict[int, dict[str, Any]] = {
    1: {"splits_by_script": False, "trainer_lacks": ["calibrate"]},
    2: {"keeps_values": True},
    3: {
        "has_types": False,
        "reads_turns": False,
        "skips_passes": [
            "at_its_grain",
            "with_empty_groups",
            "with_labels",
            "with_figures",
            "in_order_of_time",
            "with_weekday_names",
            "with_unknowns_as_others",
            "with_plain_names",
            "ties",
        ],
    },
}


def upgraded(manifest: dict[str, Any]) -> dict[str, Any]:
    """A model goes on reading its input as it did in training, so its habits are spelt out."""
    version = manifest.get("format_version", FORMAT_VERSION)
    if version > FORMAT_VERSION:
        raise UserError(
            f"this model has format version {version}, and this release reads "
            f"versions up to {FORMAT_VERSION}: upgrade my_library"
        )
    for earlier in range(max(version, 1), FORMAT_VERSION):
        manifest = manifest | _HABITS[earlier]
    return manifest | {"format_version": FORMAT_VERSION}


def habits(manifest: dict[str, Any]) -> dict[str, Any]:
    """What a model that is trained further inherits."""
    return {name: manifest[name] for each in _HABITS.values() for name in each if name in manifest}
