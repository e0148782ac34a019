"""Fits the weights by which undeclared keys are inferred, on Spider's training databases and ours.

python scripts/fit_keys.py writes my_library/sql/database/key_weights.toml.
"""

import random
import re
import runpy
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import keyless
import numpy as np
import torch

from my_library.sql.database import key_signs, keys
from my_library.sql.engines import open_engine

UNITS, STEPS, DECAY, FOLDS = 4, 300, 3e-4, 4
# Each database is seen in several ways: its names, whether it has primary keys, how many rows are
# sampled, and whether values can be looked up beyond the sample.
VIEWS = [
    ("own names", True, 2000, True),
    ("own names", False, 2000, True),
    ("own names", False, 6, False),
    ("plain ids", True, 6, True),
    ("plain ids", False, 2000, True),
    ("cryptic", True, 2000, True),
    ("cryptic", False, 2000, True),
    ("cryptic", False, 6, True),
]

OF_PEOPLE = [
    "manager_id",
    "reports_to",
    "supervisor_id",
    "mgr",
    "mentor_id",
    "referred_by",
    "boss_id",
]
OF_THINGS = ["parent_id", "parent", "previous_id", "duplicate_of", "replaced_by_id"]


class Lesson(NamedTuple):
    """One column, with each parent that it might have."""

    database: int
    view: int
    keys: list[tuple[str, str]]
    signs: list[dict[str, float]]
    are_right: list[bool]
    is_added: bool  # whether `add_relatives` made it

    @property
    def is_in_doubt(self) -> bool:
        """Spider leaves many plain keys undeclared, and they mustn't be taught as no key."""
        return not any(self.are_right) and any(
            each["child ends in id"]
            and each["all held"]
            and (each["stem is the table"] or each["relative in the same table"])
            for each in self.signs
        )


def databases(folder: Path) -> dict[Path, list[str]]:
    found = keyless.queries_by_database("spider:train")
    make = runpy.run_path("corpus/make_databases.py")["make_database"]
    for path in sorted(Path("corpus").glob("*.sql")):
        lines = path.with_suffix(".tsv").read_text("utf-8").splitlines()
        found[make(path.stem, folder)] = lines
    return found


