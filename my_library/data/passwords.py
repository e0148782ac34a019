"""Takes the password out of a database's address, so that no log, config or message can show it."""

import re
from typing import Optional
from urllib.parse import unquote

_ADDRESS = re.compile(r"""\bpostgres(?:ql)?(?:\+\w+)?://(?:[^\s"'\\]|'(?=\S*@))*""")
# A password may hold an @ or a / that should have been escaped.
_BEFORE_HOST = re.compile(r"(?P<kept>://[^:/@]*):(?!\d+/[^@]*\?)(?P<password>.*)(?=@)")
_AS_PARAMETER = re.compile(r"(?P<kept>[?&])password=(?P<password>[^&]*)&?")
_passwords: dict[str, str] = {}


def _without_password(match: re.Match[str]) -> str:
    address, password = re.sub(r"\+\w+(?=://)", "", match[0], count=1), None
    for pattern in (_AS_PARAMETER, _BEFORE_HOST):
        if found := pattern.search(address):
            password = unquote(found["password"])
            address = (address[: found.start()] + found["kept"] + address[found.end() :]).rstrip(
                "?&"
            )
    if password is not None:
        _passwords[address] = password
    return address


def without_passwords(text: str) -> str:
    """This process remembers each one, for `password_of`."""
    return _ADDRESS.sub(_without_password, text)


def password_of(address: str) -> Optional[str]:
    return _passwords.get(address)
