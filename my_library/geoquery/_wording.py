"""How a domain's questions speak of its entities, for recombination that rewrites them."""

import functools
import re
import tomllib
from dataclasses import dataclass

from my_library.data import sources

PREPOSITION = r"(?:in|of|to|through|than|by|across|for|on)"


@dataclass(frozen=True, eq=False)
class DomainWords:
    """The file that `default:wording` names explains each field."""

    qualifying_kind: str
    marked_kinds: list[str]
    implied_kinds: list[str]
    implied_names: str
    subject: str
    verb: str
    participle: str
    closing_verb: str
    before_name: str
    after_name: str
    kinds: dict[str, str]
    nouns: dict[str, str]
    counted: dict[str, str]

    @functools.cached_property
    def asks_for_subject(self) -> re.Pattern[str]:
        # A question that ends in a preposition asks for an object, and has no simple rewording.
        return re.compile(
            rf"(?:what|which) ({self.subject}) ({self.verb} (?!.*\b{PREPOSITION} \?).+) \?"
        )

    @functools.cached_property
    def before_slot(self) -> re.Pattern[str]:
        """A noun phrase can stand after these words."""
        return re.compile(
            rf"(.*? (?:{PREPOSITION}|{self.verb}|does|{self.participle}))"
            rf"(?: the)?(?: (?:{self.before_name}))?"
        )

    @functools.cached_property
    def after_slot(self) -> re.Pattern[str]:
        return re.compile(rf"(?:(?:{self.after_name}) )?((?:(?:{self.closing_verb}) )?\?)")


@functools.cache
def default_wording() -> DomainWords:
    return DomainWords(
        **tomllib.loads(sources.locate("default:wording").read_text(encoding="utf-8"))
    )
