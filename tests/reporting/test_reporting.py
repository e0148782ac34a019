import json
import re
from pathlib import Path

import pytest
from allennlp.common import Params
from scipy.stats import binom, binomtest

from my_library import load
from my_library.common.confidence_scores import Judged, summarise
from my_library.data.corpora.benchmarks import BENCHMARKS
from my_library.languages import create_language
from my_library.reporting import jobs, results_page, uncertainty
from my_library.reporting.charts import draw
from my_library.reporting.outcomes import Outcome, Outcomes, of_parser
from my_library.reporting.rows import ROWS, Row
from my_library.reporting.runs import as_flags

ROOT = Path(__file__).parents[2]
ENSEMBLE = ROOT / "results/bsp_ensemble"
RESULTS = sorted(set(ROOT.glob("results/*/metrics.json")) - {ENSEMBLE / "metrics.json"})


def hits(values):
    examples = [Outcome("", "", "", {"right": value, "all": 1}, None) for value in values]
    return Outcomes(examples, lambda sums: {"accuracy": sums["right"] / sums["all"]})


def test_intervals_and_p_values_match_the_binomial():
    first, second = hits([1] * 160 + [0] * 40), hits([0] * 12 + [1] * 152 + [0] * 36)
    expected = [count / 200 for count in binom.interval(0.95, 200, 0.8)]
    assert uncertainty.intervals(first)["accuracy"] == pytest.approx(expected, abs=0.006)
    exact = binomtest(4, 16).pvalue  # McNemar's test
    assert uncertainty.p_values(first, second)["accuracy"] == pytest.approx(exact, abs=0.015)
    assert uncertainty.p_values(first, first) == {"accuracy": 1}


def test_losses_are_drawn_on_logarithmic_axes():
    (axes,) = draw("", "", {"loss": [(1, 1), (10, 0.1)]}, logarithmic=True).axes
    assert (axes.get_xscale(), axes.get_yscale()) == ("log", "log")
    assert axes.lines[0].get_xydata().tolist() == [[1, 1], [10, 0.1]]


def test_no_two_dots_look_alike():
    (axes,) = draw("", "", {name: [(0, 0)] for name in ROWS}).axes
    assert len({(line.get_marker(), line.get_color()) for line in axes.lines}) == len(ROWS)


def test_the_page_agrees_with_the_results():
    for path, text in results_page.render(ROOT / "results", ROOT / "docs/results.md").items():
        assert path.read_text() == text, "run `allennlp reproduce bsp` to rewrite it"


def test_the_ensembles_scores_agree_with_its_predictions(public_data, allennlp):
    scores = allennlp("score", "geoquery", "geoquery:test", ENSEMBLE / "predictions.txt").records()
    assert scores == [pytest.approx(json.loads((ENSEMBLE / "metrics.json").read_text()))]


@pytest.mark.parametrize("path", RESULTS, ids=lambda path: path.parent.name)
def test_results_agree_with_their_predictions_and_configs(public_data, allennlp, path):
    recorded, row = json.loads(path.read_text()), ROWS[path.parent.name]
    (predictions,) = path.parent.glob("predictions.*")
    benchmark = row.measured_on
    flags = as_flags(benchmark.settings)
    (scores,) = allennlp("score", benchmark.task, benchmark.test, predictions, *flags).records()
    in_pieces = row.benchmark == "geoquery_table7"
    scores = {k: v for k, v in scores.items() if not (in_pieces and "jaccard" in k)}
    assert scores == pytest.approx({name: recorded[name] for name in scores})
    assert (recorded["config"], recorded["overrides"]) == (row.config, row.overrides)
    assert re.fullmatch("[0-9a-f]{40}", recorded["commit"])
    trainer = Params.from_file(row.config, jobs.overrides_for(row, 1)).as_dict(quiet=True)[
        "trainer"
    ]
    assert recorded["schedule"]["full_epochs"] == trainer["num_epochs"]
    if "confidence" in recorded and "execution" in recorded:
        language = create_language(benchmark.task, benchmark.settings)
        lines = (
            path.with_name(f"{n}.txt").read_text().splitlines()
            for n in ("predictions", "confidences")
        )
        judged = [
            Judged(float(confidence), language.scorer.count(pair.target, query)["execution"])
            for pair, query, confidence in zip(
                language.files.read_pairs(benchmark.test), *lines, strict=True
            )
        ]
        for name in ("calibration_error", "accuracy_surest_80"):
            assert summarise(judged)[name] == pytest.approx(recorded["confidence"][name], abs=1e-4)
    for key in ("optimizer", "recombination"):
        assert recorded["schedule"][key] == trainer.get(key)


