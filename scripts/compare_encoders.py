"""Compares sources of word vectors by how well they pick the names that a question's query uses.

python scripts/compare_encoders.py runs/corpus/validation.jsonl runs/lexicon

Each name of a database is scored by its greatest cosine with a word of the question, read in its
context. A name that shares a word with the question needs no vectors, and is left out. The figure
is the share of pairs of a used and an unused name in which the used one scores higher.
"""

import argparse
import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from statistics import fmean

import numpy as np
import sqlglot
from sqlglot import exp

from my_library.common.lexicon import Lexicon, stems_of
from my_library.common.pieces import PieceSplitter
from my_library.modules.frozen_encoder import FrozenEncoder
from my_library.modules.pretrained import load_tokenizer
from my_library.sql.question.english import COMMON_WORDS
from my_library.sql.schema import name_words

ENCODERS = [
    "sentence-transformers/all-MiniLM-L6-v2",
    "intfloat/e5-small-v2",
    "sentence-transformers/all-mpnet-base-v2",
]
_COLUMNS = "SELECT c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE NOT c.pk"


def cases(path):
    """Each model-written question's words, the names that it doesn't say, and which are used."""
    for row in map(json.loads, path.read_text("utf-8").splitlines()):
        if row["source"] != "written" or "history" in row or row["query"].startswith("MISSING "):
            continue
        with closing(sqlite3.connect(row["database"])) as connection:
            names = {name_words(name) for (name,) in connection.execute(_COLUMNS)}
        tree, said = sqlglot.parse_one(row["query"], "sqlite"), set(stems_of(row["question"]))
        for join in tree.find_all(exp.Join):
            join.set("on", None)
        used = {name_words(each.name) for each in tree.find_all(exp.Column)}
        unsaid = sorted(each for each in names if said.isdisjoint(stems_of(each)))
        are_used = np.array([each in used for each in unsaid])
        if are_used.any() and not are_used.all():
            yield tuple(re.findall(r"\w+", row["question"])), unsaid, are_used


def score(found, likenesses):
    shares = []
    for (words, _, are_used), likeness in zip(found, likenesses, strict=True):
        weights = [[0.3 if each.lower() in COMMON_WORDS else 1] for each in words]
        best = (likeness * weights).max(0)
        shares.append(np.sign(best[are_used, None] - best[~are_used]).mean() / 2 + 0.5)
    return round(fmean(shares), 3)


def of_encoder(name, found):
    tokenizer = load_tokenizer(name, None)
    markers = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.unk_token_id
    splitter = PieceSplitter(tokenizer.backend_tokenizer, markers)
    vectors = FrozenEncoder(name, None).word_vectors(splitter, None)
    asked = vectors.in_context([words for words, *_ in found])
    vectors.of_names(sorted({each for _, names, _ in found for each in names}))
    named = (np.array(vectors.of_names(names), "f4") for _, names, _ in found)
    return [words @ names.T / 2 for words, names in zip(asked, named, strict=True)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path, help="held-out ones from corpus/assemble.py")
    parser.add_argument("lexicon", help="what scripts/train_lexicon.py wrote")
    parser.add_argument("--encoders", nargs="*", default=ENCODERS)
    args = parser.parse_args()
    found, lexicon = list(cases(args.questions)), Lexicon.of(args.lexicon)
    likenesses = {name: of_encoder(name, found) for name in args.encoders}
    likenesses["lexicon"] = [lexicon.likeness(w, lexicon.vectors(names)) for w, names, _ in found]
    scores = {name: score(found, each) for name, each in likenesses.items()}
    print(json.dumps({"questions": len(found)} | scores, indent=1))


if __name__ == "__main__":
    main()
