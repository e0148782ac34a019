import pytest

from my_library._files import read_lines
from my_library.errors import InputError

TEXT = "первая\u2028строка\nsecond\x85line"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_endings_give_the_same_lines(tmp_path, encoding, newline):
    path = tmp_path / "text"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert [line.text for line in read_lines(path)] == TEXT.split("\n")


def test_a_legacy_encoding_is_used_only_where_it_is_expected(tmp_path):
    path = tmp_path / "text"
    path.write_bytes("plain\nёлка\n".encode("cp1251"))
    assert [line.text for line in read_lines(path, "cp1251")] == ["plain", "ёлка"]
    with pytest.raises(InputError, match="text, line 2: not UTF-8"):
        list(read_lines(path))


def test_damaged_utf8_is_not_reread_as_a_legacy_encoding(tmp_path):
    path = tmp_path / "text"
    path.write_bytes("ёлка\n".encode() + "ёлка".encode()[:-1])
    with pytest.raises(InputError, match="line 2: not UTF-8"):
        list(read_lines(path, "cp1251"))
