import re

import pytest

from my_library.gapping.annotation import Annotation
from my_library.gapping.formats import parse_brackets
from my_library.gapping.restoration import restoration, restore


def annotated(shorthand):
    """`{role text}` marks a span."""
    text, spans = parse_brackets(re.sub(r"\{(\w+) ([^}]*)\}", r"\1[\2 \1]", shorthand))
    return text, Annotation.from_roles(spans)


def restored(shorthand):
    return restore(*annotated(shorthand))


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
        ("Пётр", "купил", "Валентина", "купила"),
        ("Дед", "купил", "инженер Ольга Седова", "купила"),
        ("Она", "купила", "брат Евгения", "купил"),
        ("Дед", "купил", "пять соседок", "купили"),
        ("Один", "взял", "трое остальных", "взяли"),
        ("Она", "взяла", "21 студент", "взял"),
        ("Дед", "взял", "Олег с Ириной", "взяли"),
        ("Она", "взяла", "человек с зонтом", "взял"),
        ("Дед", "взял", "старший и младший братья", "взяли"),
        ("Дед", "взял", "1 200 гостей", "взяли"),
        ("Дед", "взял", "Ольга, как и брат,", "взяла"),
        ("Дед", "взял", "миссис Кловерт", "взяла"),
        ("Дед", "взял", "мать Олега и Игоря, тётя и дядя", "взяли"),
        ("Дед", "взял", "Acme и Zenit", "взяли"),
        ("Дед", "взял", "бригада 1 и 2", "взяла"),
        ("Она", "взяла", "лишённый всякого страха внук", "взял"),
        ("Они", "задели", "петля на двери", "задела"),
        ("Они", "задели", "жгут на ноге", "задел"),
        ("Они", "покупают", "ЮНИФЕМ", "покупает"),
        ("Они", "купили", "НИИ", "купил"),
        # There is no subject.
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


@pytest.mark.parametrize(
    ("shorthand", "inserted"),
    [
        ("{cR1 Он} {cV хватает} {cR2 за руку}, а {R1 дети} — {R2 за ногу}", ["хватают"]),
        (
            "{cR1 Мост} не был {cV открыт} {cR2 в мае}, а {R1 дорога} — {R2 в июне}",
            ["не была открыта"],
        ),
        (
            "{cR1 Мост} не {cV был} открыт {cR2 в мае}, а {R1 дорога} — {R2 в июне}",
            ["не была открыта"],
        ),
        ("{cR1 Я} буду {cV варить} {cR2 суп}, а {R1 ты} — {R2 кашу}", ["будешь варить"]),
        ("{cR1 Я} {cV буду} завтра варить {cR2 суп}, а {R1 ты} — {R2 кашу}", ["будешь варить"]),
        ("{cR1 Я} {cV буду} {cR2 варить суп}, а {R1 ты} — {R2 кашу}", ["будешь варить"]),
        ("{cR1 Я} {cV хочу} {cR2 варить суп}, а {R1 ты} — {R2 печь хлеб}", ["хочешь"]),
        ("{cR1 Он} не хочет больше {cV пить} {cR2 чай}, а {R1 мы} — {R2 сок}", ["не хотим пить"]),
        ("{cR1 Он} {cV хочет} {cR2 спать}, а {R1 мы} — {R2 гулять}", ["хотим"]),
        ("{cR1 Он} едва не {cV уронил} {cR2 нож}, а {R1 она} — {R2 вилку}", ["едва не уронила"]),
        ("{cR1 Он} {cV выбрал} бы {cR2 море}, а {R1 она} — {R2 горы}", ["выбрала бы"]),
        ("{cR1 Я} {cV лечу} {cR2 в Баку}, а {R1 он} — {R2 в Ереван}", ["летит"]),
        ("{cR1 Я} {cV лечу} {cR2 кошек}, а {R1 он} — {R2 собак}", ["лечит"]),
        ("{cR1 Сад} {cV заснежен} {cR2 с утра}, а {R1 крыша} — {R2 с ночи}", ["заснежена"]),
        ("{cR1 Зимой} я {cV жил} {cR2 тут}, а {R1 в июле} тётя — {R2 там}", ["жила"]),
        ("Зимой {cR1 я} {cV жил} {cR2 тут}, а {R1 в июле тётя} — {R2 там}", ["жила"]),
        ("{cR1 Утром} {cV было} {cR2 5 градусов}, а {R1 днём} — {R2 12}", ["было"]),
        ("{cV Пью} {cR2 сок}, а {R1 сосед} — {R2 квас}", ["пьет"]),
        ("{cV Пью} {cR1 сок}, а {R2 сосед} — {R2 квас}", ["пьет"]),
        ("{cV Пью} {cR1 сок}, а сосед — {R1 квас}", ["пьет"]),
        ("{cV Пью} {cR1 сок}, а {R1 сосед} — {R1 квас}", ["пьет"]),
        ("{R1 Дед} {R2 газету}, а {cR1 мы} {cR2 книгу} {cV читаем}", ["читает"]),
        ("{cR1 Его} {cV зовут} {cR2 Иван}, а {R1 её} — {R2 Анна}", ["зовут"]),
        (
            "{cR1 Я} {cV пью} {cR2 сок}, а {R1 он} — {R2 чай}; дед спит тут, а {R1 мы} — {R2 там}",
            ["пьет", "спим"],
        ),
        (
            "{cR1 Я} {cV пью} {cR2 сок}; {R1 дед} спит {R2 тут}, а {R1 мы} — {R2 там}",
            ["спим"],
        ),
    ],
)
def test_what_is_put_back(shorthand, inserted):
    found = restoration(*annotated(shorthand))
    assert [found.text[start:end] for start, end in found.inserted] == inserted


