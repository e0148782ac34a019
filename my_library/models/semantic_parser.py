from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import Any, Optional, Union

import torch
from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import END_SYMBOL, START_SYMBOL
from allennlp.data import Instance, TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import Seq2SeqEncoder, TextFieldEmbedder
from allennlp.nn import InitializerApplicator, RegularizerApplicator, util
from torch import Tensor, nn

from my_library.confidence.calibration import Calibration, Observation, verdict
from my_library.confidence.experience import Experience, Thesaurus
from my_library.confidence.parsing import PRIOR, STILL_TO_LEARN, Evidence, ParseRater
from my_library.confidence.scores import Judged
from my_library.dataset_readers.copy_field import TARGET_NAMESPACE
from my_library.dataset_readers.pairs import JOINER, join_pieces
from my_library.errors import InputError, UserError
from my_library.io.assets import is_loading
from my_library.languages import Grammar, Question, create_language
from my_library.languages.coverage import Coverage
from my_library.languages.registry import DEFAULT_LANGUAGE
from my_library.metrics.confidence import ConfidenceMetric
from my_library.metrics.language import LanguageMetric
from my_library.models import _rating
from my_library.models._about import checked_about
from my_library.models._constraint import GrammarConstraint
from my_library.modules.linear import use_quick_linear_layers
from my_library.modules.search import Hypothesis
from my_library.modules.transformer_decoder import UNKNOWN_ID, Source, TransformerDecoder

# Each query with its log-probability, and whether it was cut off.
_Beam = Sequence[tuple[str, float, bool]]


def _rank(parse: _rating.Parse) -> tuple[bool, float]:
    return parse.hypothesis.truncated, -(
        parse.hypothesis.log_probability + parse.preference + parse.coverage
    )


