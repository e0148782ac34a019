"""Spider's pairs and CoSQL's dialogues as JSON lines, each of which names its database."""

import json
import re
from pathlib import Path

SCHEME = "spider_database"
# Each one's blob id. Three of Spider's are missing here, and their pairs are left out.
DATABASES = dict(
    map(str.split, Path(__file__).with_name("spider_databases.txt").read_text().splitlines())
)
# Every seventh of the training databases, by name.
HELD_OUT = frozenset(
    """apartment_rentals browser_web coffee_shop county_public_safety culture_company
    customers_card_transactions dorm_1 entrepreneur formula_1 icfp_1 local_govt_and_lot
    medicine_enzyme_interaction network_2 phone_market race_track school_finance soccer_2 student_1
    tracking_software_problems workshop_paper""".split()  # noqa: SIM905
)


def pairs(path: Path, wordings: tuple[str, ...], held_out: tuple[bool, ...]) -> str:
    """A pair is given once for each wording."""
    rows = [each for each in json.loads(path.read_bytes()) if each["db_id"] in DATABASES]
    records = (
        {
            "question": question,
            "query": row["query"].strip(),
            "database": f"{SCHEME}:{row['db_id']}",
        }
        for row in rows
        if (row["db_id"] in HELD_OUT) in held_out
        for question in dict.fromkeys(row[each] for each in wordings)
    )
    return "".join(f"{json.dumps(each)}\n" for each in records)


def dialogues(path: Path) -> str:
    """A turn that has a `prompt` opens a dialogue. One that was asked back about is left out."""
    records: list[dict] = []
    history: list[dict] = []
    for row in json.loads(path.read_bytes()):
        history = [] if "prompt" in row else history
        # CoSQL's queries are split into tokens, and so are some of their operators.
        turn = {
            "question": row["question"],
            "query": re.sub(r"([<>!]) =", r"\1=", row["query"].strip()),
        }
        if row["db_id"] in DATABASES and " | " not in row["question"]:
            record = turn | {"database": f"{SCHEME}:{row['db_id']}"}
            records.append(record | {"history": history} if history else record)
        history = [*history, turn | {"question": row["question"].partition(" | ")[0]}]
    return "".join(f"{json.dumps(each)}\n" for each in records)
