"""The shipped parser on the clinic, with its beams and its confidence written out here.

All else is real: linking, passes, running, choices and teaching. So the tests of a conversation
hold for any weights. Run as a program, this is the `allennlp` command with that parser.
"""

import math

import my_library
from my_library.common.calibration import verdict
from my_library.languages import turns
from my_library.parsing.decoding import Parse

VISITS = "FROM visits JOIN doctors ON doctors.id = visits.doctor_id"
IN_2023 = "visit_date >= '2023-01-01' AND visit_date < '2024-01-01'"
BY_STATUS = "SELECT status, SUM(cost) FROM visits {} GROUP BY status"
# With several queries, the first two are as likely as each other.
BEAMS = {
    "How many patients are there?": ["SELECT COUNT(*) FROM patients"],
    "List the names and ages of patients": ["SELECT name, age FROM patients"],
    "Total cost of visits by status": [BY_STATUS.format("")],
    "just for 2023": ["SELECT COUNT(*) FROM visits WHERE " + IN_2023],
    "How many patients live in Leeds?": ["SELECT COUNT(*) FROM patients WHERE city = 'Leeds'"],
    "How many patients live in Leds?": [
        "SELECT COUNT(*) FROM patients WHERE city = 'Leds'",
        "SELECT COUNT(*) FROM patients",
    ],
    "How many patients live in Quito?": ["SELECT COUNT(*) FROM patients WHERE city = 'Quito'"],
    "What is our total spending?": [
        "SELECT SUM(cost) FROM visits",
        "SELECT SUM(salary) FROM doctors",
        "SELECT SUM(cost) FROM visits WHERE cost IS NOT NULL",
    ],
    "How many patients of 40 live in Leeds?": [
        "SELECT COUNT(*) FROM patients WHERE city = 'Leeds'",
        "SELECT COUNT(*) FROM patients WHERE city = 'Leeds' AND age > 40",
    ],
    "How many patients of 65 live in Bath?": [
        f"SELECT {each} FROM patients WHERE city = 'Bath'" for each in ("COUNT(*)", "AVG(age)")
    ],
    "Delete the patients": ["SELECT name FROM patients", "SELECT city FROM patients"],
    "Takings by status": [BY_STATUS.format("")],
    "Takings 2023": ["SELECT SUM(cost) FROM visits WHERE " + IN_2023],
}
IN_LEEDS = "SELECT COUNT(*) FROM patients WHERE city = 'Leeds'"
FOLLOWING = {
    "just for 2023": [BY_STATUS.format("WHERE " + IN_2023)],
    "and doctors?": ["SELECT COUNT(*) FROM doctors"],
    " only in  Leds": [IN_LEEDS.replace("Leeds", "Leds"), "SELECT COUNT(*) FROM patients"],
    " only in  Leeds": [IN_LEEDS],
}


def load(model="pretrained:sql", beams=None, **settings):
    parser = _load(model, **settings)
    language, decoding, beams = parser.language, parser.decoding, BEAMS | (beams or {})

    def parse(query, probability, asked):
        tree = language.targets.slotted(language.targets.native(query), asked.links)
        return Parse(language.candidate_of(tree, asked), math.log(probability))

    def as_follow_up(text, history):
        if not history or text not in FOLLOWING:
            return None
        prepared = parser.backend.prepare(turns.joined([each.question for each in history], text))
        prepared.metadata["question"] = text
        return prepared

    def beam(metadata):
        asked = metadata["asked"]
        terms = [each for each in language.source.schema.columns.values() if each.formula]
        named = [f'SELECT SUM("{e.name}") FROM {e.table}' for e in terms if e.name in asked.text]
        listed = FOLLOWING if turns.MARK in asked.text else beams
        unknown = ["SELECT id FROM visits", "SELECT id FROM doctors"]
        queries = named or listed.get(metadata["question"], unknown)
        chances = [0.999] if len(queries) == 1 else [0.6, 0.3, *[0.01] * (len(queries) - 2)]
        return [parse(*each, asked) for each in zip(queries, chances, strict=True)]

    def rate(evidence):
        is_amiss = evidence.result.keys() & {"error", "unknown_names"}
        confidence = 0.0 if is_amiss else min(evidence.share, 0.99)
        return verdict(
            confidence, True, 0.75, evidence.result.get("error", "it has other readings")
        )

    decoding.parse = lambda _, batch: [decoding.decide(beam(each), each) for each in batch]
    decoding.rate, decoding.rater.preference = rate, lambda signs: 0.0
    parser._as_follow_up, parser.backend.attention = as_follow_up, lambda *_: []
    return parser


_load = my_library.load

if __name__ == "__main__":
    from my_library.commands.launcher import main

    my_library.load = load
    main()
