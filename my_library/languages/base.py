"""All that differs between one target language and another."""

import functools
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Optional, Protocol

from my_library.common.word_vectors import Graph, WordVectors
from my_library.data import assets
from my_library.errors import UserError
from my_library.languages import scores
from my_library.languages.files import PairFiles
from my_library.languages.recombination import Pair as Pair
from my_library.languages.recombination import PairRecombiner
from my_library.languages.spans import TreeRecombiner
from my_library.languages.trees import Parsed
from my_library.languages.trees import Tree as Tree
from my_library.languages.words import SEPARATOR, question_words
from my_library.languages.workbench import Workbench


class Question(NamedTuple):
    """A question as a language has read it."""

    text: str
    words: tuple[str, ...]  # what the encoder reads
    copyable: tuple[tuple[str, int], ...]  # what the decoder can copy, and from which word
    marks: tuple[str, ...] = ()  # a label for each word, such as the type of what it names
    links: tuple[Any, ...] = ()  # the language's own
    context: Any = None  # likewise
    private: frozenset[int] = frozenset()  # the words that a vocabulary mustn't keep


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


class Pointing(Protocol):
    """For a parser that reads a question together with the names that its targets point at."""

    def following(self, history: Sequence[Pair], text: str) -> tuple[str, Any]:
        """The text and the view that `read` takes for a question which comes after others."""

    def words(self, text: str) -> tuple[str, ...]:
        """What `read` will want the vectors of, so that many questions can be encoded at once."""

    def read(
        self,
        text: str,
        vectors: WordVectors,
        target: Optional[str] = None,
        view: Any = None,
        is_training: bool = False,
    ) -> tuple[Question, Graph, list[str]]:
        """With the target's tokens. Only in training may the target sway the graph."""

    def unplaced(self, tokens: Sequence[str], question: Question) -> Optional[str]:
        """If the tokens give up, and say that some words have no name to point at: those words."""

    def starts_afresh(self, first_token: str) -> bool:
        """Whether a decoder says with it that a question doesn't build on those before it."""

    def insisting(self, question: Question) -> Question:
        """The same, but its grammar doesn't let the decoder give up."""


class Fit(Protocol):
    """How well a target of a parser that points fits its question."""

    @property
    def signs(self) -> Mapping[str, float]:
        """Measures that may show it wrong. Their weights are learnt."""

    @property
    def mistaken_names(self) -> Sequence[str]:
        """Those that the question gives as one kind of thing, and the target as another."""

    @property
    def loose_words(self) -> Sequence[str]:
        """Those that nothing in the target accounts for."""


class Comparison(NamedTuple):
    """A question beside one reading of it, for the checker."""

    asked: Sequence[str]  # the question's words
    earlier: int  # how many of those are from earlier turns
    read: Sequence[str]  # the reading's words
    traits: Any  # an array with a row for each of all those words
    names: Sequence[str]  # the names that the question may refer to, in words
    are_used: Any  # an array that marks those which the query has


class Candidate:
    """One reading of a question. It is built once, and asked for all that is known of it."""

    question: Question
    tokens: Sequence[str]

    def __init__(
        self, language: "Language", query: str, question: Question, tokens: Sequence[str] = ()
    ) -> None:
        self._language, self._query, self.question, self.tokens = language, query, question, tokens

    @property
    def query(self) -> str:
        return self._query

    @functools.cached_property
    def preference(self) -> float:
        return self._language.preference(self.tokens, self.question) if self.tokens else 0.0

    @functools.cached_property
    def fit(self) -> Optional[Fit]:
        return None

    @property
    def comparison(self) -> Optional[Comparison]:
        return None

    @property
    def doubts(self) -> Mapping[str, float]:
        """Reasons to think its answer wrong, each with the most that the confidence can then be."""
        return {}

    @property
    def is_sound(self) -> bool:
        """Whether it could ever run."""
        return "error" not in self.run()

    @property
    def is_costly(self) -> bool:
        """Whether running it would keep a user waiting."""
        return False

    def run(self, seconds: Optional[float] = None) -> dict[str, Any]:
        """`seconds` are what is left of the language's `max_seconds`."""
        if seconds is None:
            return self._language.run(self.query)
        return self._language.run_within(self.query, seconds)

    def explanation(self) -> dict[str, Any]:
        return self._language.explain(self.query, self.question)

    def notes(self) -> dict[str, Any]:
        return self._language.notes(self.query)


