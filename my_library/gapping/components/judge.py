from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Optional

import torch
from allennlp.common import FromParams
from torch import Tensor, nn

from my_library.data.assets import ASSETS_FOLDER, keep
from my_library.gapping.annotation import Sentence
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.corpora.tricky import read_tricky
from my_library.gapping.restoration.judging import masked_model
from my_library.gapping.restoration.judging.judge import FOLDER, Judge
from my_library.gapping.restoration.judging.learning import learn
from my_library.gapping.restoration.judging.lessons import lessons_from
from my_library.gapping.restoration.judging.masked_model import MaskedModel, Pieces
from my_library.gapping.restoration.judging.word_classes import classes_of
from my_library.modules.pretrained import load_masked_model


def pieces_of(tokenizer: Any) -> Pieces:
    vocabulary = tokenizer.get_vocab()
    needed = {piece for text, piece in vocabulary.items() if masked_model.NEEDED.fullmatch(text)}
    kept = sorted(needed.union(tokenizer.all_special_ids))
    classes = defaultdict(list)
    for place, text in enumerate(tokenizer.convert_ids_to_tokens(kept)):
        word = text.removeprefix("▁")
        if (names := list(classes_of(word))) and tokenizer.tokenize(word) == [text]:
            for name in names:
                classes[name].append(place)
    markers = (getattr(tokenizer, f"{name}_token_id") for name in ("cls", "sep", "mask", "unk"))
    return Pieces(kept, *markers, classes=dict(classes))  # type: ignore[call-arg, misc]


@torch.no_grad()
def _write_model(model: Any, kept: Sequence[int], path: Path) -> None:
    from my_library.modules.tracing import write_graph  # ONNX is slow to import

    # The special pieces keep their ids, by which RoBERTa counts positions.
    model.set_input_embeddings(
        nn.Embedding.from_pretrained(model.get_input_embeddings().weight[kept])
    )
    output = model.get_output_embeddings()
    output.weight, output.bias = nn.Parameter(output.weight[kept]), nn.Parameter(output.bias[kept])
    encoder = model.base_model
    (head,) = (each for each in model.children() if each is not encoder)

    def run(inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        # The library's own mask and types would be traced for one text alone.
        zeros = torch.zeros_like(inputs["ids"])
        vectors = encoder(
            inputs["ids"], attention_mask=zeros[:, None, None].float(), token_type_ids=zeros
        ).last_hidden_state
        return {"log_probabilities": head(vectors[0, inputs["places"]]).log_softmax(-1)}

    example = {"ids": torch.arange(5, 12)[None], "places": torch.tensor([2, 3])}
    write_graph(path, model, run, example, int8=False)


def keep_masked_model(model_name: str, folder: str) -> MaskedModel:
    """Writes it among that folder's assets."""
    tokenizer, model = load_masked_model(model_name)
    pieces, path = pieces_of(tokenizer), Path(folder, ASSETS_FOLDER, FOLDER)

    def write(partial: Path) -> None:
        partial.mkdir()
        tokenizer.backend_tokenizer.save(str(partial / masked_model.TOKENIZER), pretty=False)
        _write_model(model, pieces.kept, partial / masked_model.GRAPH)

    keep(path, write)
    return MaskedModel(masked_model.own_network(path, pieces), pieces)


class JudgeTraining(FromParams):
    """
    Makes a gapping model's judge, which chooses the words for each gap and gives the restored
    sentence its confidence. A masked language model is kept with it, and isn't changed.

    # Parameters

    model_name : `str`
        A BERT or RoBERTa that knows Russian and has its masked-word head.
    treebanks : `List[str]`, optional
        Corpus names or CoNLL-U files, of whose clauses it makes true and false gaps.
    tricky : `List[str]`, optional
        Sentences with their right restorations, such as `tricky:fit`.
    samples : `int`, optional (default = `200`)
        How many gaps of each kind it takes from the training data and from the treebanks.
    threshold : `float`, optional (default = `0.6`)
        The confidence below which a gap is left alone.
    """

    def __init__(
        self,
        model_name: str,
        treebanks: Optional[list[str]] = None,
        tricky: Optional[list[str]] = None,
        samples: int = 200,
        threshold: float = 0.6,
    ) -> None:
        self._model_name, self._samples, self._threshold = model_name, samples, threshold
        self._treebanks, self._tricky = treebanks or [], tricky or []

    def train(self, sentences: Sequence[Sentence], folder: str) -> Judge:
        trees = [tree for name in self._treebanks for tree in read_treebank(name)]
        tricky = [each for name in self._tricky for each in read_tricky(name)]
        masked = keep_masked_model(self._model_name, folder)
        lessons = lessons_from(sentences, trees, tricky, self._samples)
        judge = Judge(learn(lessons, masked), masked, self._threshold)
        judge.save(folder)
        return judge
