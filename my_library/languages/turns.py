"""A follow-up is read as one text with the questions before it, so that it can use their values."""

from collections.abc import Sequence

MARK = "‖"
_MOST_EARLIER, _MOST_EARLIER_WORDS = 3, 60


def joined(earlier: Sequence[str], question: str) -> str:
    kept = [each.replace(MARK, " ").strip().rstrip("?.!") for each in earlier[-_MOST_EARLIER:]]
    while sum(len(each.split()) for each in kept) > _MOST_EARLIER_WORDS:
        del kept[0]
    return "".join(f"{each}? {MARK} " for each in kept) + question


def start_of_last(text: str) -> int:
    return text.rfind(MARK) + 1


def start_as_typed(text: str) -> int:
    """Where the question that was given to `joined` starts, with any spaces of its own."""
    return text.rfind(MARK) + len(f"{MARK} ") if MARK in text else 0


def last(text: str) -> str:
    return text[start_of_last(text) :].strip()


def turns_back(text: str, place: int) -> int:
    """0 for a character of the question itself, 1 for one of the question before, and so on."""
    return text.count(MARK, place)
