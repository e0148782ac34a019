from collections.abc import Callable, Iterable, Sequence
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

from my_library.common.confidence_scores import Judged
from my_library.components.confidence_metric import ConfidenceMetric
from my_library.components.model import Calibrated, Seen, checked_about
from my_library.data.assets import is_trained
from my_library.errors import InputError, UserError
from my_library.languages import Pair, create_language
from my_library.languages.registry import DEFAULT_LANGUAGE
from my_library.modules.graph_encoder import GraphEncoder
from my_library.modules.linear import use_quick_linear_layers
from my_library.modules.transformer_decoder import (
    UNKNOWN_ID,
    CachedSteps,
    Source,
    TransformerDecoder,
)
from my_library.parsing.components import fitting
from my_library.parsing.components.copy_field import TARGET_NAMESPACE
from my_library.parsing.components.metric import LanguageMetric
from my_library.parsing.components.start import Start, blend
from my_library.parsing.decoding import Decoding, Parsed, SearchSettings
from my_library.parsing.inputs import JOINER

_DEFAULT_DECODER = Lazy(TransformerDecoder)


@Model.register("semantic_parser")
class SemanticParser(Model, Calibrated):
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
    graph_encoder : `GraphEncoder`, optional
        Takes the place of the `source_embedder` and the `encoder`, with the "graph_pairs" reader.
    start_from : `str`, optional
        A parser of the same shape, such as "pretrained:sql", to take weights and confidence from.
    """

    default_predictor = "semantic_parser"

    def __init__(
        self,
        vocab: Vocabulary,
        source_embedder: Optional[TextFieldEmbedder] = None,
        decoder: Lazy[TransformerDecoder] = _DEFAULT_DECODER,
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
        graph_encoder: Optional[GraphEncoder] = None,
        start_from: Optional[str] = None,
    ) -> None:
        if (source_embedder is None) == (graph_encoder is None):
            raise ConfigurationError("a parser needs a source_embedder, or else a graph_encoder")
        if beam_size < 1 or max_steps < 1:
            raise ConfigurationError("beam_size and max_steps must be at least 1")
        super().__init__(vocab, regularizer, serialization_dir)
        self.language_settings = settings = {"facts": facts, **(language_settings or {})}
        try:
            self.language = create_language(target_language, settings, serialization_dir)
        except InputError:
            raise
        except UserError as error:
            raise ConfigurationError(str(error)) from None
        # A trained model's vocabulary has the size of its weights.
        is_new = not is_trained(serialization_dir)
        start = Start.of(start_from, self.language) if start_from and is_new else None
        reserved = [
            *(self.language.reserved_tokens() if is_new else ()),
            *(start.tokens if start else ()),
        ]
        start_id, end_id, *_ = vocab.add_tokens_to_namespace(
            [START_SYMBOL, END_SYMBOL, *reserved], TARGET_NAMESPACE
        )
        self.source_embedder = source_embedder
        self.dropout = nn.Dropout(dropout)
        self.encoder, self.graph_encoder = encoder, graph_encoder
        self.decoder = decoder.construct(vocabulary_size=vocab.get_vocab_size(TARGET_NAMESPACE))
        last = source_embedder if encoder is None else encoder
        encoded_dim = self.decoder.dim if last is None else last.get_output_dim()
        self.projection: nn.Module = nn.Identity()
        if encoded_dim != self.decoder.dim:
            self.projection = nn.Sequential(
                nn.Linear(encoded_dim, self.decoder.dim), nn.LayerNorm(self.decoder.dim)
            )
        self._word_dropout = word_dropout
        self._metric = LanguageMetric(self.language, None, jaccard_word_pieces, serialization_dir)
        self._confidence_metric = None if is_new else ConfidenceMetric()
        self.about = checked_about(about)
        ids = vocab.get_token_to_index_vocabulary(TARGET_NAMESPACE)
        in_pieces = any(token.startswith(JOINER) for token in ids)
        if constrain_decoding and (in_pieces or not self.decoder.copy_query):
            raise ConfigurationError("constrain_decoding needs a decoder that copies whole tokens")
        limits = beam_size, max_steps, constrain_decoding, coverage_weight, min_accuracy
        search = SearchSettings(start_id, end_id, *limits, beam_margin)
        self.decoding = Decoding(self.language, sorted(ids, key=ids.__getitem__), search)
        use_quick_linear_layers(self)
        use_quick_linear_layers(self if source_embedder is None else source_embedder, precision)
        if initializer is not None:
            initializer(self)
        self._first_weights = {}
        if start is not None:
            start.give_weights(self, ids)
            self._first_weights = {n: p.detach().clone() for n, p in self.named_parameters()}
            self.decoding.rater = self.decoding.rater or start.rater

    def forward(
        self,
        source_tokens: Optional[TextFieldTensors] = None,
        *,
        copy_ids: Tensor,
        copy_positions: Tensor,
        metadata: list[dict[str, Any]],
        target_ids: Optional[Tensor] = None,
        graph: Optional[dict[str, Tensor]] = None,
    ) -> dict[str, Any]:
        """
        # Returns

        `loss`, the mean over target tokens, if there are targets. Outside training, also each
        question's `query`, and as `parsed` its beam and the evidence for its confidence.
        """
        source = self.encode(copy_ids, copy_positions, source_tokens, graph)
        output: dict[str, Any] = {}
        if target_ids is not None:
            log_probs = self.decoder(source, target_ids, self.decoding.settings.start_id)
            output["loss"] = -log_probs.sum() / target_ids.count_nonzero().clamp(min=1)
        if not self.training:
            parsed = self.decoding.parse(lambda: self.steps(source), metadata)
            output |= {"parsed": parsed, "query": [each.chosen.query for each in parsed]}
            if target_ids is not None:
                self._score(parsed, metadata)
        return output

    def encode(
        self,
        copy_ids: Tensor,
        copy_positions: Tensor,
        source_tokens: Any = None,
        graph: Any = None,
        **_: Any,
    ) -> Source:
        if self.graph_encoder is not None:
            return Source(self.graph_encoder(graph), graph["mask"], copy_ids, copy_positions)
        assert self.source_embedder is not None
        mask = util.get_text_field_mask(source_tokens)
        if self.training and self._word_dropout:
            source_tokens = self._hide_words(source_tokens, mask)
        vectors = self.encode_vectors(self.source_embedder(source_tokens), mask)
        return Source(vectors, mask, copy_ids, copy_positions)

    def encode_vectors(self, embedded: Tensor, mask: Tensor) -> Tensor:
        vectors = self.dropout(embedded)
        return self.projection(vectors if self.encoder is None else self.encoder(vectors, mask))

    def steps(self, source: Source) -> CachedSteps:
        settings = self.decoding.settings
        return CachedSteps(self.decoder, source, settings.start_id, settings.max_steps)

    def _score(self, parsed: list[Parsed], metadata: list[dict[str, Any]]) -> None:
        for each, question in zip(parsed, metadata, strict=True):
            language = question.get("language", self.language)
            counts = self._metric.add(language, question["gold"], each.chosen.query)
            if self._confidence_metric is not None:
                rating, is_right = (
                    self.decoding.rate(each.evidence),
                    counts.get("execution", counts["strict"]),
                )
                self._confidence_metric(
                    [Judged(rating["confidence"], bool(is_right), rating["abstained"])]
                )

    def _hide_words(self, source_tokens: TextFieldTensors, mask: Tensor) -> TextFieldTensors:
        hidden = mask & (torch.rand(mask.shape, device=mask.device) < self._word_dropout)
        return {
            name: {"tokens": tensors["tokens"].masked_fill(hidden, UNKNOWN_ID)}
            if tensors.keys() == {"tokens"}
            else tensors
            for name, tensors in source_tokens.items()
        }

    def make_output_human_readable(self, output_dict: dict[str, Any]) -> dict[str, Any]:
        """Replaces `parsed` with `alternatives` and a `rating`."""
        parsed = output_dict.pop("parsed")
        output_dict["rating"] = [self.decoding.rate(each.evidence) for each in parsed]
        output_dict["alternatives"] = [
            [{"query": p.query, "log_probability": p.log_probability} for p in each.beam]
            for each in parsed
        ]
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
    def calibration_examples(self) -> Optional[int]:
        return len(self.decoding.rater.calibration.held_out) if self.decoding.rater else None

    def study(self, originals: Callable[[], Sequence[Instance]], keep: bool) -> None:
        if self.decoding.settings.coverage_weight:
            examples = (instance["metadata"] for instance in originals())
            self.decoding.coverage.learn(((e["gold"], e["asked"]) for e in examples), keep)

    def settle(self, examples: int) -> bool:
        return bool(self._first_weights) and blend(self, self._first_weights, examples)

    def calibrate(
        self, seen: Seen, batches: Optional[Iterable[dict[str, Any]]], is_trained: bool
    ) -> None:
        held_out = [
            p for b in batches or () for p in zip(self(**b)["parsed"], b["metadata"], strict=True)
        ]
        fit = fitting.fit_signs if self.language.pointing else fitting.fit_wording
        fit(self, seen, None if batches is None else held_out, is_trained)
        assert self.decoding.rater is not None
        self.decoding.rater.save(self.serialization_dir)
        examples = [
            each["metadata"] for each in seen.originals if "language" not in each["metadata"]
        ]
        if (
            is_trained
            and self.language.memory
            and not self.language.files.is_invented(seen.data_path)
        ):
            for each in examples:
                self.language.memory.add(Pair(each["question"], each["gold"]))
            self.language.memory.save()