def test_every_paper_config_is_a_row():
    configs = {f"jsonnet/{p.parent.name}/{p.name}" for p in ROOT.glob("jsonnet/*/*.jsonnet")}
    assert configs < {row.config for row in ROWS.values()}


def test_a_schedule_is_scaled_in_proportion():
    overrides = jobs.overrides_for(ROWS["table5_tsp_adaptive"], 0.1)
    assert list(overrides.values()) == [5 + 3, 3, 400]


def test_the_sample_corpus_is_no_benchmark(allennlp, tmp_path):
    result = allennlp("reproduce", "tsp", "--results", tmp_path, "--runs", tmp_path)
    assert "no benchmark" in result.status and not list(tmp_path.iterdir())


def test_a_row_is_resumed_recorded_and_then_skipped(
    public_data, allennlp, train, tmp_path, monkeypatch
):
    config = tmp_path / "toy.jsonnet"
    config.write_text(
        "(import 'jsonnet/tsp.jsonnet') + { dim:: 40, layers:: 1, epochs:: 4, grammar:: false,"
        "recombination:: {}, dataset_reader+: { max_instances: 8 }, model+: { max_steps: 3 } }"
    )
    row = Row("toy", str(config), "geoquery")
    monkeypatch.setitem(BENCHMARKS["geoquery"].published, "toy", {"strict": 0.5})
    monkeypatch.setitem(ROWS, "toy", row)
    run = train(config, jobs.overrides_for(row, 0.5), tmp_path / "runs/toy")
    (run / "model.tar.gz").unlink()  # as when it is killed
    first_epoch = (run / "metrics_epoch_0.json").read_text()
    places = (
        "--runs",
        run.parent,
        "--results",
        tmp_path / "results",
        "--page",
        tmp_path / "page.md",
    )
    assert "another config or --scale" in allennlp("reproduce", "toy", *places).err
    assert allennlp("reproduce", "toy", "--scale", 0.5, *places).status == 0
    assert (run / "metrics_epoch_0.json").read_text() == first_epoch
    assert len((tmp_path / "results/toy/predictions.txt").read_text().splitlines()) == 280
    page = (tmp_path / "page.md").read_text()
    assert "**0.000** (0.000–0.000)<br>published 0.500" in page and "**2 of 4**" in page
    assert ">toy *<" in (tmp_path / "images/published.svg").read_text()
    assert "toy is done" in allennlp("reproduce", "toy", *places).err


def test_a_report_groups_errors_and_keeps_text_as_text(allennlp, parser_run, tmp_path):
    data, page = tmp_path / "<i>.tsv", tmp_path / "report.html"
    data.write_text(
        "where is sunport\tanswer(A,(loc(B,A),const(B,cityid(sunport,_))))\n"
        "where is <script> hub\tanswer(A,const(A,stateid('<script>')))\n"
    )
    allennlp("report", parser_run, parser_run, "--data", data, "--output-file", page)
    html = page.read_text()
    assert "<script" not in html and "<i>" not in html and "&lt;script&gt;" in html
    assert html.count("A name is wrong, missing or extra: 1") == 2
    assert re.search(
        ">strict<small>[^<]+</small></th><td>0.500</td><td>0.500</td><td>1.0000<", html
    )
    assert "Wrong answers: 1" in html and "calibration_error<small>The mean" in html
    assert html.count("<svg") == 6


