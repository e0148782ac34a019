import json
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from psycopg.conninfo import conninfo_to_dict

from my_library.data.passwords import with_passwords, without_passwords


@pytest.mark.parametrize(
    ("address", "shown", "secrets"),
    [
        ("postgres://me:a@b/c@host:5/db", "postgres://me@host:5/db", {"password": "a@b/c"}),
        ("postgresql+psycopg://me:p%20w@h/db", "postgresql://me@h/db", {"password": "p w"}),
        ('postgresql://me:é "1%z?a=@h/db', "postgresql://me@h/db", {"password": 'é "1%z?a='}),
        ("postgresql://me:12/x@h/db", "postgresql://me@h/db", {"password": "12/x"}),
        (
            "postgresql://u:pw@h/db?application_name=me@work",
            "postgresql://u@h/db?application_name=me@work",
            {"password": "pw"},
        ),
        (
            "postgresql://h:5,i:6/db?pass%77ord=x&user=me@work&sslpassword=y",
            "postgresql://h:5,i:6/db?user=me@work",
            {"password": "x", "sslpassword": "y"},
        ),
        ("postgresql://me@h:6/db?user=a@b", "postgresql://me@h:6/db?user=a@b", {}),
        ("postgresql://[::1]:6/db?user=a@b", "postgresql://[::1]:6/db?user=a@b", {}),
    ],
)
def test_only_the_secrets_are_taken_out(address, shown, secrets):
    assert without_passwords(address) == shown
    assert conninfo_to_dict(with_passwords(shown)) == conninfo_to_dict(shown) | secrets
    assert without_passwords(f"--database={address}") == f"--database={shown}"
    assert json.loads(without_passwords(json.dumps({"a": address}))) == {"a": shown}


@settings(derandomize=True, max_examples=200)
@given(*[st.text("a1:/?&=@%; é'\"", min_size=1, max_size=6)] * 3)
def test_any_address_that_libpq_reads_means_the_same(user, password, name):
    address = (
        f"postgresql://{quote(user, '')}:{quote(password, ':?&=;')}@h:5/db"
        f"?application_name={quote(name, '@:/?;')}&sslpassword={quote(password, '@:/?')}"
    )
    fields, shown = conninfo_to_dict(address), without_passwords(address)
    assert conninfo_to_dict(with_passwords(shown)) == fields
    assert conninfo_to_dict(shown) == {k: v for k, v in fields.items() if "password" not in k}


def test_other_servers_and_messages():
    assert without_passwords("sc://h:15002/shop;token=a/b;use_ssl=true") == (
        "sc://h:15002/shop;use_ssl=true"
    )
    assert without_passwords("no mysql://me:w@rd@h/shop here") == "no mysql://me@h/shop here"
