"""Takes the secrets out of a database's address, so that no log, config or message can show them.

The whole address is remembered, and the driver's own parser reads that.
"""

import json
import re
from urllib.parse import quote, unquote

_SCHEME = r"(?:postgres(?:ql)?|mysql|mariadb|sc)(?:\+\w+)?://"
_IN_TEXT = re.compile(
    rf"""(?P<json>"{_SCHEME}(?:[^"\\\n]|\\.)*")|\b{_SCHEME}(?:[^\s"'\\]|'(?=\S*@))*"""
)
# As for libpq, the user's part ends at an @ that comes before any /. People also leave an @ or a /
# of a password unescaped, so it runs on to the last @ that isn't among the parameters.
_USER = re.compile(
    r"""(?P<user>[^:/?]*) : (?!\d+(?:,[^/@]*)?/[^@]*[?;])
    (?P<password>[^@]*(?:@(?:(?![?;]\w+=)[^@])*(?=@))*) @""",
    re.X,
)
_SECRET = re.compile(r"(?i)password|passwd|secret|token|^scram_|^authorization$")
_whole: dict[str, str] = {}


def _escaped(secret: str) -> str:
    """A driver would quote a secret that it found malformed."""
    return quote(unquote(secret, errors="surrogateescape"), safe="", errors="surrogateescape")


def _shown(address: str) -> str:
    scheme, _, rest = address.partition("://")
    shown = whole = f"{scheme.partition('+')[0]}://"
    if (login := _USER.match(rest)) and not rest.startswith("["):
        shown += f"{login['user']}@"
        whole += f"{login['user'].replace('@', '%40')}:{_escaped(login['password'])}@"
        rest = rest[login.end() :]
    start, gap = ";;" if scheme == "sc" else "?&"
    place, _, parameters = rest.partition(start)
    kept, secrets = [], []
    for parameter in filter(None, parameters.split(gap)):
        name, _, value = parameter.partition("=")
        if _SECRET.search(unquote(name)):
            secrets.append(f"{name}={_escaped(value)}")
        else:
            kept.append(parameter)
    shown += place + (start + gap.join(kept) if kept else "")
    if login or secrets:
        _whole[shown] = whole + place + (start + gap.join(kept + secrets) if parameters else "")
    return shown


def _shown_in_text(match: re.Match[str]) -> str:
    if not match["json"]:
        return _shown(match[0])
    try:
        return json.dumps(_shown(json.loads(match[0])))
    except ValueError:
        return f'"{_shown(match[0][1:-1])}"'


def without_passwords(text: str) -> str:
    """`text` is an address, an option with one, or any text such as JSON or a message."""
    if alone := re.fullmatch(rf"(--[\w-]+=)?({_SCHEME}.*)", text):
        return (alone[1] or "") + _shown(alone[2])
    return _IN_TEXT.sub(_shown_in_text, text)


def with_passwords(address: str) -> str:
    """The way back, in the process that took them out."""
    return _whole.get(address, address)
