"""Spider's pairs as JSON lines, each of which names its database."""

import json
from pathlib import Path

SCHEME = "spider_database"
# Each one's blob id. Three of Spider's are missing here, and their pairs are left out.
DATABASES = dict(
    map(str.split, Path(__file__).with_name("spider_databases.txt").read_text().splitlines())
)


def pairs(path: Path, wordings: tuple[str, ...], held_out: tuple[bool, ...]) -> str:
    """Every seventh database by name is held out. A pair is given once for each wording."""
    rows = [each for each in json.loads(path.read_bytes()) if each["db_id"] in DATABASES]
    apart = sorted({each["db_id"] for each in rows})[3::7]
    records = (
        {
            "question": question,
            "query": row["query"].strip(),
            "database": f"{SCHEME}:{row['db_id']}",
        }
        for row in rows
        if (row["db_id"] in apart) in held_out
        for question in dict.fromkeys(row[each] for each in wordings)
    )
    return "".join(f"{json.dumps(each)}\n" for each in records)
