from collections import defaultdict
from collections.abc import Collection, Iterable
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

from my_library.confidence.calibration import Calibration, Observation
from my_library.confidence.experience import Experience, Thesaurus
from my_library.confidence.parsing import PRIOR, STILL_TO_LEARN, ParseRater
from my_library.confidence.scores import Judged
from my_library.dataset_readers.copy_field import TARGET_NAMESPACE
from my_library.errors import InputError, UserError
from my_library.inference.inputs import JOINER
from my_library.inference.parsing import Beam, Parsing
from my_library.io.assets import is_loading
from my_library.languages import create_language
from my_library.languages.registry import DEFAULT_LANGUAGE
from my_library.metrics.confidence import ConfidenceMetric
from my_library.metrics.language import LanguageMetric
from my_library.models._about import checked_about
from my_library.modules.linear import use_quick_linear_layers
from my_library.modules.search import Hypothesis
from my_library.modules.transformer_decoder import UNKNOWN_ID, Source, TransformerDecoder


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
    beam_margin : `float`, optional
        Drops a hypothesis whose log-probability falls this far below the best one's. The search
        is quicker, and gives fewer alternatives.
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
        beam_margin: Optional[float] = None,
    ) -> None:
        if beam_size < 1 or max_steps < 1:
            raise ConfigurationError("beam_size and max_steps must be at least 1")
        super().__init__(vocab, regularizer, serialization_dir)
        self._language_settings = settings = {"facts": facts, **(language_settings or {})}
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
        self._about = checked_about(about)
        ids = vocab.get_token_to_index_vocabulary(TARGET_NAMESPACE)
        in_pieces = any(token.startswith(JOINER) for token in ids)
        if constrain_decoding and (in_pieces or not self.decoder.copy_query):
            raise ConfigurationError("constrain_decoding needs a decoder that copies whole tokens")
        self._settings: dict[str, Any] = {
            "end_id": self._end_id,
            "max_steps": max_steps,
            "constrain_decoding": constrain_decoding,
            "coverage_weight": coverage_weight,
            "min_accuracy": min_accuracy,
            "beam_margin": beam_margin,
        }
        tokens = vocab.get_index_to_token_vocabulary(TARGET_NAMESPACE)
        try:
            self._parsing = Parsing(self.language, ids, tokens, **self._settings)
        except UserError as error:
            raise ConfigurationError(str(error)) from None
        self._parsing.use(ParseRater.load(serialization_dir))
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
        vectors = self._encode(self.source_embedder(source_tokens), mask)
        source = Source(vectors, mask, copy_ids, copy_positions)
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
                        map(self._parsing.rate, output["evidence"]),
                        self._right(output, metadata),
                        strict=True,
                    )
                )
        return output

    def _encode(self, embedded: Tensor, mask: Tensor) -> Tensor:
        vectors = self.dropout(embedded)
        return self.projection(vectors if self.encoder is None else self.encoder(vectors, mask))

    def _hide_words(self, source_tokens: TextFieldTensors, mask: Tensor) -> TextFieldTensors:
        hidden = mask & (torch.rand(mask.shape, device=mask.device) < self._word_dropout)
        return {
            name: {"tokens": tensors["tokens"].masked_fill(hidden, UNKNOWN_ID)}
            if tensors.keys() == {"tokens"}
            else tensors
            for name, tensors in source_tokens.items()
        }

    def _decode(self, source: Source, metadata: list[dict[str, Any]]) -> dict[str, Any]:
        limits = self._max_steps, self._parsing.constraint(metadata), self._parsing.beam_margin
        beams = self.decoder.search(source, self._start_id, self._end_id, self._beam_size, *limits)
        output: dict[str, list[Any]] = defaultdict(list)
        for row, (found, question) in enumerate(zip(beams, metadata, strict=True)):
            beam, chosen, evidence = self._parsing.read(found, question)
            output["hypotheses"].append([each[:2] for each in beam])
            output["truncated"].append([each[2] for each in beam])
            output["query"].append(chosen.query)
            output["evidence"].append(evidence)
            if any(each.get("wants_attention") for each in metadata):
                weights = self._attention(source, row, chosen.hypothesis)
                output["attention"].append({"target": chosen.units, "weights": weights})
        return output

    def _attention(self, source: Source, row: int, hypothesis: Hypothesis) -> list[list[float]]:
        ids = source.copy_ids.new_tensor([[*hypothesis.ids, self._end_id]])
        alone = Source(*(each[row : row + 1] for each in source))
        return self.decoder.attention(alone, ids, self._start_id)[0, :-1, source.mask[row]].tolist()

    def choose(self, beam: Beam) -> str:
        return self._parsing.choose(beam)

    def describe(self, beam: Beam) -> list[dict[str, Any]]:
        """Each query with its answer or its error. One that was cut off isn't run."""
        return self._parsing.describe(beam)

    def make_output_human_readable(self, output_dict: dict[str, Any]) -> dict[str, Any]:
        """Replaces `hypotheses` with `alternatives`, and `evidence` with a `rating`."""
        beams = zip(output_dict.pop("hypotheses"), output_dict.pop("truncated"), strict=True)
        output_dict["alternatives"] = [
            self.describe([(*each, cut) for each, cut in zip(*beam, strict=True)]) for beam in beams
        ]
        output_dict["rating"] = list(map(self._parsing.rate, output_dict.pop("evidence")))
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

    @property
    def _rater(self) -> Optional[ParseRater]:
        return self._parsing.rater

    def _right(self, output: dict[str, Any], metadata: list[dict[str, Any]]) -> list[bool]:
        pairs = zip(metadata, output["query"], strict=True)
        counts = (self.language.count(question["gold"], query) for question, query in pairs)
        return [bool(each.get("execution", each["strict"])) for each in counts]

    def _learn_alignment(self, instances: Iterable[Instance], keep: bool) -> None:
        examples = (instance["metadata"] for instance in instances)
        self._parsing.coverage.learn(((each["gold"], each["asked"]) for each in examples), keep)

    def _learn_wording(
        self,
        instances: Iterable[Instance],
        quotable: Collection[str],
        thesaurus: Optional[Thesaurus],
    ) -> None:
        examples = (instance["metadata"] for instance in instances)
        readings = (self._parsing.reading_of(each["gold"], each["asked"]) for each in examples)
        experience = Experience.of(list(filter(None, readings)), quotable, thesaurus)
        if self._rater is None:
            self._parsing.use(ParseRater(experience))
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
        self._parsing.use(ParseRater(self._rater.experience, fitted))
