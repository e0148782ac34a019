from collections.abc import Iterable
from typing import Any, Optional

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from allennlp.modules import FeedForward, Seq2SeqEncoder, TextFieldEmbedder
from allennlp.modules.seq2seq_encoders import PassThroughEncoder
from allennlp.nn import InitializerApplicator, RegularizerApplicator, util
from allennlp_models.tagging.models import CrfTagger
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from my_library.common.confidence_scores import Judged
from my_library.components.confidence_metric import ConfidenceMetric
from my_library.components.model import Calibrated, Seen, checked_about
from my_library.data.assets import is_trained
from my_library.gapping.annotation import ELEMENTS, Annotation, Sentence
from my_library.gapping.components.judge import JudgeTraining
from my_library.gapping.components.metric import AgrrMetric
from my_library.gapping.tagging.confidence import TagRater
from my_library.gapping.tagging.decoding import Decision, Tagging, TaggingSettings
from my_library.gapping.tagging.first_pass import FirstPass
from my_library.modules.automaton import Automaton
from my_library.modules.lattice import Lattice
from my_library.modules.linear import use_quick_linear_layers

_LABEL_NAMESPACE = "gapping_labels"


def is_right(predicted: Annotation, gold: Annotation) -> bool:
    same_spans = all(predicted[name] == gold[name] for name in ELEMENTS)
    return predicted.has_gap == gold.has_gap and (same_spans or not gold.has_gap)


