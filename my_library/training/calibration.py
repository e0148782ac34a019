"""Finds examples that a model hasn't trained on, and has it calibrate its confidence on them."""

import copy
import functools
import logging
from collections.abc import Iterator, Sequence
from typing import Any, Optional

import torch
from allennlp.common.util import lazy_groups_of
from allennlp.data import Batch, DataLoader, Instance
from allennlp.nn.util import move_to_device

from my_library.confidence.experience import Thesaurus
from my_library.modules.thesaurus import similar_words

logger = logging.getLogger(__name__)

_FEWEST_TO_SPLIT = 24
_MOST_HELD_OUT = 500
_MOST_VALIDATED = 2000
# The share of the first stage that goes without the held-out examples.
_HELD_OUT_FOR = 0.75
_LABELS = ("target_ids", "has_gap")


def text_of(instance: Instance) -> str:
    return instance["metadata"].get("question") or instance["metadata"]["text"]


def held_out_among(texts: Sequence[str]) -> set[str]:
    """Every sixth, since files are often sorted. Little data has none to spare."""
    different = list(dict.fromkeys(texts))
    step = max(6, len(different) // _MOST_HELD_OUT)
    return set(different[step - 1 :: step] if len(different) >= _FEWEST_TO_SPLIT else ())


def epochs_held_out(first_stage_epochs: int) -> int:
    """A single epoch can't both go without them and learn from them."""
    return int(_HELD_OUT_FOR * first_stage_epochs)


def whole(loader: DataLoader) -> list[Instance]:
    """Its instances, with those of the other workers."""
    if not torch.distributed.is_initialized():
        return list(loader.iter_instances())
    reader = copy.copy(loader.reader)
    reader._set_distributed_info(None)
    return list(reader.read(loader.data_path))


def _batches(model: Any, reader: Any, instances: Sequence[Instance]) -> Iterator[dict[str, Any]]:
    for group in lazy_groups_of(instances[:_MOST_VALIDATED], 16):
        for instance in group:
            reader.apply_token_indexers(instance)
        batch = Batch(group)
        batch.index_instances(model.vocab)
        tensors = {k: v for k, v in batch.as_tensor_dict().items() if k not in _LABELS}
        yield move_to_device(tensors, model._get_prediction_device())


def _thesaurus(model: torch.nn.Module, reader: Any) -> Optional[Thesaurus]:
    encoders: list[Any] = [m for m in model.modules() if hasattr(m, "get_input_embeddings")]
    if not encoders or reader.tokenizer is None:
        return None
    embeddings = encoders[0].get_input_embeddings().weight
    return functools.partial(similar_words, reader.tokenizer, embeddings)


def note_training_data(
    model: Any, reader: Any, originals: Sequence[Instance], samples: Sequence[Instance]
) -> None:
    if hasattr(model, "_learn_wording"):
        quotable = {q for q in map(text_of, originals) if reader.language.may_keep(q)}
        model._learn_wording([*originals, *samples], quotable, _thesaurus(model, reader))


@torch.no_grad()
def calibrate(model: Any, reader: Any, held_out: Sequence[Instance], is_trained: bool) -> None:
    if not held_out:
        logger.warning("there are too few examples or epochs to calibrate the confidence on")
    model.eval()
    model._calibrate(_batches(model, reader, held_out), is_trained)
