"""The files and tools that people have: HTML, FB2, Word, git, tokens and spaCy."""

import json
import subprocess
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import my_library
import my_library.spacy_component
from my_library.errors import InputError
from my_library.gapping.documents.docx import WordFile
from my_library.gapping.documents.edits import Edit, edits_for
from my_library.gapping.documents.markup import Markup

GAP, RESTORED = "Я люблю чай, а они — кофе.", "Я люблю чай, а они любят кофе."
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


@pytest.fixture
def restore(allennlp, gapping_run):
    return lambda *arguments: allennlp("restore", "--model", gapping_run, *arguments)


@pytest.fixture(scope="module")
def tagger(gapping_run):
    return my_library.load(gapping_run)


def test_html_keeps_its_markup(restore, tmp_path):
    source = (
        f'<!DOCTYPE html>\r\n<h1 title="{GAP}">Глава</h1><script>"<p>{GAP}"</script><!-- {GAP} -->'
        "<p>Я люблю чай<sup>1</sup>, а <b>они</b>&nbsp;&mdash;\r\n<i>кофе</i>.<p>Tom &amp; Jerry"
    )
    (path := tmp_path / "page.txt").write_bytes(source.encode())
    assert restore(path).out == source.replace("&mdash;", "любят")


def test_an_entity_in_plain_text_is_its_dash(tagger):
    assert tagger.predict(GAP.replace(" —", "&nbsp;&mdash;"))["restored"] == RESTORED


@pytest.mark.parametrize("encoding", ["utf-8", "windows-1251"])
def test_fb2_stays_a_book(restore, tmp_path, encoding):
    def book(declared, text):
        return (
            f'<?xml version="1.0" encoding="{declared}"?><FictionBook><body><title><p>{text}</p>'
            f'</title><p>{text}<a type="note">[1]</a></p></body><binary>QUJD</binary></FictionBook>'
        )

    (path := tmp_path / "book.fb2").write_text(book(encoding, GAP), encoding)
    restore(path, "--output-file", tmp_path / "new.fb2")
    assert (tmp_path / "new.fb2").read_text("utf-8") == book("utf-8", RESTORED)


def test_words_are_text_in_markup_and_a_shared_noun_goes_before_its_remnant():
    markup = Markup("<p>а, <b>газа</b> — на 5</p>")
    start = markup.text.index("газа")
    change = {"start": start, "end": start + 7, "text": "<x> газа упал ", "words": "<x> … упал"}
    assert (
        markup.edited(edits_for(markup.text, change)) == "<p>а, &lt;x&gt; <b>газа</b> упал на 5</p>"
    )


