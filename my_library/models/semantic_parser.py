import string
from typing import Any, Optional

import torch
from allennlp.common import Lazy
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import END_SYMBOL, START_SYMBOL
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import Seq2SeqEncoder, TextFieldEmbedder
from allennlp.nn import InitializerApplicator, RegularizerApplicator, util
from torch import Tensor, nn

from my_library.dataset_readers._copy_field import TARGET_NAMESPACE
from my_library.errors import InputError
from my_library.geoquery._targets import query_from_tokens
from my_library.geoquery.examples import SEPARATOR
from my_library.geoquery.executor import execute, plain_answer, unknown_names
from my_library.geoquery.terms import parse_query
from my_library.metrics.geoquery import GeoQueryMetric
from my_library.modules._search import Hypothesis
from my_library.modules.transformer_decoder import _UNKNOWN_ID, Source, TransformerDecoder

# Recombined queries join examples and have more variables than any original.
_RECOMBINATION_TOKENS = (SEPARATOR, *string.ascii_uppercase[:12], *(f"V{k}" for k in range(12)))


@Model.register("semantic_parser")
class SemanticParser(Model):
    """
    Turns a question into a query. It is the paper's TSP with an embedding and a Transformer
    encoder, and its BSP with a pretrained embedder. The prediction is the first hypothesis in the
    beam that executes.

    Registered as a `Model` with name "semantic_parser".

    # Parameters

    vocab : `Vocabulary`
    source_embedder : `TextFieldEmbedder`
    decoder : `TransformerDecoder`
        The source is projected to its width where the two differ.
    encoder : `Seq2SeqEncoder`, optional (default = `None`)
    facts : `str`, optional (default = `None`)
        A corpus name or file, kept in the archive. Without it, nothing is executed.
    beam_size : `int`, optional (default = `5`)
        1 is greedy search.
    max_steps : `int`, optional (default = `200`)
        The most tokens or pieces in a query. One that is cut short is reported as malformed.
    jaccard_word_pieces : `str`, optional (default = `None`)
        A pretrained model, whose word pieces take the place of characters in the Jaccard scores.
    dropout : `float`, optional (default = `0.0`)
        On the embedded source.
    word_dropout : `float`, optional (default = `0.0`)
        How often training hides a source token from the `single_id` indexers, as if it were
        unknown. It prepares the model for names that neither its vocabulary nor its facts have.
    initializer : `InitializerApplicator`, optional
    """

    default_predictor = "semantic_parser"

    def __init__(
        self,
        vocab: Vocabulary,
        source_embedder: TextFieldEmbedder,
        decoder: Lazy[TransformerDecoder],
        encoder: Optional[Seq2SeqEncoder] = None,
        facts: Optional[str] = None,
        beam_size: int = 5,
        max_steps: int = 200,
        jaccard_word_pieces: Optional[str] = None,
        dropout: float = 0.0,
        word_dropout: float = 0.0,
        initializer: Optional[InitializerApplicator] = None,
        regularizer: Optional[RegularizerApplicator] = None,
        serialization_dir: Optional[str] = None,
    ) -> None:
        if beam_size < 1 or max_steps < 1:
            raise ConfigurationError("beam_size and max_steps must be at least 1")
        super().__init__(vocab, regularizer, serialization_dir)
        self._start_id, self._end_id, *_ = vocab.add_tokens_to_namespace(
            [START_SYMBOL, END_SYMBOL, *_RECOMBINATION_TOKENS], TARGET_NAMESPACE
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
        self._metric = GeoQueryMetric(facts, jaccard_word_pieces, serialization_dir)
        self._facts = self._metric.facts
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
        question's `query`, and its `hypotheses` with their log-probabilities.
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
            output["loss"] = -log_probs.sum() / target_ids.count_nonzero()
        if not self.training:
            beams = self.decoder.search(
                source, self._start_id, self._end_id, self._beam_size, self._max_steps
            )
            output["hypotheses"] = [
                [(self._spell(each, question["copyable"]), each.log_probability) for each in beam]
                for beam, question in zip(beams, metadata, strict=True)
            ]
            output["query"] = [self._choose(beam) for beam in output["hypotheses"]]
            if target_ids is not None:
                self._metric(output["query"], [question["gold"] for question in metadata])
        return output

    def _hide_words(self, source_tokens: TextFieldTensors, mask: Tensor) -> TextFieldTensors:
        hidden = mask & (torch.rand(mask.shape, device=mask.device) < self._word_dropout)
        return {
            name: {"tokens": tensors["tokens"].masked_fill(hidden, _UNKNOWN_ID)}
            if tensors.keys() == {"tokens"}
            else tensors
            for name, tensors in source_tokens.items()
        }

    def _spell(self, hypothesis: Hypothesis, copyable: list[str]) -> str:
        known = self.vocab.get_index_to_token_vocabulary(TARGET_NAMESPACE)
        tokens = [known[i] if i < len(known) else copyable[i - len(known)] for i in hypothesis.ids]
        return query_from_tokens(tokens, self._facts)

    def _run(self, query: str) -> dict[str, Any]:
        try:
            parsed = parse_query(query)
            if self._facts is None:
                return {}
            result: dict[str, Any] = {"answer": plain_answer(execute(parsed, self._facts))}
        except InputError as error:
            return {"error": str(error)}
        if unknown := unknown_names(parsed, self._facts):
            result["unknown_names"] = unknown
        return result

    def _choose(self, hypotheses: list[tuple[str, float]]) -> str:
        executable = (query for query, _ in hypotheses if "error" not in self._run(query))
        return next(executable, hypotheses[0][0])

    def make_output_human_readable(self, output_dict: dict[str, Any]) -> dict[str, Any]:
        """Replaces `hypotheses` with `alternatives`, each with its answer or its error."""
        output_dict["alternatives"] = [
            [
                {"query": query, "log_probability": score, **self._run(query)}
                for query, score in beam
            ]
            for beam in output_dict.pop("hypotheses")
        ]
        return output_dict

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        return {} if self.training else self._metric.get_metric(reset)
