"""Chooses the questions whose labels would teach a parser most."""

from collections.abc import Iterator, Sequence

from my_library.parsing.confidence.experience import Experience

_WORTH_OFF_TOPIC = 0.001


def by_worth(
    words: Sequence[Sequence[str]],
    confidences: Sequence[float],
    on_topic: Sequence[bool],
    experience: Experience,
) -> Iterator[tuple[int, float]]:
    """Each question's index and worth: its chance of a wrong answer, less what is now covered.

    A question counts for more if many others that are in doubt are like it.
    """
    doubts = [
        (1 - c) * (1 if on else _WORTH_OFF_TOPIC)
        for c, on in zip(confidences, on_topic, strict=True)
    ]
    others = list(zip(words, doubts, strict=True))[:200]
    support = [sum(d * experience.overlap(own, w) ** 2 for w, d in others) for own in words]
    most = max(support, default=0) or 1
    worth = {index: doubt * (1 + support[index] / most) / 2 for index, doubt in enumerate(doubts)}
    while worth:
        best = max(worth, key=worth.__getitem__)
        yield best, worth.pop(best)
        for index in worth:
            worth[index] *= 1 - experience.overlap(words[best], words[index]) ** 2
