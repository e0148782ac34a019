"""The experiments that `allennlp reproduce` runs, and the figures that were published for them."""

from typing import NamedTuple


class Row(NamedTuple):
    name: str
    group: str
    config: str
    published: dict[str, float]
    seed: int = 1
    same_as: str = ""  # the row whose run this is

    @property
    def task(self) -> str:
        return "agrr" if self.name.startswith(("agrr", "crf")) else "geoquery"

    @property
    def result(self) -> str:
        return self.same_as or self.name


def _parser(name: str, group: str, *figures: float, same_as: str = "") -> Row:
    names = ("strict", "jaccard", "strict_jaccard", "execution")
    published = dict(zip(names, figures, strict=False))
    return Row(name, group, f"jsonnet/paper/{name}.jsonnet", published, same_as=same_as)


def _table7(name: str, greedy: tuple[float, ...], beam: tuple[float, ...]) -> Row:
    row = _parser(f"table7_{name}", TABLE7, *beam)
    greedy_figures = {
        f"greedy_{metric}": figure for metric, figure in zip(row.published, greedy, strict=True)
    }
    return row._replace(published=row.published | greedy_figures)


PARSERS, TAGGERS = "Our parsers", "Our gapping model"
TABLE7 = "Table 7: Jaccard over word pieces"
_SHALLOW, _LARGE = "Tables 2 and 6: shallow TSP", "Tables 4 and 5: large TSP and BSP"
_SLIDES = "The gapping slides"
_LATE_ENTRY = {"binary_f1": 0.946, "resolution_f1": 0.859, "full_f1": 0.836}

ROWS = {
    row.name: row
    for row in (
        Row("bsp", PARSERS, "jsonnet/bsp.jsonnet", {}),
        *(Row(f"bsp_seed{seed}", PARSERS, "jsonnet/bsp.jsonnet", {}, seed) for seed in (2, 3)),
        Row("tsp", PARSERS, "jsonnet/tsp.jsonnet", {}),
        Row("agrr", TAGGERS, "jsonnet/agrr.jsonnet", {}),
        _parser("table2_baseline", _SHALLOW, 0.471, 0.950, 0.579),
        _parser("table6_shallow", _SHALLOW, 0.657, 0.977, 0.768, 0.630),
        _parser("table4_none", _LARGE, 0.136, 0.891, 0.225, 0.169),
        _parser("table4_entity", _LARGE, 0.189, 0.902, 0.282, 0.259),
        _parser("table4_nesting", _LARGE, 0.189, 0.900, 0.282, 0.241),
        _parser("table4_concat2", _LARGE, 0.157, 0.892, 0.204, 0.192),
        _parser("table5_tsp_fixed", _LARGE, 0.189, 0.902, 0.282, 0.259, same_as="table4_entity"),
        _parser("table5_tsp_adaptive", _LARGE, 0.086, 0.859, 0.118, 0.144),
        _parser("table5_bsp_adaptive", _LARGE, 0.293, 0.944, 0.457, 0.425),
        *(_parser(f"section54_bsp_{dim}", "Section 5.4: narrow BSP") for dim in (64, 128, 256)),
        _table7("none", (0.471, 0.898, 0.529), (0.475, 0.897, 0.532)),
        # The paper has this row's two strict scores the wrong way round.
        _table7("entity", (0.582, 0.937, 0.675), (0.579, 0.938, 0.682)),
        _table7("nesting", (0.654, 0.945, 0.725), (0.664, 0.947, 0.732)),
        _table7("concat2", (0.657, 0.952, 0.732), (0.661, 0.954, 0.732)),
        Row("agrr_slides", _SLIDES, "jsonnet/paper/agrr_slides.jsonnet", _LATE_ENTRY),
        *(
            Row(f"agrr_no_{part}", _SLIDES, f"jsonnet/paper/agrr_no_{part}.jsonnet", {})
            for part in ("layer_mix", "attention", "crf", "classifier")
        ),
        Row(
            "composed_seq2seq", "The stock parser", "jsonnet/baselines/composed_seq2seq.jsonnet", {}
        ),
        Row("crf_tagger", "The stock tagger", "jsonnet/baselines/crf_tagger.jsonnet", {}),
    )
}
