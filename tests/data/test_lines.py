import pytest

from my_library.data.lines import read_lines
from my_library.errors import InputError, UserError

TEXT = "первая\u2028строка\nsecond\x85line"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings_give_the_same_lines(tmp_path, encoding, newline):
    path = tmp_path / "text"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert [line.text for line in read_lines(path)] == TEXT.split("\n")


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("plain\nёлка №5", "cp1251"),
        ("Один любит чай", "koi8-r"),
        ("Which shops are in Zürich?", "cp1252"),
        ("Où est la gare de Besançon ?", "latin-1"),
        ("x,y\nAl,€5", "cp1252"),
        ("question\nVoilà, who lives in Cádiz?", "cp1252"),
        ("name,price\nAl,£5\nBo,£7", "cp1252"),
        ("name,city\nAl,Málaga\nBo,Århus", "cp1252"),
        ("北京有哪些商店", "gbk"),
        ("Ποια καταστήματα", "cp1253"),
    ],
)
def test_a_common_encoding_is_recognised(tmp_path, text, encoding):
    (tmp_path / "text").write_bytes(text.encode(encoding))
    assert [line.text for line in read_lines(tmp_path / "text")] == text.split("\n")


def test_damaged_utf8_is_not_reread_as_a_legacy_encoding(tmp_path):
    path = tmp_path / "text"
    path.write_bytes("ёлка\n".encode() + "ёлка".encode()[:-1])
    with pytest.raises(InputError, match="line 2: not UTF-8"):
        list(read_lines(path))


def test_a_tolerant_reader_goes_on_past_lines_that_it_cannot_read(tmp_path):
    path = tmp_path / "text"
    path.write_bytes(b"x" * 100_000 + b"\n" + b"x" * 350_000 + b"\na\0\nlast")
    lines = list(read_lines(path, tolerant=True))
    assert [bool(line.fault) for line in lines] == [False, True, True, False]
    assert "limit of 100,000" in lines[1].fault and lines[3][1:3] == (4, "last")


def test_no_guess_overrules_an_encoding_that_is_named(tmp_path):
    path = tmp_path / "text"
    path.write_bytes("Ã©".encode("cp1252"))
    assert [line.text for line in read_lines(path)] == ["é"]
    assert [line.text for line in read_lines(path, encoding="cp1252")] == ["Ã©"]
    path.write_bytes("one\ncafé".encode("cp1252"))
    with pytest.raises(InputError, match="text, line 2: not UTF-8.*--encoding"):
        list(read_lines(path, encoding="utf-8"))
    with pytest.raises(UserError, match="no encoding is named base64"):
        list(read_lines(path, encoding="base64"))
