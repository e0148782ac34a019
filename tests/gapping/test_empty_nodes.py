import subprocess
import sys

import pytest
import udapi

from my_library.data.lines import Line
from my_library.gapping.annotation import Annotation, Span
from my_library.gapping.corpora.parsed import clauses
from my_library.gapping.corpora.treebanks import read_treebank, read_trees
from my_library.gapping.corpora.tricky import parse_tricky
from my_library.gapping.formats import parse_brackets
from my_library.gapping.outputs.empty_nodes import with_empty_nodes
from my_library.gapping.restoration.changes import applied, best_fillings, restoration
from my_library.gapping.words import split_words


def annotated(markup):
    text, spans = parse_brackets(markup)
    return text, Annotation.from_spans(True, spans)


def conllu_of(text, known={}):  # noqa: B006
    rows = [f"# text = {text}"]
    for number, (form, _, end) in enumerate(split_words(text), start=1):
        misc = "SpaceAfter=No" if text[end : end + 1].strip() else "_"
        described, head = known.get(form, "_\t_\t_\t_"), "0\troot" if number == 1 else "1\tdep"
        edge = head.replace("\t", ":")
        rows.append(f"{number}\t{text[end - len(form) : end]}\t{described}\t{head}\t{edge}\t{misc}")
    return "\n".join(rows) + "\n\n"


def with_nodes(content, annotation):
    lines = [Line("a", i, each) for i, each in enumerate(content.splitlines(keepends=True))]
    tree = next(read_trees(lines))
    changes = restoration(tree.text, annotation).changes
    return with_empty_nodes(tree, [each.filling for each in changes])


def test_each_word_of_a_verb_group_becomes_an_empty_node():
    text, annotation = annotated(
        "cR1[Брат cR1] не cV[стал cV] читать cR2[роман cR2], а R1[сёстры R1] — V[] R2[стихи R2]."
    )
    known = {"стал": "стать\tVERB\tV\tGender=Masc|Number=Sing|Tense=Past|Voice=Act"}
    content = with_nodes(conllu_of(text, known), annotation)
    document = udapi.Document()
    document.from_conllu_string(content)
    nodes = next(iter(document.trees)).empty_nodes
    assert [(n.ord, n.form, n.lemma, n.upos, n.misc["CopyOf"]) for n in nodes] == [
        (9.1, "не", "не", "PART", "2"),
        (9.2, "стали", "стать", "VERB", "3"),
        (9.3, "читать", "читать", "VERB", "4"),
    ]
    assert (
        str(nodes[1].feats) == "Aspect=Perf|Mood=Ind|Number=Plur|Tense=Past|VerbForm=Fin|Voice=Act"
    )
    assert with_nodes(content, annotation) == content


def test_a_negation_that_the_first_clause_lacks_is_no_copy():
    text, annotation = annotated(
        "cR1[Брат cR1] cV[спорит cV] cR2[часто cR2], а R1[мы R1] — V[] R2[никогда R2]."
    )
    document = udapi.Document()
    document.from_conllu_string(with_nodes(conllu_of(text), annotation))
    nodes = next(iter(document.trees)).empty_nodes
    assert [(n.ord, n.form, n.upos, n.misc["CopyOf"]) for n in nodes] == [
        (7.1, "не", "PART", ""),
        (7.2, "спорим", "VERB", "2"),
    ]


def test_a_treebank_keeps_all_that_it_had(allennlp, gapping_run, tmp_path):
    good, bad = conllu_of("Я люблю чай, а они — кофе."), "1\tЯ\t_\n\n"
    content = f"\n{good}{bad}# a  note\n{conllu_of('Наш дом — самый старый на улице.')}"
    source, output = tmp_path / "in.conllu", tmp_path / "out"
    source.write_bytes(content.replace("\n", "\r\n").encode())
    done = allennlp(
        "predict", gapping_run, source, "--output-format=conllu", "--output-file", output
    )
    assert done.status == 1 and "in.conllu, line 13: expected CoNLL-U's 10" in done.err
    lines = output.read_bytes().decode().split("\r\n")
    assert lines.pop(9).startswith("7.1\tлюбят\tлюбить\tVERB\t_\tAspect=Imp|Mood=Ind|Number=Plur")
    assert "\n".join(lines) == content
    records = allennlp("predict", gapping_run, source).records()
    assert [each.get("has_gap") for each in records] == [True, None, False]