def test_a_users_own_config_is_reproduced_on_their_own_file(allennlp, tmp_path):
    places = ("--runs", tmp_path, "--results", tmp_path / "results", "--page", tmp_path / "page.md")
    options = ("--test-data", "fixtures/geoquery.tsv", "-o", '{"model.max_steps": 30}')
    assert allennlp("reproduce", "fixtures/parser.jsonnet", *options, *places).status == 0
    recorded = json.loads((tmp_path / "results/parser/metrics.json").read_text())
    assert (recorded["config"], recorded["valid"]) == ("fixtures/parser.jsonnet", 1)
    assert recorded["overrides"] == {"model.max_steps": 30}
    page = (tmp_path / "page.md").read_text()
    assert "`parser`" in page and "Not run" not in page
    allennlp("report", tmp_path / "results", "--output-file", tmp_path / "report.html")
    size = len((ROOT / "fixtures/geoquery.tsv").read_text().splitlines())
    wrong = round((1 - recorded["execution"]) * size)
    assert f"Wrong answers: {wrong}<" in (tmp_path / "report.html").read_text()


def test_a_report_takes_recorded_results(allennlp, public_data, tmp_path):
    folders, page = ["results/bsp", "results/agrr"], tmp_path / "report.html"
    assert allennlp("report", *folders, "--output-file", page).status == 0
    parser = json.loads((ROOT / "results/bsp/metrics.json").read_text())
    html = page.read_text()
    assert f"<td>{parser['strict']:.3f}</td>" in html and "A gap is missed" in html
    assert f"Wrong answers: {round((1 - parser['execution']) * 280)}<" in html
    other = allennlp("report", folders[0], "--data", "geoquery:train", "--output-file", page)
    assert "is other data" in other.status


def test_a_report_takes_the_shipped_parser_which_saw_no_shape(
    allennlp, pretrained, clinic, tmp_path
):
    data, page = tmp_path / "pairs.tsv", tmp_path / "report.html"
    data.write_text(
        "How many doctors are there?\tSELECT count(*) FROM doctors\n"
        "How many patients are there?\tSELECT count(*) FROM visits\n"
    )
    options = ("--database", clinic, "--output-file", page)
    assert "--data" in allennlp("report", pretrained, *options).status
    assert allennlp("report", pretrained, "--data", data, *options).status == 0
    assert re.search(">execution<small>[^<]+</small></th><td>0.500<", page.read_text())
    language = load(pretrained, database=clinic).language
    pairs = language.files.read_pairs(data)
    found = of_parser(language, pairs, [each.target for each in pairs], training=pairs)
    assert not [name for name in uncertainty.scores(found) if "shape" in name]


def test_the_readmes_figures_are_those_of_the_results():
    def mean(name, *results):
        found = [json.loads((ROOT / "results" / r / "metrics.json").read_text()) for r in results]
        return sum(each[name] for each in found) / len(found)

    def seeds(row):
        return row, f"{row}_seed2", f"{row}_seed3"

    readme = (ROOT / "README.md").read_text()
    for figures in (
        [mean(name, *seeds("bsp")) for name in ("strict", "execution")],
        *(
            [mean(name, *seeds(row)) for name in ("binary_f1", "resolution_f1", "full_f1")]
            for row in ("agrr", "agrr_plain", "agrr_large")
        ),
        [mean("execution", row) for row in ("sql_question", "sql_query")],
        [
            mean("strict", *(path.name for path in ROOT.glob(f"results/funql_{kind}")))
            for kind in ("standard", "template_?", "tmcd_?", "length")
        ],
    ):
        assert " | ".join(f"{each:.3f}" for each in figures) + " |" in readme
    for name in ("strict_seen_shape", "strict_new_shape"):
        assert f" {mean(name, *seeds('bsp')):.2f} " in readme
