"""The gapping model that is shipped. It trained on none of these sentences."""

import subprocess
import sys

import pytest

import my_library
from my_library.data import shipped

RESTORED = {
    "Я выпил чай, а Маша — кофе, потом я пошёл домой, а Маша — на работу.": ["выпила", "пошла"],
    "Добыча нефти упала на 1,2%, газа — на 5,5%.": ["добыча … упала"],
    "На долю Китая приходится 32%, Индии — 18%.": ["на долю … приходится"],
    "Завод построил и отремонтировал пять судов, а верфь — семь барж.": [
        "построила и отремонтировала"
    ],
    "Доллар подешевел на 30 копеек, евро — на 45.": ["подешевел"],
    "Федерер купил дом, а Серена Уильямс — яхту.": ["купила"],
    "Петя побежал к реке, Коля за ним.": ["побежал"],
    "Brent подорожала на 1,1%, WTI — на 0,9%.": ["подорожала"],
    "Первая бригада собрала 20 тонн, вторая — 15.": ["собрала"],
    "Я пишу на python, а он — на go.": ["пишет"],
    "Он больше не пьёт чай, а она — кофе.": ["больше не пьёт"],
    "Он — чай, а она заказала кофе.": ["заказал"],
    "Она видела мальчиков в фуражках и девочек в шляпках.": [],
    "Брат купив велосипед, а сестра — самокат.": [],
    "Численность населения Казани выросла на 2%, Самары — на 0,3%.": [
        "численность населения … выросла"
    ],
    "Собака кинулась в кусты, мальчик за ней.": ["кинулся"],
    "Парковка стоит 100 рублей днём и 50 рублей ночью.": [],
    "Он работал то сторожем, то кочегаром.": [],
    "Син любить футбол, а дочка — музику.": [],
    "Сосед купил дом, старый пьяница.": [],
    "Москва — столица России, а Париж — столица Франции.": [],
}


@pytest.fixture(scope="module")
def tagger(pretrained_gapping):
    return my_library.load(pretrained_gapping)


@pytest.mark.parametrize(("text", "words"), RESTORED.items())
def test_each_kind_of_sentence_in_a_document(tagger, text, words):
    (record,) = tagger.predict_document(text)["sentences"]
    assert [each["words"] for each in record["changes"]] == words


@pytest.mark.parametrize(("name", "is_guess"), [("Саша", True), ("Женя", True), ("Маша", False)])
def test_the_gender_of_some_names_is_a_guess(tagger, name, is_guess):
    (change,) = tagger.predict(f"Петя купил хлеб, а {name} — молоко.")["changes"]
    assert change.get("guess", False) == is_guess


def test_a_text_longer_than_the_encoder_can_read_and_one_in_other_scripts(tagger):
    for text in ("Шёл дождь, и мы сидели дома, " * 80, "雨 🙂 ‮ Ünïcödé"):
        assert tagger.predict(text)["restored"] == text


def test_restore_needs_no_torch(tagger):
    code = "import sys; sys.modules['torch'] = None\n"
    code += "from my_library.commands.launcher import main; main()"
    done = subprocess.run(
        [sys.executable, "-c", code, "restore"],
        input="Я люблю чай, а они — кофе\n",
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert done.stdout == "Я люблю чай, а они любят кофе\n"


def test_it_is_small():
    files = shipped.folder_of("pretrained:gapping").rglob("*")
    assert sum(each.stat().st_size for each in files) < 15e6


def test_a_womans_name_that_does_not_decline_gets_no_masculine_verb(tagger):
    record = tagger.predict("Надаль выиграл в трёх сетах, а Наоми Осака — в двух.")
    offered = [*record["changes"], *(each["suggestion"] for each in record["left_alone"])]
    assert [each["words"] for each in offered] == ["выиграла"]