def parsed(markup, syntax):
    """`syntax` has each word's class, head and relation."""
    text, annotation = parse_tricky(markup).labelled
    rows = [f"# sent_id = {len(markup)}", f"# text = {text}"]
    words = zip(split_words(text), syntax.split(), strict=True)
    for number, ((_, start, end), described) in enumerate(words, start=1):
        kind, head, relation = described.split("/")
        misc = "SpaceAfter=No" if text[end : end + 1].strip() else "_"
        form = text[start:end]
        rows.append(f"{number}\t{form}\t{form}\t{kind}\t_\t_\t{head}\t{relation}\t_\t{misc}")
    return with_nodes("\n".join(rows) + "\n\n", annotation)


GRAPHS = {
    parsed(
        "[Дед] {положил} нож [на стол], а [мы] — [на полку]. = положили нож",
        "NOUN/2/nsubj VERB/0/root NOUN/2/obj ADP/5/case NOUN/2/obl PUNCT/8/punct CCONJ/8/cc "
        "PRON/2/conj PUNCT/11/punct ADP/11/case NOUN/8/orphan PUNCT/2/punct",
    ): "2:nsubj 0:root 2:obj 5:case 2:obl 9.1:punct 9.1:cc 9.1:nsubj 11:punct 2:conj 9.1:obj "
    "11:case 9.1:obl 2:punct",
    parsed(
        "[Он] — [чай], а [она] {пьёт} [сок] = пьёт",
        "PRON/0/root PUNCT/3/punct NOUN/1/orphan PUNCT/7/punct CCONJ/7/cc PRON/7/nsubj "
        "VERB/1/conj NOUN/7/obj",
    ): "2.1:nsubj 3:punct 0:root 2.1:obj 7:punct 7:cc 7:nsubj 2.1:conj 7:obj",
    parsed(
        "[День] {был} [жарким], а [ночь] [тихой] = была",
        "NOUN/3/nsubj AUX/3/cop ADJ/0/root PUNCT/7/punct CCONJ/7/cc NOUN/7/nsubj ADJ/3/conj",
    ): "3:nsubj 3:cop 0:root 7:punct 7:cc 7:nsubj 7:cop 3:conj",
}


@pytest.mark.parametrize(("content", "expected"), GRAPHS.items(), ids=["after", "before", "copula"])
def test_the_enhanced_graph(content, expected):
    assert " ".join(line.split("\t")[8] for line in content.splitlines()[2:-1]) == expected


def test_a_multiword_token_is_read_as_it_is_spelt():
    rows = ["1-2\tНаавто\t_\t_\t_\t_\t_\t_\t_\tSpaceAfter=No\n"]
    rows += [f"{n}\t{form}" + "\t_" * 8 + "\n" for n, form in enumerate(["На", "авто", "!"], 1)]
    (tree,) = read_trees(Line("a", number, row) for number, row in enumerate(rows))
    assert tree.text == "Наавто!" and list(tree.tokens) == [0, 2, 6]


def validate(content, folder):
    (folder / "out.conllu").write_text(content, "utf-8")
    command = [sys.executable, "-m", "udtools.cli", "--lang=ru", "--level=2", folder / "out.conllu"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0 and "PASSED" in done.stdout + done.stderr, done.stderr


def test_the_official_validator_accepts_the_graphs(tmp_path):
    validate("".join(GRAPHS), tmp_path)


def test_it_accepts_a_real_treebank_wherever_the_gaps_are_put(public_data, tmp_path):
    """A tagger's spans needn't fit the tree, so these take any two words for the remnants."""
    written = []
    for number, tree in enumerate(read_treebank("russian:gsd_fit")):
        fillings, starts = [], list(tree.tokens)
        if found := next(clauses(tree), None):
            verb = sum(len(part.text) for part in found[: [p.role for p in found].index("cV")])
            free = [start for start in starts if start != verb]
            at = number % (len(free) - 1)
            places = {
                "cV": verb,
                "cR1": free[0],
                "cR2": free[-1],
                "R1": free[at],
                "R2": free[at + 1],
            }
            roles = [(r, Span(s, s + len(tree.tokens[s]["form"]))) for r, s in places.items()]
            fillings = best_fillings(tree.text, [(Annotation.from_roles(roles), 1)])
        changes = applied(tree.text, fillings, 0).changes
        written.append(with_empty_nodes(tree, [each.filling for each in changes]))
    assert sum("CopyOf" in each for each in written) > 50
    validate("".join(written), tmp_path)
