from allennlp.predictors import Predictor

from my_library.inference.sentences import SentenceRecords
from my_library.inference.sentences import annotation_in as annotation_in
from my_library.inference.tagging import Tagging
from my_library.predictors.base import LinePredictor


@Predictor.register("gapping")
class GappingPredictor(SentenceRecords, LinePredictor):
    """
    Finds the gaps in Russian sentences and puts their verbs back. A line of input is a sentence,
    a JSON object with a `text`, or a row in one of the corpus's formats.
    `predict_document` takes running text.

    A result has the `text`, `has_gap`, the `probability` of a gap, the `spans` of each element
    with their text, and the `restored` sentence with the verbs `inserted` in it.
    A gap whose verb is in doubt is listed in `left_alone`, with the reason.
    Its `readings` are the best annotations on the
    assumption that there is a gap, each with its probability under that assumption. Its
    `confidence` is the chance that the whole annotation is right: see `docs/confidence.md`.
    One that the model's first pass ruled out has `skipped`.

    Registered as a `Predictor` with name "gapping".

    # Parameters

    output_format : `str`, optional (default = `"json"`)
        `"json"`, `"tsv"` (the official format) or `"brackets"`. With the last two, results have
        no `restored` or `readings`. `allennlp predict` also writes a document as `"text"`, and a
        treebank as `"conllu"`.
    """

    _text_field = "tokens"

    @property
    def _tagging(self) -> Tagging:  # type: ignore[override]
        return self._model._tagging