@Model.register("semantic_parser")
class SemanticParser(Model):
    """
    Turns a question into a query. It is the paper's TSP with an embedding and a Transformer
    encoder, and its BSP with a pretrained embedder. The prediction is the most probable hypothesis
    in the beam that executes.

    Registered as a `Model` with name "semantic_parser".

    # Parameters

    vocab : `Vocabulary`
    source_embedder : `TextFieldEmbedder`
    decoder : `TransformerDecoder`
        The source is projected to its width where the two differ.
    encoder : `Seq2SeqEncoder`, optional (default = `None`)
    target_language : `str`, optional (default = `"prolog"`)
        The name of the reader's `Language`.
    facts : `Union[str, List[str]]`, optional (default = `None`)
        The same as `facts` among the `language_settings`.
    constrain_decoding : `bool`, optional (default = `False`)
        Whether to write only queries that fit the language's grammar.
    beam_size : `int`, optional (default = `5`)
        1 is greedy search.
    max_steps : `int`, optional (default = `200`)
        The most tokens or pieces in a query. One that is cut short is marked, and ranks last.
    jaccard_word_pieces : `str`, optional (default = `None`)
        A pretrained model, whose word pieces take the place of characters in the Jaccard scores.
    dropout : `float`, optional (default = `0.0`)
        On the embedded source.
    word_dropout : `float`, optional (default = `0.0`)
        How often training hides a source token from the `single_id` indexers, as if it were
        unknown. It prepares the model for names that neither its vocabulary nor its facts have.
    precision : `str`, optional (default = `"float32"`)
        What the embedder multiplies in outside training, on a CPU: `"float32"`, `"bfloat16"` or
        `"int8"`. With the last two, a result can vary slightly with its batch.
    initializer : `InitializerApplicator`, optional
    language_settings : `Dict[str, Any]`, optional
        The language's arguments.
    min_accuracy : `float`, optional
        It abstains so that this share of its other answers is right. By default, it abstains
        where an answer is twice as likely to be wrong as right.
    about : `Dict[str, Any]`, optional
        The page's `title`, `description` and `examples` for it.
    coverage_weight : `float`, optional (default = `0.0`)
        How much the beam's order goes by how well each query accounts for the question's words.
        The "staged" trainer learns that, for a language that has trees.
    """

    default_predictor = "semantic_parser"

    def __init__(
        self,
        vocab: Vocabulary,
        source_embedder: TextFieldEmbedder,
        decoder: Lazy[TransformerDecoder],
        encoder: Optional[Seq2SeqEncoder] = None,
        target_language: str = DEFAULT_LANGUAGE,
        facts: Union[str, list[str], None] = None,
        constrain_decoding: bool = False,
        beam_size: int = 5,
        max_steps: int = 200,
        jaccard_word_pieces: Optional[str] = None,
        dropout: float = 0.0,
        word_dropout: float = 0.0,
        precision: str = "float32",
        initializer: Optional[InitializerApplicator] = None,
        regularizer: Optional[RegularizerApplicator] = None,
        serialization_dir: Optional[str] = None,
        language_settings: Optional[dict[str, Any]] = None,
        min_accuracy: Optional[float] = None,
        about: Optional[dict[str, Any]] = None,
        coverage_weight: float = 0.0,
    ) -> None:
        if beam_size < 1 or max_steps < 1:
            raise ConfigurationError("beam_size and max_steps must be at least 1")
        super().__init__(vocab, regularizer, serialization_dir)
        settings = {"facts": facts, **(language_settings or {})}
        try:
            self.language = create_language(target_language, settings, serialization_dir)
        except InputError:
            raise
        except UserError as error:
            raise ConfigurationError(str(error)) from None
        # A trained model's vocabulary has the size of its weights.
        reserved = () if is_loading() else self.language.reserved_tokens()
        self._start_id, self._end_id, *_ = vocab.add_tokens_to_namespace(
            [START_SYMBOL, END_SYMBOL, *reserved], TARGET_NAMESPACE
        )
        self.source_embedder = source_embedder
        self.dropout = nn.Dropout(dropout)
        self.encoder = encoder
        self.decoder = decoder.construct(vocabulary_size=vocab.get_vocab_size(TARGET_NAMESPACE))
        embedded_dim = source_embedder.get_output_dim()
        encoded_dim = embedded_dim if encoder is None else encoder.get_output_dim()
        self.projection: nn.Module = nn.Identity()
        if encoded_dim != self.decoder.dim:
            self.projection = nn.Sequential(
                nn.Linear(encoded_dim, self.decoder.dim), nn.LayerNorm(self.decoder.dim)
            )
        self._word_dropout = word_dropout
        self._beam_size = beam_size
        self._max_steps = max_steps
        self._metric = LanguageMetric(self.language, None, jaccard_word_pieces, serialization_dir)
        self._confidence_metric = ConfidenceMetric() if is_loading() else None
        self._min_accuracy = min_accuracy
        self._coverage_weight = coverage_weight
        self._coverage = Coverage(self.language, coverage_weight)
        self._about = checked_about(about)
        self._use(ParseRater.load(serialization_dir))
        self._grammar_for = self._read_grammar() if constrain_decoding else None
        use_quick_linear_layers(self)
        use_quick_linear_layers(source_embedder, precision)
        if initializer is not None:
            initializer(self)

    def forward(
        self,
        source_tokens: TextFieldTensors,
        copy_ids: Tensor,
        copy_positions: Tensor,
        metadata: list[dict[str, Any]],
        target_ids: Optional[Tensor] = None,
    ) -> dict[str, Any]:
        """
        # Returns

        `loss`, the mean over target tokens, if there are targets. Outside training, also each
        question's `query`, its `hypotheses` with their log-probabilities, and the `evidence` for
        its confidence.
        """
        mask = util.get_text_field_mask(source_tokens)
        if self.training and self._word_dropout:
            source_tokens = self._hide_words(source_tokens, mask)
        vectors = self.dropout(self.source_embedder(source_tokens))
        if self.encoder is not None:
            vectors = self.encoder(vectors, mask)
        source = Source(self.projection(vectors), mask, copy_ids, copy_positions)
        output: dict[str, Any] = {}
        if target_ids is not None:
            log_probs = self.decoder(source, target_ids, self._start_id)
            output["loss"] = -log_probs.sum() / target_ids.count_nonzero().clamp(min=1)
        if not self.training:
            output.update(self._decode(source, metadata))
            if target_ids is not None:
                self._metric(output["query"], [question["gold"] for question in metadata])
            if target_ids is not None and self._confidence_metric is not None:
                self._confidence_metric(
                    Judged(rating["confidence"], is_right, rating["abstained"])
                    for rating, is_right in zip(
                        map(self._rate, output["evidence"]),
                        self._right(output, metadata),
                        strict=True,
                    )
                )
        return output

    def _hide_words(self, source_tokens: TextFieldTensors, mask: Tensor) -> TextFieldTensors:
        hidden = mask & (torch.rand(mask.shape, device=mask.device) < self._word_dropout)
        return {
            name: {"tokens": tensors["tokens"].masked_fill(hidden, UNKNOWN_ID)}
            if tensors.keys() == {"tokens"}
            else tensors
            for name, tensors in source_tokens.items()
        }

    def _read_grammar(self) -> Callable[[Question], Grammar]:
        tokens = self.vocab.get_token_to_index_vocabulary(TARGET_NAMESPACE)
        if not self.decoder.copy_query or any(token.startswith(JOINER) for token in tokens):
            raise ConfigurationError("constrain_decoding needs a decoder that copies whole tokens")
        try:
            return self.language.grammar(set(tokens))
        except UserError as error:
            raise ConfigurationError(str(error)) from None

    def _decode(self, source: Source, metadata: list[dict[str, Any]]) -> dict[str, Any]:
        constraint = None
        if self._grammar_for is not None:
            constraint = GrammarConstraint(
                [self._grammar_for(question["asked"]) for question in metadata],
                [question["copyable"] for question in metadata],
                self.vocab.get_token_to_index_vocabulary(TARGET_NAMESPACE),
                self._end_id,
                self._max_steps,
            )
        beams = self.decoder.search(
            source, self._start_id, self._end_id, self._beam_size, self._max_steps, constraint
        )
        output: dict[str, list[Any]] = defaultdict(list)
        for row, (found, question) in enumerate(zip(beams, metadata, strict=True)):
            parses = [self._parse(each, question) for each in found]
            covered = self._coverage.of([each.query for each in parses], question["asked"])
            beam = sorted(
                (p._replace(coverage=c) for p, c in zip(parses, covered, strict=True)), key=_rank
            )
            scored = [(p.query, p.hypothesis.log_probability, p.hypothesis.truncated) for p in beam]
            query = self.choose(scored)
            chosen = next(each for each in beam if each.query == query)
            output["hypotheses"].append([each[:2] for each in scored])
            output["truncated"].append([each[2] for each in scored])
            output["query"].append(query)
            output["evidence"].append(
                _rating.gather(self.language, question["asked"], beam, chosen)
            )
            if any(each.get("wants_attention") for each in metadata):
                weights = self._attention(source, row, chosen.hypothesis)
                output["attention"].append({"target": chosen.units, "weights": weights})
        return output

    def _parse(self, hypothesis: Hypothesis, question: dict[str, Any]) -> _rating.Parse:
        known = self.vocab.get_index_to_token_vocabulary(TARGET_NAMESPACE)
        copyable, asked = question["copyable"], question["asked"]
        units = [known[i] if i < len(known) else copyable[i - len(known)] for i in hypothesis.ids]
        tokens = join_pieces(units) if question["in_pieces"] else units
        preference = self.language.preference(tokens, asked)
        return _rating.Parse(
            hypothesis, units, tokens, preference, self.language.spell(tokens, asked)
        )

    def _attention(self, source: Source, row: int, hypothesis: Hypothesis) -> list[list[float]]:
        ids = source.copy_ids.new_tensor([[*hypothesis.ids, self._end_id]])
        alone = Source(*(each[row : row + 1] for each in source))
        return self.decoder.attention(alone, ids, self._start_id)[0, :-1, source.mask[row]].tolist()

    def choose(self, beam: _Beam) -> str:
        finished = [query for query, _, truncated in beam if not truncated]
        return self.language.choose(finished) if finished else beam[0][0]

    def describe(self, beam: _Beam) -> list[dict[str, Any]]:
        """Each query with its answer or its error. One that was cut off isn't run."""
        cut_off = {"truncated": True, "error": f"the query was cut off at {self._max_steps} tokens"}
        return [
            {
                "query": query,
                "log_probability": score,
                **(cut_off if truncated else self.language.run(query)),
            }
            for query, score, truncated in beam
        ]

    def make_output_human_readable(self, output_dict: dict[str, Any]) -> dict[str, Any]:
        """Replaces `hypotheses` with `alternatives`, and `evidence` with a `rating`."""
        beams = zip(output_dict.pop("hypotheses"), output_dict.pop("truncated"), strict=True)
        output_dict["alternatives"] = [
            self.describe([(*each, cut) for each, cut in zip(*beam, strict=True)]) for beam in beams
        ]
        output_dict["rating"] = list(map(self._rate, output_dict.pop("evidence")))
        return output_dict

    def extend_embedder_vocab(
        self, embedding_sources_mapping: Optional[dict[str, str]] = None
    ) -> None:
        """Only the source's: the decoder can't write a token that it wasn't trained on."""
        super().extend_embedder_vocab(embedding_sources_mapping)
        tokens = self.vocab.get_index_to_token_vocabulary(TARGET_NAMESPACE)
        indices = self.vocab.get_token_to_index_vocabulary(TARGET_NAMESPACE)
        for index in range(self.decoder.embedding.num_embeddings, len(tokens)):
            del indices[tokens.pop(index)]

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        if self.training:
            return {}
        rated = self._confidence_metric.get_metric(reset) if self._confidence_metric else {}
        return self._metric.get_metric(reset) | rated

    def _use(self, rater: Optional[ParseRater]) -> None:
        self._rater = rater
        self._threshold = _rating.threshold_for(
            rater.calibration if rater else None, self._min_accuracy
        )

    def _rate(self, evidence: Evidence) -> dict[str, Any]:
        if self._rater is None:
            return verdict(evidence.share, False, 0.0, "")
        return self._rater.rate(evidence, self._threshold)

    def _right(self, output: dict[str, Any], metadata: list[dict[str, Any]]) -> list[bool]:
        pairs = zip(metadata, output["query"], strict=True)
        counts = (self.language.count(question["gold"], query) for question, query in pairs)
        return [bool(each.get("execution", each["strict"])) for each in counts]

    def _learn_alignment(self, instances: Iterable[Instance], keep: bool) -> None:
        examples = (instance["metadata"] for instance in instances)
        self._coverage.learn(((each["gold"], each["asked"]) for each in examples), keep)

    def _learn_wording(
        self,
        instances: Iterable[Instance],
        quotable: Collection[str],
        thesaurus: Optional[Thesaurus],
    ) -> None:
        language, readings = self.language, []
        for each in (instance["metadata"] for instance in instances):
            if tokens := language.tokens(each["gold"], each["asked"]):
                readings.append(
                    _rating.read(language, each["asked"], tokens, language.shape(each["gold"]))
                )
        experience = Experience.of(readings, quotable, thesaurus)
        if self._rater is None:
            self._use(ParseRater(experience))
        else:
            self._rater.experience = self._rater.experience.extended(experience)

    def _calibrate(self, batches: Iterable[dict[str, Any]], is_trained: bool) -> None:
        assert self._rater is not None
        observed: list[Observation] = []
        for batch in batches:
            output = self(**batch)
            right = self._right(output, batch["metadata"])
            observed += map(self._rater.observe, output["evidence"], right)
        fitted = Calibration.fit(observed, PRIOR)
        fitted.weights["always"] += 0 if is_trained else STILL_TO_LEARN
        self._use(ParseRater(self._rater.experience, fitted))