class Memory(Protocol):
    """The pairs that were taught, so that none of their questions is ever declined."""

    def add(self, pair: Pair) -> None: ...

    def save(self) -> None: ...

    def recall(self, question: Question) -> Optional[Candidate]: ...


class Language:
    """A subclass must give `tokens` and `spell`. Its constructor's arguments are its settings."""

    name: ClassVar[str]
    example: ClassVar[Optional[Pair]] = None  # one that needs no settings
    flags: ClassVar[dict[str, Flag]] = {}
    # Besides its flags, the settings that a trained model can be given anew.
    settings_at_prediction: ClassVar[tuple[str, ...]] = ()
    techniques: ClassVar[tuple[str, ...]] = ("concat-2",)  # what `recombine` uses by default
    execution_defaults: ClassVar[dict[str, Any]] = {}  # settings, for `execute` and `score`
    # For one whose targets can be slow to run: the seconds that all of a question's may take.
    max_seconds: Optional[float] = None
    pointing: Optional[Pointing] = None
    memory: Optional[Memory] = None

    def __init__(self, folder: Optional[str] = None) -> None:
        self.folder = folder
        self.splits_by_script = assets.read_manifest(folder).get("splits_by_script", True)

    @property
    def files(self) -> PairFiles:
        """Reads and writes its files of pairs."""
        return PairFiles(self)

    @property
    def workbench(self) -> Optional[Workbench]:
        return None

    @property
    def scorer(self) -> scores.Scorer:
        return scores.Scorer(self)

    # Tokens

    def question(self, text: str) -> Question:
        words = question_words(text, self.splits_by_script)
        return Question(text, tuple(words), tuple((w.lower(), i) for i, w in enumerate(words)))

    def tokens(self, target: str, question: Question) -> list[str]:
        """What the decoder writes. A malformed target raises `InputError`."""
        raise NotImplementedError

    def spell(self, tokens: Sequence[str], question: Question) -> str:
        """The way back. It takes any tokens, since a decoder may write nonsense."""
        raise NotImplementedError

    def candidate(self, tokens: Sequence[str], question: Question) -> Candidate:
        """What a parser's tokens give. Unlike `spell`, it may put the target right."""
        return Candidate(self, self.spell(tokens, question), question, tokens)

    def candidate_of(self, target: str, question: Question) -> Candidate:
        """For a target that no parser has just written."""
        return Candidate(self, target, question)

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

    def is_about_data(self, question: str) -> Optional[bool]:
        """Whether it names anything that the data has, if the language can tell."""
        return None

    def masked(self, question: str) -> str:
        """A training question as an archive may keep it."""
        return question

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

    # Execution

    @property
    def executes(self) -> bool:
        return False

    def run(self, target: str) -> dict[str, Any]:
        """Fields for a prediction: its `answer`, or the `error` that keeps it from having one."""
        return {}

    def run_within(self, target: str, seconds: float) -> dict[str, Any]:
        """`run`, in what is left of `max_seconds`."""
        return self.run(target)

    def check(self) -> None:
        """Raises `UserError` if it can answer nothing now, as when its data has gone."""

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
        """The first target that runs, or else the first.

        Where a sound target can fail, as by a limit, keep it: the next answers another question.
        """
        return next((each for each in beam if "error" not in self.run(each)), beam[0])

    def best_of(self, beam: Sequence[Candidate]) -> Candidate:
        query = self.choose([each.query for each in beam])
        return next(each for each in beam if each.query == query)

    def agree(self, first: Mapping[str, Any], second: Mapping[str, Any]) -> bool:
        """Whether two results give one answer, so that the confidence counts them together."""
        return first["answer"] == second["answer"]

    def error_kind(self, gold: str, predicted: str) -> str:
        """For a report: how a prediction differs that is neither equal nor has the right answer."""
        return "The same characters" if set(gold) == set(predicted) else "Other characters"

    # Training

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