def add_relatives(path: Path, draw: random.Random) -> dict[str, str]:
    """Gives some tables a key to themselves, which few of the databases have."""
    added = {}
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        for (table,) in connection.execute("SELECT tbl_name FROM sqlite_master").fetchall():
            columns = [row[1] for row in connection.execute(f'PRAGMA table_info("{table}")')]
            is_staff = re.search("(employee|staff|user|member|people|person|agent)s?$", table)
            name = draw.choice(OF_PEOPLE if is_staff else OF_THINGS)
            if (
                "id" not in columns
                or name in columns
                or draw.random() > (0.7 if is_staff else 0.06)
            ):
                continue
            ids = [each for (each,) in connection.execute(f'SELECT id FROM "{table}" LIMIT 2000')]
            connection.execute(f'ALTER TABLE "{table}" ADD {name}')
            connection.execute("BEGIN")
            for place, each in enumerate(ids[1:], 1):
                relative = draw.choice(ids[: place // 2 + 1])
                connection.execute(
                    f'UPDATE "{table}" SET {name} = ? WHERE id = ?', [relative, each]
                )
            connection.execute("COMMIT")
            added[f"{table}.{name}"] = f"{table}.id"
    return added


def lessons_of(path: Path, truth: keyless.Truth, number: int, folder: Path) -> Iterator[Lesson]:
    for view, (naming, has_primary_keys, size, can_look_up) in enumerate(VIEWS):
        target = folder / f"{number}-{view}.sqlite"
        old = keyless.copy(path, target, naming, has_primary_keys, view)
        added = add_relatives(target, random.Random(target.name)) if naming == "plain ids" else {}
        old |= {each: each for each in added}
        own = truth.declared | {(child, old[parent]) for child, parent in added.items()}
        engine = open_engine(str(target))
        found, samples, whole = keyless.without_inference(engine), {}, set()
        for table in found.tables.values():
            rows = engine.head(table, [each.name for each in table.fields], size, 10)
            whole |= {table.name} if len(rows) < size else set()
            for place, field in enumerate(table.fields):
                cells = (row[place] for row in rows if not isinstance(row[place], bytes | None))
                samples[f"{table.name}.{field.name}"] = Counter(cells)
        columns = [*key_signs.traits_of([*found.tables.values()], found.schema, samples, whole)]
        for child, parents in key_signs.candidates(columns):
            pairs, signs = [], []
            for parent in parents:
                share = key_signs.sampled_share(child, parent)
                if share is None and can_look_up:
                    share = keys.looked_up_share(engine, child, parent, 10)
                if share != 0:
                    pairs.append((old[child.column.token], old[parent.column.token]))
                    signs.append(key_signs.signs_of(child, parent, share))
            right = [a in own for a in pairs]
            if not any(right):
                right = [a in truth.borne_out and a[::-1] not in truth.declared for a in pairs]
            if pairs:
                yield Lesson(number, view, pairs, signs, right, child.column.token in added)


def fitted(lessons: list[Lesson]) -> dict:
    """A softmax over each column's parents and none, in which the right ones' chance is raised."""
    torch.manual_seed(0)
    lessons = [each for each in lessons if not each.is_in_doubt]
    names = list(lessons[0].signs[0])
    rows = torch.tensor([[float(s[n]) for n in names] for each in lessons for s in each.signs])
    owners = torch.tensor([place for place, each in enumerate(lessons) for _ in each.signs])
    are_right = torch.tensor([right for each in lessons for right in each.are_right])
    has_none = torch.tensor([float(not any(each.are_right)) for each in lessons])
    first, second = torch.nn.Linear(len(names), 1 + UNITS), torch.nn.Linear(UNITS, 1, bias=False)
    optimizer = torch.optim.Adam([*first.parameters(), *second.parameters()], 0.08)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimizer, STEPS)
    for _ in range(STEPS):
        units = first(rows)
        odds = (units[:, 0] + second(units[:, 1:].tanh())[:, 0]).exp()
        totals = torch.ones(len(lessons)).index_add(0, owners, odds)
        right = has_none.index_add(0, owners[are_right], odds[are_right])
        penalty = first.weight.square().sum() + second.weight.square().sum()
        optimizer.zero_grad()
        ((totals / right).log().mean() + DECAY * penalty).backward()
        optimizer.step()
        schedule.step()

    def rounded(values: torch.Tensor) -> list:
        return values.detach().double().round(decimals=3).tolist()

    return {
        "threshold": 0.5,
        "biases": rounded(first.bias),
        "outputs": rounded(second.weight[0]),
        "signs": dict(zip(names, rounded(first.weight.T), strict=True)),
    }


def held_out_chances(lessons: list[Lesson]) -> dict[tuple[int, int], dict]:
    """For each database and view, its keys' chances by weights that were fitted without it."""
    chances: dict[tuple[int, int], dict] = {each[:2]: {} for each in lessons}
    for fold in range(FOLDS):
        weigher = keys.Weigher(fitted([e for e in lessons if e.database % FOLDS != fold]))
        for lesson in (each for each in lessons if each.database % FOLDS == fold):
            odds = np.array([weigher.odds(each) for each in lesson.signs])
            if not lesson.is_added:
                chances[lesson[:2]][lesson.keys[odds.argmax()]] = odds.max() / (1 + odds.sum())
    return chances


def scores_at(threshold: float, chances: dict, truths: list[keyless.Truth]) -> dict:
    return keyless.scores(
        ({k for k, c in each.items() if c >= threshold and c >= each.get(k[::-1], 0)}, truths[n])
        for (n, _), each in chances.items()
    )


def all_lessons() -> tuple[list[Lesson], list[keyless.Truth]]:
    lessons, truths = [], []
    with tempfile.TemporaryDirectory() as folder:
        for path, queries in databases(Path(folder)).items():
            truth = keyless.truth_of(path, queries)
            if truth.borne_out:
                lessons += lessons_of(path, truth, len(truths), Path(folder))
                truths.append(truth)
    return lessons, truths


def write(fields: dict) -> None:
    lines = ["# Written by scripts/fit_keys.py."]
    lines += (f"{name} = {value}" for name, value in fields.items() if name != "signs")
    lines += ["", "# The first weight goes straight to the score. The others feed hidden units."]
    lines += ["[signs]", *(f'"{name}" = {each}' for name, each in fields["signs"].items())]
    keys.WEIGHTS.write_text("".join(f"{each}\n" for each in lines))


def main() -> None:
    lessons, truths = all_lessons()
    chances = held_out_chances(lessons)
    curve = {each / 20: scores_at(each / 20, chances, truths) for each in range(8, 19)}
    for threshold, scores in curve.items():
        print(threshold, scores)

    def worth(threshold: float) -> float:
        """F0.5, since a wrong key does more harm than a missing one."""
        precision, recall = (curve[threshold][e] for e in ("precision_with_joined", "recall"))
        return precision * recall / (0.25 * precision + recall)

    fields = fitted(lessons) | {"threshold": max(curve, key=worth)}
    print(f"{len(truths)} databases; the threshold is {fields['threshold']}")
    write(fields)


if __name__ == "__main__":
    main()
