"""Turns a downloaded RoBERTa into what the graphs of a `SharedEncoder` multiply by.

Its matrices become 8-bit integers. A few of its activations are far larger than the rest, and
would take all of those bits. So each input is first centred and rescaled, and the matrix makes up
for that, as in SmoothQuant (Xiao and colleagues, 2023).
"""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from my_library.gapping.restoration.judging.masked_model import NEEDED

Tensors = Callable[[str], np.ndarray]

TABLE = "roberta.embeddings.word_embeddings.weight"
QKV, DECODER = "attention.self.qkv", "lm_head.decoder"
PROJECTIONS = ("query", "key", "value")
# Without VNNI, x86 sums pairs of products in 16 bits, so weights give up a bit.
_LARGEST = 63
# XLM-R lists its pieces by frequency. A rarer Latin piece is spelt with shorter ones.
_COMMON_PIECES = 60_000
_CYRILLIC_OR_SINGLE = re.compile(r"▁?(?:[Ѐ-ӿ]+|.)", re.DOTALL)


def pruned_tokenizer(source: Path, target: Path) -> tuple[list[int], int]:
    """Writes a tokenizer for Russian text alone, which is quicker to load and smaller.

    Gives the old id of each piece, and how many of the first pieces the judge chooses among.
    """
    fields = json.loads(source.read_bytes())
    pieces, special = fields["model"]["vocab"], {each["id"] for each in fields["added_tokens"]}
    guessed = [
        *sorted(special),
        *(
            at
            for at, (text, _) in enumerate(pieces)
            if NEEDED.fullmatch(text) and at not in special
        ),
    ]
    read = {
        at
        for at, (text, _) in enumerate(pieces)
        if _CYRILLIC_OR_SINGLE.fullmatch(text)
        or (at < _COMMON_PIECES and text.removeprefix("▁").isascii())
    }
    kept = guessed + sorted(read.difference(guessed))
    fields["model"]["vocab"] = [pieces[at] for at in kept]
    for each in fields["added_tokens"]:
        each["id"] = kept.index(each["id"])
    target.write_text(json.dumps(fields, ensure_ascii=False), encoding="utf-8")
    return kept, len(guessed)


def positions(theirs: Tensors) -> np.ndarray:
    """RoBERTa's start after its padding id."""
    types = theirs("roberta.embeddings.token_type_embeddings.weight")
    return theirs("roberta.embeddings.position_embeddings.weight")[2:] + types[0]


def _linear(name: str, theirs: Tensors, guessed: list[int]) -> tuple[np.ndarray, np.ndarray]:
    if name == DECODER:
        return theirs(TABLE)[guessed], theirs("lm_head.bias")[guessed]
    names = [name.replace("qkv", each) for each in PROJECTIONS] if name.endswith(QKV) else [name]
    weights, biases = ([theirs(f"{e}.{part}") for e in names] for part in ("weight", "bias"))
    return np.concatenate(weights), np.concatenate(biases)


def quantised(
    theirs: Tensors, ours: Mapping[str, np.ndarray], guessed: list[int]
) -> dict[str, np.ndarray]:
    """The tensors of each linear layer for which `ours` has its inputs' `mean` and `spread`."""
    found = {}
    for name in (each.removesuffix("/mean") for each in ours if each.endswith("/mean")):
        weight, bias = _linear(name, theirs, guessed)  # (outputs, inputs)
        smoothing = np.sqrt(ours[f"{name}/spread"] / weight.std(0))
        smoothed = weight * smoothing
        scales = np.abs(smoothed).max(1, initial=1e-12) / _LARGEST
        found[f"{name}/matrix"] = np.rint(smoothed / scales[:, None]).astype(np.int8).T
        found[f"{name}/scales"], found[f"{name}/factors"] = scales, 1 / smoothing
        found[f"{name}/bias"] = bias + weight @ ours[f"{name}/mean"]
    return found
