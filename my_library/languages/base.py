"""All that differs between one target language and another."""

import inspect
import logging
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Optional, Protocol

from my_library.errors import InputError, UserError
from my_library.io import assets
from my_library.io.lines import Line
from my_library.io.pairs import FileOptions, PairLayout
from my_library.io.rows import open_rows
from my_library.io.sources import FilePath
from my_library.languages import scores
from my_library.languages.words import SEPARATOR, question_words
from my_library.recombination.pairs import Pair as Pair
from my_library.recombination.pairs import PairRecombiner
from my_library.recombination.spans import TreeRecombiner
from my_library.recombination.trees import Parsed
from my_library.recombination.trees import Tree as Tree

logger = logging.getLogger(__name__)


class Question(NamedTuple):
    """A question as a language has read it."""

    text: str
    words: tuple[str, ...]  # what the encoder reads
    copyable: tuple[tuple[str, int], ...]  # what the decoder can copy, and from which word
    marks: tuple[str, ...] = ()  # a label for each word, such as the type of what it names
    links: tuple[Any, ...] = ()  # the language's own


class Flag(NamedTuple):
    """A setting that commands take as `--name`."""

    help: str
    repeated: bool = False
    # True of what an archive doesn't keep, and so is given to `predict`, `evaluate` and `serve`.
    at_prediction: bool = False


class Grammar(Protocol):
    """Which tokens can come next in the target for one question. States are never changed."""

    start: Any

    def allowed(self, state: Any, steps_left: int) -> Collection[str]:
        """No token is allowed once the target is whole."""

    def advance(self, state: Any, token: str, steps_left: int) -> Any:
        """The state after a token, or `None` if it isn't allowed."""


