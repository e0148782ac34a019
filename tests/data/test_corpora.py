import subprocess
import threading
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from my_library.data import corpora
from my_library.data.corpora import _download, _named
from my_library.errors import UserError
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.formats import read_sentences
from my_library.geoquery.examples import read_examples
from my_library.languages import create_language

CONTENT = b"a stand-in for the corpus\n"


@pytest.fixture
def server(monkeypatch, tmp_path):
    state = SimpleNamespace(body=CONTENT, status=200, paths=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.paths.append(self.path)
            self.send_response(state.status)
            self.end_headers()
            self.wfile.write(state.body)

    blob_id = subprocess.check_output(["git", "hash-object", "--stdin"], input=CONTENT).decode()
    corpus = replace(_named._CORPORA["geoquery:test"], blob_id=blob_id.strip())
    with HTTPServer(("127.0.0.1", 0), Handler) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setitem(_named._CORPORA, "geoquery:test", corpus)
        monkeypatch.setattr(_named, "_SERVER", f"http://127.0.0.1:{http.server_port}")
        monkeypatch.setattr(_download, "_PAUSES", (0, 0))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
        monkeypatch.delenv("MY_LIBRARY_DATA")
        yield state
        http.shutdown()


def test_a_corpus_is_downloaded_once_and_again_if_the_cache_is_damaged(server):
    path = corpora.locate("geoquery:test")
    assert path.read_bytes() == CONTENT
    assert corpora.locate("geoquery:test") == path
    assert len(server.paths) == 1 and server.paths[0].endswith("/geoQueryData/geo880_test280.tsv")
    path.write_bytes(CONTENT[:5])
    assert corpora.locate("geoquery:test").read_bytes() == CONTENT


@pytest.mark.parametrize(
    ("change", "cause"), [({"body": b"?"}, "checksum"), ({"status": 404}, "404")]
)
def test_a_failed_download_keeps_nothing_and_gives_the_ways_out(server, tmp_path, change, cause):
    vars(server).update(change)
    with pytest.raises(UserError, match=f"(?s){cause}.*MY_LIBRARY_DATA=sample"):
        corpora.locate("geoquery:test")
    assert not (tmp_path / "cache").exists()


def test_the_data_folder_comes_first(server, tmp_path, monkeypatch):
    path = tmp_path / "geoquery/geo880_test280.tsv"
    path.parent.mkdir()
    path.write_text("changed")
    monkeypatch.setenv("MY_LIBRARY_DATA", str(tmp_path))
    assert corpora.locate("geoquery:test") == path
    assert corpora.describe("geoquery:test")["source"] == "custom"
    assert server.paths == []


def test_a_misspelt_name_lists_the_names():
    with pytest.raises(UserError, match="geoquery:train_fit"):
        corpora.locate("geoquery:dev")


def test_the_samples_hold_their_test_parts_out():
    assert corpora.describe("agrr:dev")["source"] == "sample"
    for read, training, test in (
        (read_examples, "geoquery:train", "geoquery:test"),
        (read_sentences, "agrr:dev", "agrr:test"),
        (read_sentences, "agrr:train", "agrr:test"),
    ):
        seen = {row[0] for row in read(training)}
        assert len(seen) >= 300
        assert seen.isdisjoint(row[0] for row in read(test))


def test_the_public_parts(public_data):
    assert corpora.describe("geoquery:train")["source"] == "public"
    held_out = read_examples("geoquery:train_held_out")
    assert held_out == read_examples(public_data / "geoquery/geo880_dev100.tsv")
    assert read_examples("geoquery:train_fit") + held_out == read_examples("geoquery:train")
    fit, rest = ({s.text for s in read_sentences(f"agrr:dev_{p}")} for p in ("fit", "held_out"))
    assert (len(fit), len(rest), len(fit | rest)) == (3728, 414, 4142)


def test_the_treebanks_halves_share_no_sentence(public_data):
    whole, fit, held_out = (
        [tree.text for tree in read_treebank(f"russian:gsd{part}")]
        for part in ("", "_fit", "_held_out")
    )
    assert (fit, held_out) == (whole[::2], whole[1::2]) and len(whole) == 579


def test_a_download_is_tried_again_unless_it_was_refused(server):
    for status, tries in ((503, 3), (404, 1)):
        vars(server).update(status=status, paths=[])
        with pytest.raises(UserError, match=str(status)):
            corpora.locate("geoquery:test")
        assert len(server.paths) == tries


def test_the_splits_have_their_sizes_and_no_spaces_in_chinese(public_data):
    funql = create_language("funql")
    parts = [
        funql.files.read_pairs(f"geoquery_funql_zh:tmcd_2_{p}") for p in ("train", "dev", "test")
    ]
    assert list(map(len, parts)) == [440, 110, 330]
    assert sum(" " in each.question for each in parts[0]) < 10  # around numbers


def test_the_sql_corpus_has_the_published_splits(public_data):
    sizes = [
        len(create_language("text").files.read_pairs(f"geoquery_sql:{split}_{part}"))
        for split in ("question", "query")
        for part in ("train", "dev", "test")
    ]
    assert sizes == [549, 49, 279, 536, 159, 182]