@pytest.mark.parametrize(
    ("shorthand", "reason"),
    [
        ("{cR1 Они} {cV купили} {cR2 чай}, а {R1 я} — {R2 кофе}", "form"),
        ("{cR1 Они} {cV купили} {cR2 чай}, а {R1 ЛДПМ} — {R2 кофе}", "form"),
        ("{cR1 Дед} {cV спит} {cR2 в саду}, а {R1 внук} — {R2 школьник}", '"to be"'),
        ("{cR1 Дом} {cV стоит} {cR2 на горе}, а {R1 сарай} — {R2 бывший хлев}", '"to be"'),
        ("{cR1 Он} {cV уехал} {cR2 на юг}, {R1 на берег} {R2 моря}", "one phrase"),
        ("{cR1 Нас} {cV ждал} {cR2 врач}, {R1 старик Иван} {R2 Петрович}", "one phrase"),
        ("{cV Пью} {cR1 сок}, а {R1 сосед} — квас", "dash is elsewhere"),
        ("{cR1 Шарф} {cV мне} {cR2 мал}, а {R1 шапка} — {R2 велика}", "not a verb"),
        ("{cR1 Шарф} {cR2 мне} {cV короток}, а {R1 шапка} — {R2 велика}", "predicate of its own"),
        ("{cR1 В доме} {cR2 тепло}{cV ,} а {R1 в поле} {R2 сыро}", "not a verb"),
        ("{cR1 Я} {cV люблю} {cR2 чай}, а {R1 она} — {R2 нет}", "predicate of its own"),
    ],
)
def test_a_gap_in_doubt_is_left_alone(shorthand, reason):
    text, annotation = annotated(shorthand)
    found = restoration(text, annotation)
    assert found.text == text and reason in found.left_alone[0][1]


def test_a_sentence_without_a_gap_is_left_alone():
    assert restore("Ёж — зверь.", Annotation(False)) == "Ёж — зверь."


def test_a_letter_that_has_no_unicode_name():
    shorthand = "{cR1 Он} {cV любит} {cR2 чай}, а {R1 \U00017000} — {R2 кофе}"
    assert restored(shorthand).endswith("любит кофе")


@pytest.mark.parametrize(
    ("between", "ending"), [("Дед спит в саду", "мы — в доме"), ("Под Тулой", "мы живем в доме")]
)
def test_a_verb_does_not_reach_across_a_line_that_has_its_own(between, ending):
    shorthand = "{cR1 Я} {cV живу} {cR2 тут} LINE, а {R1 мы} — {R2 в доме}"
    text, annotation = annotated(shorthand.replace("LINE", between))
    assert restore(text.replace("тут ", "тут\n"), annotation).endswith(ending)