class Language:
    """A subclass must give `tokens` and `spell`. Its constructor's arguments are its settings."""

    name: ClassVar[str]
    example: ClassVar[Optional[Pair]] = None  # one that needs no settings
    flags: ClassVar[dict[str, Flag]] = {}
    techniques: ClassVar[tuple[str, ...]] = ("concat-2",)  # what `recombine` uses by default

    def __init__(self, folder: Optional[str] = None) -> None:
        self.folder = folder
        # A model must go on splitting words as it did in training.
        self._first_format = assets.read_manifest(folder).get("format_version") == 1

    @classmethod
    def setting_names(cls) -> set[str]:
        return inspect.signature(cls).parameters.keys() - {"folder"}

    @classmethod
    def settings_for_execution(cls) -> dict[str, Any]:
        """What `execute` and `score` use for the settings that they aren't given."""
        return {}

    # Tokens

    def question(self, text: str) -> Question:
        words = question_words(text, self._first_format)
        return Question(text, tuple(words), tuple((w.lower(), i) for i, w in enumerate(words)))

    def tokens(self, target: str, question: Question) -> list[str]:
        """What the decoder writes. A malformed target raises `InputError`."""
        raise NotImplementedError

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        """The way back. It takes any tokens, since a decoder may write nonsense."""
        raise NotImplementedError

    def reserved_tokens(self) -> Sequence[str]:
        """Tokens that the decoder needs even if no training pair has them."""
        return (SEPARATOR,)

    def grammar(self, vocabulary: Collection[str]) -> Callable[[Question], Grammar]:
        """For a decoder that copies, and can also write these tokens."""
        raise UserError(f"the {self.name} language has no grammar: turn constrain_decoding off")

    def preference(self, tokens: Sequence[str], question: Question) -> float:
        """What is added to a finished hypothesis's log-probability, to rank it in its beam."""
        return 0.0

    def without_values(
        self, question: Question, tokens: Sequence[str]
    ) -> tuple[list[str], list[str]]:
        """The words and the tokens, less what the second copy from the first.

        A word written as `word<kind>` is known if any word of that kind is.
        """
        copied = {token for token, _ in question.copyable if token in tokens}
        used = {index for token, index in question.copyable if token in copied}
        words = [word.lower() for index, word in enumerate(question.words) if index not in used]
        return words, [token for token in tokens if token not in copied]

    def may_keep(self, question: str) -> bool:
        """Whether an archive may hold this training question, to show as an example."""
        return True

    # Forms

    def canonical(self, target: str) -> str:
        """One spelling for targets that are equal. A malformed one is taken as far as it goes."""
        return target

    def shape(self, target: str) -> str:
        """The target without its names and numbers."""
        return scores.without_literals(self.canonical(target))

    def display(self, target: str) -> str:
        """The target as people write it."""
        return target

    # Execution and scores

    @property
    def executes(self) -> bool:
        return False

    def run(self, target: str) -> dict[str, Any]:
        """Fields for a prediction: its `answer`, or the `error` that keeps it from having one."""
        return {}

    def explain(self, target: str, question: Question) -> dict[str, Any]:
        """Further fields for the prediction that was chosen."""
        return {}

    def notes(self, target: str) -> dict[str, Any]:
        """For the page: the answer's `unit`, and each `missing` name with its `nearest` ones."""
        return {}

    def about(self) -> dict[str, Any]:
        """For the page: a `title`, a `description` and `examples`, where it can tell them."""
        return {}

    def same_answer(self, gold: str, predicted: str) -> bool:
        """Asked only of a prediction that runs."""
        return self.run(gold).get("answer") == self.run(predicted).get("answer")

    def choose(self, beam: Sequence[str]) -> str:
        """The first target that runs, or else the first."""
        return next((each for each in beam if "error" not in self.run(each)), beam[0])

    @property
    def score_names(self) -> tuple[str, ...]:
        return scores.TEXT_SCORES + (("execution", "valid") if self.executes else ())

    def count(
        self, gold: str, predicted: str, units: Optional[scores.Splitter] = None
    ) -> dict[str, float]:
        """One example's part of each score."""
        counts = scores.count_text(self.canonical(gold), self.canonical(predicted), units)
        if self.executes:
            valid = "error" not in self.run(predicted)
            right = valid and (gold == predicted or self.same_answer(gold, predicted))
            counts |= {"execution": float(right), "valid": float(valid)}
        return counts

    def score(
        self, gold: Sequence[str], predicted: Sequence[str], units: Optional[scores.Splitter] = None
    ) -> dict[str, float]:
        counts = [self.count(*pair, units) for pair in zip(gold, predicted, strict=True)]
        return scores.means(scores.summed(counts), self.score_names)

    def error_kind(self, gold: str, predicted: str) -> str:
        """For a report: how a prediction differs that is neither equal nor has the right answer."""
        return "The same characters" if set(gold) == set(predicted) else "Other characters"

    # Files and samples

    def layout(self, options: FileOptions, labelled: bool) -> PairLayout:
        return PairLayout(options=options, labelled=labelled)

    def open_rows(
        self, name: FilePath, options: FileOptions = FileOptions(), labelled: bool = False
    ) -> tuple[PairLayout, Iterable[Line]]:
        return open_rows(name, self.layout(options, labelled), options.encoding)

    def read_pair(self, question: str, target: str) -> Pair:
        """Checks a row of a file. `InputError` stops the command."""
        self.tokens(target, self.question(question))
        return Pair(" ".join(question.split()), target.strip())

    def read_pairs(
        self, name: FilePath, options: FileOptions = FileOptions(), run: bool = False
    ) -> list[Pair]:
        """With `run`, targets that fail are listed as warnings."""
        layout, lines = self.open_rows(name, options, labelled=True)
        rows = []
        for line in lines:
            with line.blamed():
                rows.append((line, self.read_pair(*layout.pair(line.text))))
        if not rows:
            raise InputError(f"{name}: the file has no examples")
        if run:
            self.check_gold([(line, pair.target) for line, pair in rows])
        return [pair for _, pair in rows]

    def check_gold(self, rows: Sequence[tuple[Line, str]]) -> None:
        results = [(line, self.run(target)) for line, target in rows if SEPARATOR not in target]
        errors = [line.error(result["error"]) for line, result in results if "error" in result]
        if len(errors) == len(rows):
            raise InputError(f"{errors[0]}. No other query there runs either")
        for error in errors:
            logger.warning("%s (a gold query that doesn't run)", error)

    def learn(self, pairs: Sequence[Pair]) -> None:
        """Given the training pairs before any is read, it may keep what it learns in `folder`."""

    def tree(self, target: str, question: Question) -> Optional[tuple[Sequence[str], Tree]]:
        """The question's words and the target's tree, to align. Any target may be given."""
        return None

    def from_tree(self, words: Sequence[str], tree: Tree) -> Optional[Pair]:
        """The way back, once subtrees have changed places. `None` if they don't fit together."""
        return None

    def _parsed(self, pair: Pair) -> Optional[Parsed]:
        return self.tree(pair.target, self.question(pair.question))

    def recombiner(self, pairs: Sequence[Pair]) -> PairRecombiner:
        return TreeRecombiner(pairs, SEPARATOR, self._parsed, self.from_tree)

    def format_pair(self, pair: Pair) -> str:
        """A tab-separated row."""
        return "\t".join(" ".join(cell.replace("\t", " ").splitlines()) for cell in pair)
