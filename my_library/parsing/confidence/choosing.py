"""Chooses the questions whose labels would teach a parser most."""

from collections.abc import Iterator, Sequence

from my_library.parsing.confidence._words import content
from my_library.parsing.confidence.experience import Experience


def by_worth(
    words: Sequence[Sequence[str]], confidences: Sequence[float], experience: Experience
) -> Iterator[tuple[int, float]]:
    """Each question's index and worth: its chance of a wrong answer, less what is now covered."""
    worth = {index: 1 - confidence for index, confidence in enumerate(confidences)}
    for index in worth if experience.known else ():
        if not any(experience.closest(word)[1] for word in content(words[index])):
            worth[index] *= 0.1  # it is probably on another topic
    while worth:
        best = max(worth, key=worth.__getitem__)
        yield best, worth.pop(best)
        for index in worth:
            worth[index] *= 1 - experience.overlap(words[best], words[index]) ** 2
