"""Gathers what the checker learns from: a parser's beams, and right queries that are spoilt.

python scripts/gather_comparisons.py runs/fourth runs/corpus/checked.jsonl runs/comparisons
"""

import argparse
import pickle
import random
from pathlib import Path

import numpy as np
from parses import open_run, parsed_instances
from tqdm import tqdm

from my_library.common.answers import holds
from my_library.sql.decoding import pointers
from my_library.sql.form import slots
from my_library.sql.form import tree as t
from my_library.sql.question.linking import GUESS
from my_library.sql.synthesis.spoiling import spoilt

BEAM, FROM_BEAM, SPOILT = 5, 3, 1
UNKNOWN = -1  # as a word's label


def words_of(candidate, indices):
    """Which of the question's words these mentions cover."""
    spans = [candidate.mentions[index] for index in indices]
    spoken = (each for each in candidate.mentions if each.kind != GUESS)
    return np.array([any(s.start < e.end and e.start < s.end for s in spans) for e in spoken])


def values_in(candidate):
    return words_of(candidate, {t.slot_index(e) for e in slots.to_tokens(candidate.tree)} - {None})


def example(candidate, is_right, unaccounted, knows_the_rest):
    comparison = candidate.comparison
    labels = np.where(unaccounted, 1, 0 if knows_the_rest else UNKNOWN)
    return comparison, float(is_right), labels[-len(comparison.asked) :].astype(np.int8)


def examples_of(metadata, beam, draw):
    """A wrong query leaves unaccounted for at least the values that the right one has."""
    language, asked, tokens = metadata["language"], metadata["asked"], metadata["tokens"]
    if pointers.MISSING in tokens:
        for each in beam[:2]:
            yield example(each, False, words_of(each, [t.slot_index(tokens[-1])]), False)
    if not tokens or not metadata["gold"]:
        return
    gold = language.candidate(tokens, asked)
    expected, values = gold.run().get("answer"), values_in(gold)
    if expected is None:
        return
    yield example(gold, True, 0 * values, True)
    trees = spoilt(language.source.schema, gold.as_decoded, asked.context.names, SPOILT, draw)
    wrong = [each for each in beam if list(each.tokens) != tokens][:FROM_BEAM]
    rivals = [*wrong, *(language.candidate_of(each, asked) for each in trees)]
    for each in {e.reading: e for e in rivals if e.reading != gold.reading}.values():
        # One that gives the same rows may do so by chance, and so is no lesson either way.
        found = each.run().get("answer")
        if found is not None and not holds(found, expected):
            yield example(each, False, values & ~values_in(each), False)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path, help="the fourth round's parser")
    parser.add_argument("questions", type=Path, help="a file that corpus/assemble.py wrote")
    parser.add_argument("output", type=Path, help="gets one pickle for each question")
    args, draw = parser.parse_args(), random.Random(0)
    model, reader = open_run(args.run)
    model.decoding.settings = model.decoding.settings._replace(beam_size=BEAM)
    beams = parsed_instances(model, reader, args.questions, searches_only=True)
    with args.output.open("wb") as file:
        for parses, metadata in tqdm(beams, mininterval=60):
            beam = [e.candidate for e in parses if e.unplaced is None and not e.truncated]
            database = Path(metadata["language"].source.engine.name).name
            pickle.dump((database, list(examples_of(metadata, beam, draw))), file)


if __name__ == "__main__":
    main()
