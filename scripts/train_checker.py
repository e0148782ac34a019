"""Trains the checker of pretrained:sql, on a parser's mistakes and on spoilt right queries.

python scripts/train_checker.py runs/first runs/corpus runs/checker
"""

import argparse
import json
import pickle
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from allennlp.common.util import lazy_groups_of
from parses import open_run, parsed_instances
from sklearn.metrics import roc_auc_score
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from tqdm import tqdm

from my_library.common.word_vectors import as_arrays
from my_library.data.writing import written_whole
from my_library.modules.checker import CheckerNetwork
from my_library.modules.dropout import use_cheap_dropout
from my_library.modules.graph_encoder import GraphEncoder
from my_library.modules.tracing import write_graph
from my_library.parsing import checking
from my_library.sql.decoding import comparing, pointers
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.question.linking import GUESS
from my_library.sql.synthesis.spoiling import spoilt

SHAPE = {"dim": 96, "num_layers": 3, "num_heads": 4, "feedforward_dim": 192}
BATCH, RATE, FROM_BEAM, SPOILT = 64, 2e-3, 4, 3
UNKNOWN = -1  # as a word's label


def words_of(candidate, indices):
    """Which of the question's words these mentions cover."""
    spans = [candidate.mentions[index] for index in indices]
    spoken = (each for each in candidate.mentions if each.kind != GUESS)
    return np.array([any(s.start < e.end and e.start < s.end for s in spans) for e in spoken])


def values_in(candidate):
    return words_of(candidate, {t.slot_index(e) for e in slots.to_tokens(candidate.tree)} - {None})


def example(candidate, is_right, unaccounted, knows_the_rest):
    labels = np.where(unaccounted, 1, 0 if knows_the_rest else UNKNOWN)
    return candidate.comparison.graph, float(is_right), labels


def examples_of(metadata, beam, draw):
    """A wrong query leaves unaccounted for at least the values that the right one has."""
    language, asked, tokens = metadata["language"], metadata["asked"], metadata["tokens"]
    if pointers.MISSING in tokens:
        for each in beam[:FROM_BEAM]:
            yield example(each, False, words_of(each, [t.slot_index(tokens[-1])]), False)
    if not tokens or not metadata["gold"]:
        return
    gold = language.candidate(tokens, asked)
    expected, values = gold.run(), values_in(gold)
    if "answer" not in expected:
        return
    yield example(gold, True, 0 * values, True)
    trees = spoilt(language.source.schema, gold.as_decoded, asked.context.names, SPOILT, draw)
    rivals = [*beam[:FROM_BEAM], *(language.candidate_of(each, asked) for each in trees)]
    for each in {e.reading: e for e in rivals if e.reading != gold.reading}.values():
        found = each.run()
        if "answer" not in found:
            continue
        is_same = language.agree(expected, found) and len(found["columns"]) >= len(
            expected["columns"]
        )
        if not is_same:
            yield example(each, False, values & ~values_in(each), False)
        elif each in beam and any(map(any, expected["answer"])):
            yield example(each, True, 0 * values, False)


def gather(run, corpus, questions):
    """By database. The parser has trained on none of them."""
    model, reader = open_run(run)
    found, draw = defaultdict(list), random.Random(0)
    rows = (corpus / "later.jsonl").read_text("utf-8").splitlines(keepends=True)
    rows = [each for each in rows if "changes_subject" not in each]
    chosen = sorted(draw.sample(range(len(rows)), min(questions, len(rows))))
    (path := corpus / "checked.jsonl").write_text("".join(rows[i] for i in chosen), "utf-8")
    beams = parsed_instances(model, reader, path, searches_only=True)
    for parses, metadata in tqdm(beams, total=len(chosen), mininterval=60):
        beam = [each.candidate for each in parses if each.unplaced is None and not each.truncated]
        found[metadata["language"].source.engine.name] += examples_of(metadata, beam, draw)
    return found


def batches(examples, draw):
    ranked = sorted(examples, key=lambda each: len(each[0].places) + 3 * draw.random())
    groups = list(lazy_groups_of(ranked, BATCH))
    for group in draw.sample(groups, len(groups)):
        graphs, rights, words = zip(*group, strict=True)
        graph = {name: torch.from_numpy(each) for name, each in as_arrays(graphs).items()}
        labels = torch.full(graph["mask"].shape, float(UNKNOWN))
        for row, each in enumerate(words):
            labels[row, : len(each)] = torch.from_numpy(each)
        yield graph, torch.tensor(rights), labels


@torch.no_grad()
def area_under_curve(network, examples):
    network.eval()
    pairs = [(network(g)["agrees"], rights) for g, rights, _ in batches(examples, random.Random(0))]
    scores, rights = map(torch.cat, zip(*pairs, strict=True))
    return float(roc_auc_score(rights, scores))


def train(examples, held_out, epochs):
    torch.manual_seed(1)
    sizes = comparing.TRAITS, comparing.RELATIONS, comparing.MEASURES
    network = CheckerNetwork(GraphEncoder(len(examples[0][0].vectors[0]), *sizes, **SHAPE))
    use_cheap_dropout(network)
    optimizer, draw = (
        torch.optim.AdamW(network.parameters(), RATE, weight_decay=0.05),
        random.Random(1),
    )
    steps = epochs * -(-len(examples) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, RATE, steps, pct_start=0.1)
    areas = []
    for _ in range(epochs):
        network.train()
        for graph, rights, labels in batches(examples, draw):
            output, is_known = network(graph), labels != UNKNOWN
            loss = cross_entropy(output["agrees"], rights)
            of_words = cross_entropy(output["unaccounted"], labels.clamp(min=0), reduction="none")
            (loss + 3 * (of_words * is_known).sum() / is_known.sum().clamp(min=1)).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
            optimizer.step()
            optimizer.zero_grad()
            schedule.step()
        areas.append(round(area_under_curve(network, held_out), 4))
        print(f"Area under the curve on held-out databases: {areas[-1]}", flush=True)
    return network.eval(), areas


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the first round's parser")
    parser.add_argument("corpus", type=Path, help="what corpus/assemble.py wrote")
    parser.add_argument("folder", type=Path, help="where the checker goes")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--questions", type=int, default=9000, help="how many to learn from")
    args = parser.parse_args()
    # Gathering takes most of the time, so other settings can be tried on what it kept.
    if not (kept := args.run / "checker_examples.pickle").exists():
        with written_whole(kept) as partial, partial.open("wb") as file:
            pickle.dump(gather(args.run, args.corpus, args.questions), file)
    with kept.open("rb") as file:
        found = pickle.load(file)
    apart = sorted(found)[::20]
    held_out = [each for key in apart for each in found.pop(key)]
    examples = [each for some in found.values() for each in some]
    print(f"{len(examples):,} examples, and {len(held_out):,} held out", flush=True)
    network, areas = train(examples, held_out, args.epochs)
    args.folder.mkdir(parents=True)
    with torch.no_grad():
        graph = next(batches(held_out, random.Random(0)))[0]
        write_graph(args.folder / checking.GRAPH, network, network, graph, int8=False)
    print(json.dumps({"examples": len(examples), "areas_under_curve": areas}))


if __name__ == "__main__":
    main()
