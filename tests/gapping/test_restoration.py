import re

import pytest

from my_library.gapping.annotation import Annotation
from my_library.gapping.formats import parse_brackets
from my_library.gapping.restoration import restore


def restored(shorthand):
    """`{role text}` marks a span."""
    text, spans = parse_brackets(re.sub(r"\{(\w+) ([^}]*)\}", r"\1[\2 \1]", shorthand))
    return restore(text, Annotation.from_roles(spans))


@pytest.mark.parametrize(
    ("subject", "verb", "new_subject", "new_verb"),
    [
        ("Я", "люблю", "они", "любят"),
        ("Они", "пьют", "ты", "пьешь"),
        ("Брат", "купил", "моя младшая сестра", "купила"),
        ("Она", "купила", "её родители", "купили"),
        ("Дед", "пьет", "мама и папа", "пьют"),
        ("Дед", "любит", "ты и я", "любим"),
        ("Одна", "выбрала", "другие", "выбрали"),
        ("Дед", "будет пить", "мы", "будем пить"),
        ("Дед", "должен купить", "бабушка", "должна купить"),
        # Unclear: no gender, a numeral, and no subject at all.
        ("Они", "купили", "я", "купили"),
        ("Дед", "купил", "пять соседок", "купил"),
        ("Деду", "налили", "бабушке", "налили"),
    ],
)
def test_agreement(subject, verb, new_subject, new_verb):
    assert (
        restored(
            f"{{cR1 {subject}}} {{cV {verb}}} {{cR2 чай}}, а {{R1 {new_subject}}} — {{R2 кофе}}"
        )
        == f"{subject} {verb} чай, а {new_subject} {new_verb} кофе"
    )


@pytest.mark.parametrize(
    ("shorthand", "ending"),
    [
        ("{cR1 Тут} {cV растёт} {cR2 дуб}, {R1 там}-{R2 клёны}.", "там растут клёны."),
        (
            "{cR1 Я} {cV сплю} {cR2 тут}, {R1 он} {R2 там}, а {R1 мы} – {R2 дома}",
            "он спит там, а мы спим дома",
        ),
        ("{cV Положи} {cR1 нож} {cR2 сюда}, а {R1 вилку} — {R2 туда}", "а вилку положи туда"),
        ("Сначала {cV подали} {cR1 суп}, а потом — {R1 чай}", "а потом подали чай"),
        ("{cR1 Я} не {cV ем} {cR2 лук}, а {R1 он} — {R2 рыбу}", "а он не ест рыбу"),
        ("{cR1 Я} {cV ем} {cR2 лук}, а {R1 он} — всё-таки {R2 рыбу}", "а он всё-таки ест рыбу"),
    ],
)
def test_placement(shorthand, ending):
    assert restored(shorthand).endswith(ending)


def test_a_sentence_without_a_gap_is_left_alone():
    assert restore("Ёж — зверь.", Annotation(False)) == "Ёж — зверь."


def test_a_letter_that_has_no_unicode_name():
    shorthand = "{cR1 Он} {cV любит} {cR2 чай}, а {R1 \U00017000} — {R2 кофе}"
    assert restored(shorthand).endswith("любит кофе")
