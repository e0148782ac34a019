"""What a config says of its model, for the page."""

from typing import Any, Optional

from allennlp.common.checks import ConfigurationError


def checked_about(about: Optional[dict[str, Any]]) -> dict[str, Any]:
    fields = dict(about or {})
    for name, value in fields.items():
        if name == "examples":
            is_good = isinstance(value, list) and all(isinstance(each, str) for each in value)
        else:
            is_good = name in ("title", "description") and isinstance(value, str)
        if not is_good:
            raise ConfigurationError(
                f"about.{name}: about takes a title, a description and a list of examples, as text"
            )
    return fields