@pytest.mark.parametrize("name", ["./a.txt", "{}/a.txt", "sub/../a.txt", "a.html"])
def test_git_applies_the_patch_of_any_path(restore, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    Path("sub").mkdir()
    (path := Path(name.format(tmp_path))).write_text(f"<p>\n\n{GAP}\n", "utf-8")
    restore(name.format(tmp_path), "--output-format=diff", "--output-file=a.diff")
    subprocess.run(["git", "apply", "a.diff"], check=True)
    assert path.read_text("utf-8") == f"<p>\n\n{RESTORED}\n"
    assert "line 3: «любят»" in Path("a.diff").read_text("utf-8")


def test_a_patch_of_a_file_elsewhere_says_where_to_apply_it(restore, tmp_path):
    (path := tmp_path / "a.txt").write_text(GAP, "utf-8")
    done = restore(path, "--output-format=diff")
    assert f"apply this patch in {tmp_path}" in done.err
    subprocess.run(["git", "apply"], input=done.out.encode(), cwd=tmp_path, check=True)
    assert path.read_text("utf-8") == RESTORED


def word_file(path, body):
    document = (
        f'<w:document xmlns:w="{W[1:-1]}" xmlns:x="urn:x"><w:body>{body}</w:body></w:document>'
    )
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("word/document.xml", document)
        archive.writestr("word/media/picture.png", b"picture")
    return path


def run(text, bold=False):
    style = "<w:rPr><w:b/></w:rPr>" if bold else ""
    return f'<w:r>{style}<w:t xml:space="preserve">{text}</w:t></w:r>'


def views(path):
    """Its tree, and its text with our changes accepted and with them rejected."""
    root = ElementTree.fromstring(zipfile.ZipFile(path).read("word/document.xml"))
    ours = [e for e in root.iter(f"{W}ins") if e.get(f"{W}author") == "my_library"]
    added = {node for each in ours for node in each.iter()}
    texts = [e for e in root.iter() if e.tag in (f"{W}t", f"{W}delText")]
    accepted = "".join(e.text or "" for e in texts if e.tag == f"{W}t")
    return root, accepted, "".join(e.text or "" for e in texts if e not in added)


def test_a_word_document_gets_tracked_changes(restore, tmp_path):
    body = f"<w:p>{run('Глава')}</w:p><w:p>{run('Я люблю чай, а о')}{run('ни — кофе.', True)}</w:p>"
    source, target = word_file(tmp_path / "a.docx", body), tmp_path / "b.docx"
    assert restore(source).out.strip() == f"Глава\n\n{RESTORED}"
    assert not restore(source, "--output-file", target).status
    root, *texts = views(target)
    assert texts == [f"Глава{RESTORED}", f"Глава{GAP}"]
    assert root.find(f".//{W}ins/{W}r/{W}rPr/{W}b") is not None
    assert root.findtext(f".//{W}del/{W}r/{W}delText") == "—"
    with zipfile.ZipFile(target) as archive:
        assert archive.read("word/media/picture.png") == b"picture"
        assert b'xmlns:x="urn:x"' in archive.read("word/document.xml")


@given(cuts=st.sets(st.integers(1, 11)), ends=st.lists(st.integers(1, 12), min_size=4, max_size=4))
def test_tracked_changes_hold_however_word_cut_its_runs(tmp_path_factory, cuts, ends):
    text, bounds, (a, b, c, d) = "abcdefghijkl", [0, *sorted(cuts), 12], sorted(ends)
    runs = [run(text[start:end]) for start, end in zip(bounds, bounds[1:], strict=False)]
    body = (
        f'<w:p><w:ins w:id="1" w:author="Ann">{"".join(runs[:2])}</w:ins>{"".join(runs[2:])}</w:p>'
    )
    path = word_file(tmp_path_factory.getbasetemp() / "runs.docx", body)
    # A paragraph's text starts after a line break.
    edits = [Edit(a + 1, b + 1, "X"), Edit(c + 1, d + 1, "Y")][: 2 if b < c else 1]
    path.write_bytes(WordFile(path).edited(edits))
    root, accepted, rejected = views(path)
    rest = f"{text[b:c]}Y{text[d:]}" if b < c else text[b:]
    assert (accepted, rejected) == (f"{text[:a]}X{rest}", text)
    ids = [each.get(f"{W}id") for each in root.iter() if each.get(f"{W}id")]
    assert root.find(f".//{W}ins//{W}ins") is None and len(set(ids)) == len(ids)


def test_what_cannot_be_a_word_document_is_refused(restore, tmp_path):
    (path := tmp_path / "a.docx").write_text(GAP, "utf-8")
    assert "a.docx: not a Word document" in restore(path).status
    assert "only a .docx" in restore(tmp_path / "a.txt", "--output-file", path).status
    assert "overwrite the input" in restore(path, "--output-file", path).status


def test_tokens_in_and_their_indices_out(tagger, allennlp, gapping_run, tmp_path):
    tokens = ["Я", "люблю", "чай", ",", "а", "они", "—", "кофе", "."]
    record = tagger.predict_json({"tokens": tokens})
    assert (record["text"], record["restored"]) == (GAP, RESTORED)
    found = {k: tokens[e["token_start"] : e["token_end"]] for k, (e,) in record["spans"].items()}
    assert (found["cV"], found["R2"], found["V"]) == (["люблю"], ["кофе"], [])
    (change,) = record["changes"]
    assert (change["token_start"], change["token_end"]) == (6, 7)
    (path := tmp_path / "in.jsonl").write_text(json.dumps({"tokens": tokens, "text": GAP}))
    assert allennlp("predict", gapping_run, path).records()[0]["spans"] == record["spans"]
    with pytest.raises(InputError, match="token 1, 'пью', is not next"):
        tagger.predict_json({"tokens": ["Я", "пью"], "text": GAP})


def test_a_gap_that_is_left_alone_has_its_best_words(gapping_run):
    strict = my_library.load(gapping_run, min_confidence=1)
    text = f"Дождь кончился, и мы вышли во двор. {GAP}"
    plain, record = strict.predict_document(text)["sentences"]
    assert plain["changes"] == plain["left_alone"] == record["changes"] == []
    start, end, words = map(record["left_alone"][0]["suggestion"].get, ("start", "end", "text"))
    assert (text[:start] + words + text[end:]).endswith(RESTORED)


def test_spacy_gets_the_spans_and_changes(gapping_run):
    nlp = spacy.blank("ru")
    nlp.add_pipe("gapping", config={"model": str(gapping_run)})
    doc = nlp(f"Дождь кончился, и мы вышли во двор. {GAP}")
    spans = {each.label_: each.text for each in doc.spans["gapping"]}
    assert spans == {"cV": "люблю", "cR1": "Я", "cR2": "чай", "V": "", "R1": "они", "R2": "кофе"}
    (change,) = doc._.changes
    assert doc[change["token_start"] : change["token_end"]].text == "—"
    assert doc._.restored.endswith(RESTORED) and doc._.left_alone == []
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())._.changes[0]["words"] == "любят"