@Model.register("gapping_tagger")
class GappingTagger(CrfTagger, Calibrated):
    """
    Finds gapping in a sentence. It is a `CrfTagger` with a sentence classifier that gates its
    tags, a joint loss, and batched n-best decoding under the orders in which spans occur.

    Registered as a `Model` with name "gapping_tagger".

    # Parameters

    vocab : `Vocabulary`
    text_field_embedder : `TextFieldEmbedder`
    encoder : `Seq2SeqEncoder`, optional (default = `None`)
        Runs over the words or pieces that get labels.
    labels_on : `str`, optional (default = `"words"`)
        `"words"` labels each word's first piece. `"pieces"` labels every piece, with `X` on all
        but a word's first, and takes a vote per word.
    tanh : `bool`, optional (default = `False`)
        Whether label scores pass through tanh.
    use_crf : `bool`, optional (default = `True`)
        If `False`, there are no transition scores, so the loss is each label's cross-entropy.
    use_classifier : `bool`, optional (default = `True`)
        If `False`, the probability of a gap is the tagger's, summed over all its readings.
    constrain_decoding : `bool`, optional (default = `True`)
        Whether a sentence with a gap must get a complete annotation, in an order that occurs.
    constrain_training : `bool`, optional (default = `False`)
        Whether the tagger's loss is normalised over such annotations alone.
    tagger_gate_weight : `float`, optional (default = `0.0`)
        The share of the tagger's log-odds of a gap in the gate. The classifier's have the rest.
    threshold : `float`, optional (default = `0.5`)
        The probability above which a sentence has a gap.
    top_k : `int`, optional (default = `1`)
        The number of readings to return.
    dropout : `float`, optional (default = `0.0`)
    precision : `str`, optional (default = `"float32"`)
        What the embedder multiplies in outside training, on a CPU: `"float32"`, `"bfloat16"` or
        `"int8"`. With the last two, a result can vary slightly with its batch.
    initializer : `InitializerApplicator`, optional
    feedforward : `FeedForward`, optional (default = `None`)
        Hidden layers between the encoder and the label scores. The classifier doesn't use them.
    min_accuracy : `float`, optional
        It abstains so that this share of its other annotations is right. By default, it abstains
        where one is twice as likely to be wrong as right.
    about : `Dict[str, Any]`, optional
        The page's `title`, `description` and `examples` for it.
    first_pass : `bool`, optional
        Whether a quick look at a sentence's words can rule a gap out, so that a predictor needn't
        run the model on it. By default it can in running text alone. The "staged" trainer fits
        that when it calibrates.
    gap_first : `bool`, optional (default = `False`)
        Whether a gap can come before its verb, as it does in no sentence of AGRR-2019.
    judge : `JudgeTraining`, optional
        How to make the judge of restored sentences, which is done when the model is calibrated.
        Without one, the dictionary alone chooses the words for a gap.
    min_confidence : `float`, optional
        The confidence below which a gap is left alone, in place of the judge's `threshold`.
    several_verbs : `bool`, optional (default = `False`)
        Whether a sentence can have two verbs or more, each with gaps of its own.
    """

    default_predictor = "gapping"

    def __init__(
        self,
        vocab: Vocabulary,
        text_field_embedder: TextFieldEmbedder,
        encoder: Optional[Seq2SeqEncoder] = None,
        labels_on: str = "words",
        tanh: bool = False,
        use_crf: bool = True,
        use_classifier: bool = True,
        constrain_decoding: bool = True,
        constrain_training: bool = False,
        tagger_gate_weight: float = 0.0,
        threshold: float = 0.5,
        top_k: int = 1,
        dropout: float = 0.0,
        precision: str = "float32",
        initializer: Optional[InitializerApplicator] = None,
        regularizer: Optional[RegularizerApplicator] = None,
        serialization_dir: Optional[str] = None,
        feedforward: Optional[FeedForward] = None,
        min_accuracy: Optional[float] = None,
        about: Optional[dict[str, Any]] = None,
        first_pass: Optional[bool] = None,
        gap_first: bool = False,
        judge: Optional[JudgeTraining] = None,
        min_confidence: Optional[float] = None,
        several_verbs: bool = False,
    ) -> None:
        if labels_on not in ("words", "pieces"):
            raise ConfigurationError(f'labels_on must be "words" or "pieces", not {labels_on!r}')
        if constrain_training and not constrain_decoding:
            raise ConfigurationError("constrain_training needs constrain_decoding")
        self._on_pieces = labels_on == "pieces"
        gate_weight = tagger_gate_weight if use_classifier else 1.0
        settings = (
            self._on_pieces,
            constrain_decoding,
            gate_weight,
            threshold,
            top_k,
            min_accuracy,
            first_pass,
            gap_first,
            min_confidence,
            several_verbs,
        )
        self.tagging = tagging = Tagging(TaggingSettings(*settings), serialization_dir)
        vocab.add_tokens_to_namespace(list(tagging.labels), _LABEL_NAMESPACE)
        if encoder is None:
            encoder = PassThroughEncoder(text_field_embedder.get_output_dim())
        super().__init__(
            vocab,
            text_field_embedder,
            encoder,
            label_namespace=_LABEL_NAMESPACE,
            feedforward=feedforward,
            top_k=top_k,
            regularizer=regularizer,
            serialization_dir=serialization_dir,
        )
        self.dropout = nn.Dropout(dropout)
        for parameter in self.crf.parameters():
            if parameter.requires_grad:
                nn.init.zeros_(parameter).requires_grad_(use_crf)
        self.classifier = nn.Linear(3 * encoder.get_output_dim(), 1) if use_classifier else None
        self._orders = orders = tagging.orders
        self._automaton = Automaton(tagging.tags_of_states, orders.transitions, orders.initial)
        self._judge_training = judge
        self._tanh = tanh
        self._constrain_training = constrain_training
        self._metric = AgrrMetric()
        self._confidence_metric = ConfidenceMetric() if is_trained(serialization_dir) else None
        self.about = checked_about(about)
        use_quick_linear_layers(self)
        use_quick_linear_layers(text_field_embedder, precision)
        if initializer is not None:
            initializer(self)

    def forward(
        self,
        tokens: TextFieldTensors,
        word_starts: Tensor,
        metadata: list[dict[str, Any]],
        has_gap: Optional[Tensor] = None,
    ) -> dict[str, Any]:
        """
        # Returns

        `loss`, if the batch is labelled. Outside training, also each sentence's `probability` of
        a gap, its `annotation`, and its `readings`: the best annotations on the assumption that it
        has a gap, each with its probability under that assumption. Its `evidence` gives its
        confidence.
        """
        if self._on_pieces and metadata[0]["word_spans"][0][0] == 0:
            raise ConfigurationError("labels on pieces need a reader with a pretrained_model")
        lattice, gap_logits = self.scores(tokens, word_starts)
        output: dict[str, Any] = {}
        if has_gap is not None:
            gold = self._gold_tags(metadata, lattice.mask.device)
            output["loss"] = self._tagging_loss(lattice, gold)
            if self.classifier is not None:
                output["loss"] = output["loss"] + nn.functional.binary_cross_entropy_with_logits(
                    gap_logits, has_gap.float()
                )
        if not self.training:
            gates = gap_logits.detach().cpu().numpy()
            decisions = self.tagging.decode(lattice.as_arrays(), gates, metadata)
            output |= zip(Decision._fields, map(list, zip(*decisions, strict=True)), strict=True)
            if has_gap is not None:
                self._score(output, [each["annotation"] for each in metadata])
        return output

    def scores(self, tokens: TextFieldTensors, word_starts: Tensor) -> tuple[Lattice, Tensor]:
        embedded, pieces = self.text_field_embedder(tokens), util.get_text_field_mask(tokens)
        return self.scores_of_vectors(embedded, pieces, word_starts)

    def scores_of_vectors(
        self, embedded: Tensor, mask: Tensor, word_starts: Tensor
    ) -> tuple[Lattice, Tensor]:
        """From the pieces' vectors: the labels' scores, and the classifier's log-odds of a gap."""
        if self._on_pieces:
            embedded, mask = embedded[:, :-1], mask[:, 1:]  # the end marker gets no label
        else:
            starts = word_starts.clamp(min=0)[:, :, None].expand(-1, -1, embedded.size(2))
            embedded, mask = embedded.gather(1, starts), word_starts >= 0
        encoded = self.dropout(self.encoder(self.dropout(embedded), mask))
        hidden = encoded if self._feedforward is None else self._feedforward(encoded)
        logits = self.tag_projection_layer(hidden).float()  # (batch, length, labels)
        crf = self.crf.transitions, self.crf.start_transitions, self.crf.end_transitions
        lattice = Lattice(logits.tanh() if self._tanh else logits, mask, *crf)
        return lattice, self._classify(encoded, mask)

    def _classify(self, encoded: Tensor, mask: Tensor) -> Tensor:
        if self.classifier is None:
            return encoded.new_zeros(encoded.size(0), dtype=torch.float32)
        pools = [
            util.get_final_encoder_states(encoded, mask),
            util.masked_max(encoded, mask[:, :, None], 1),
            util.masked_mean(encoded, mask[:, :, None], 1),
        ]
        return self.classifier(torch.cat(pools, -1)).squeeze(-1).float()

    def _gold_tags(self, metadata: list[dict[str, Any]], device: torch.device) -> Tensor:
        rows = [torch.tensor(self.tagging.tags(each, each["annotation"])) for each in metadata]
        return pad_sequence(rows, batch_first=True).to(device)

    def _tagging_loss(self, lattice: Lattice, gold: Tensor) -> Tensor:
        if self._constrain_training:
            final = self._orders.final_with_gap + self._orders.final_without_gap
            log_total = self._automaton.restrict(lattice, final).log_totals().logsumexp(1)
            in_order = self._automaton.accepts(gold, lattice.mask, final)
            if not in_order.all():
                # Such a path would be missing from its own normaliser, and the loss unbounded.
                log_total = torch.where(in_order, log_total, lattice.log_totals().logsumexp(1))
        else:
            log_total = lattice.log_totals().logsumexp(1)
        return (log_total - lattice.scores(gold)).mean()

    def make_output_human_readable(self, output_dict: dict[str, Any]) -> dict[str, Any]:
        """Turns annotations into plain dictionaries, with `has_gap` and `spans`."""
        output_dict["annotation"] = [each.to_json() for each in output_dict["annotation"]]
        output_dict["readings"] = [
            [{"probability": probability, "spans": each.spans} for each, probability in readings]
            for readings in output_dict["readings"]
        ]
        output_dict["rating"] = list(map(self.tagging.rate, output_dict.pop("evidence")))
        return output_dict

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        if self.training:
            return {}
        rated = self._confidence_metric.get_metric(reset) if self._confidence_metric else {}
        return self._metric.get_metric(reset) | rated

    def _score(self, output: dict[str, Any], gold: list[Annotation]) -> None:
        self._metric(output["annotation"], gold)
        if self._confidence_metric is not None:
            right = map(is_right, output["annotation"], gold)
            self._confidence_metric(
                Judged(rating["confidence"], is_right, rating["abstained"])
                for rating, is_right in zip(
                    map(self.tagging.rate, output["evidence"]), right, strict=True
                )
            )

    @property
    def calibration_examples(self) -> Optional[int]:
        return len(self.tagging.rater.calibration.held_out) if self.tagging.rater else None

    def calibrate(
        self, seen: Seen, batches: Optional[Iterable[dict[str, Any]]], is_trained: bool
    ) -> None:
        sentences = [instance["metadata"] for instance in seen.originals if is_trained]
        if fitted := FirstPass.fit([(s["words"], s["annotation"].has_gap) for s in sentences]):
            fitted.save(self.serialization_dir)
        # A model that is fine-tuned keeps its judge.
        if is_trained and self._judge_training and self.tagging.judge.model is None:
            labelled = [Sentence(each["text"], each["annotation"]) for each in sentences]
            self.tagging.judge = self._judge_training.train(labelled, self.serialization_dir)
        if batches is None:
            return
        examples = []
        for batch in batches:
            output = self(**batch)
            for sentence, found, evidence in zip(
                batch["metadata"], output["annotation"], output["evidence"], strict=True
            ):
                gold = sentence["annotation"]
                examples.append((evidence, gold.has_gap, is_right(found, gold)))
        self.tagging.rater = TagRater.fit(examples)
        self.tagging.rater.save(self.serialization_dir)
