from collections.abc import Sequence

from my_library.languages.base import Language, Pair, Question
from my_library.languages.files import PairFiles
from my_library.languages.registry import register
from my_library.languages.scores import squeezed
from my_library.text_pairs._tokens import target_from_tokens, target_tokens
from my_library.text_pairs.recombination import Recombiner


class _Files(PairFiles):
    def read_pair(self, question: str, target: str) -> Pair:
        return super().read_pair(question, squeezed(target, " "))


@register("text", "text_pairs")
class Text(Language):
    """Targets in any language, as words and punctuation. Nothing is checked or executed."""

    example = Pair("Which shops are in San Remo?", "shops(city='San Remo')")
    techniques = ("entity", "concat-2")

    def tokens(self, target: str, question: Question) -> list[str]:
        return target_tokens(target, question.words, self.splits_by_script)

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        return target_from_tokens(tokens, question.words, self.splits_by_script)

    @property
    def files(self) -> PairFiles:
        return _Files(self)

    def recombiner(self, pairs: Sequence[Pair]) -> Recombiner:
        return Recombiner(pairs)
