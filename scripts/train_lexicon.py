"""Trains the lexicon of pretrained:sql, on corpus/lexicon.

python scripts/train_lexicon.py runs/lexicon
"""

import argparse
import random
from collections import Counter
from pathlib import Path

import numpy as np
import torch
import transformers
from allennlp.common.util import lazy_groups_of
from torch.nn import functional

from my_library.common import lexicon

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"  # whose embeddings it starts from
DIM, BATCH, SHARPNESS = 128, 512, 12
FARTHEST_SIBLING = 0.2  # the cosine under which a thing that is different must stay


def concepts():
    """Each one's names, other words for it, words that ask for it, and things that it isn't."""
    for path in sorted(Path(__file__).parents[1].glob("corpus/lexicon/*.tsv")):
        for line in path.read_text("utf-8").splitlines():
            fields = [*line.split("\t"), "", "", ""][:4]
            parts = [[e.strip() for e in each.split(",") if lexicon.stems_of(e)] for each in fields]
            if parts[0] and parts[1] + parts[2]:
                yield parts


def first_vectors(spellings):
    """An entry starts as the encoder has its word. One of two words starts at 0."""
    tokenizer = transformers.AutoTokenizer.from_pretrained(ENCODER)
    table = transformers.AutoModel.from_pretrained(ENCODER).get_input_embeddings().weight.detach()
    ids = tokenizer([each or "a" for each in spellings], add_special_tokens=False)["input_ids"]
    vectors = functional.normalize(torch.stack([table[e].mean(0) for e in ids]) - table.mean(0))
    axes = torch.linalg.svd(vectors, full_matrices=False).Vh[:DIM]
    return functional.normalize(vectors @ axes.T) * torch.tensor([[bool(e)] for e in spellings])


def train(found, epochs):
    texts = Counter(text for concept in found for part in concept for text in part)
    words = [word for text, _ in texts.most_common()[::-1] for word in text.split()]
    spellings = {" ".join(lexicon.stems_of(word)): word for word in words}
    counts = Counter(e for text in texts.elements() for e in lexicon.entries_of(text))
    asking = {e for concept in found for text in concept[2] for e in lexicon.entries_of(text)}
    entries = sorted(e for e, count in counts.items() if " " not in e or count > 1 or e in asking)
    place = {entry: row for row, entry in enumerate(entries)}
    rows = {text: [place[e] for e in lexicon.entries_of(text) if e in place] for text in texts}
    start = first_vectors([None if " " in e else spellings.get(e, e) for e in entries])
    bag = torch.nn.EmbeddingBag.from_pretrained(start, freeze=False, mode="sum", sparse=True)

    def embed(some):
        offsets = np.cumsum([0, *(len(rows[each]) for each in some[:-1])])
        ids = torch.tensor([row for each in some for row in rows[each]])
        return functional.normalize(bag(ids, torch.from_numpy(offsets)))

    draw, optimizer = random.Random(1), torch.optim.Adagrad(bag.parameters(), 0.06)
    pairs = [(text, concept) for concept in found for part in concept[:3] for text in part]
    for _ in range(epochs):
        for batch in lazy_groups_of(draw.sample(pairs, len(pairs)), BATCH):
            asked = embed([text for text, _ in batch])
            # What people call a thing may be another table's name for it.
            named = [draw.choice(c[0] if draw.random() < 0.8 else c[0] + c[1]) for _, c in batch]
            names = embed(named)
            siblings = embed([draw.choice(c[3] or draw.choice(found)[0]) for _, c in batch])
            scores, own = SHARPNESS * asked @ names.T, torch.arange(len(batch))
            loss = functional.cross_entropy(scores, own) + functional.cross_entropy(scores.T, own)
            loss += SHARPNESS * ((siblings * names).sum(1) - FARTHEST_SIBLING).relu().mean()
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
    return entries, bag.weight.detach().numpy()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--epochs", type=int, default=5)
    args, found = parser.parse_args(), list(concepts())
    entries, vectors = train(found, args.epochs)
    (path := args.folder / lexicon.FILE).parent.mkdir(parents=True, exist_ok=True)
    lexicon.write(path, entries, vectors)
    print(f"{len(found):,} concepts gave {len(entries):,} entries")


if __name__ == "__main__":
    main()
