from typing import Any, Optional

from my_library.components.recombination import ByTechnique, Recombination
from my_library.gapping import recombination as gapping
from my_library.gapping.components.reader import AgrrReader
from my_library.gapping.corpora.treebanks import read_treebank
from my_library.gapping.corpora.tricky import read_tricky
from my_library.gapping.formats import read_sentences


@Recombination.register("agrr")
class AgrrRecombination(ByTechnique):
    """
    Recombination for the "agrr" reader.

    Registered as a `Recombination` with name "agrr".

    # Parameters

    techniques : `Dict[str, float]`
        For each technique, its number of samples per training sentence. A technique is `swap`,
        `dash`, `extend`, `restore`, `list`, `define`, `verbless`, `plain`, `graft`, `mirror`,
        `misplace`, `join`, `coordinate`, `extra` or `concat-K`, or several joined by `+`, which
        work in turn.
    fresh : `bool`, optional (default = `True`)
        Whether each epoch gets new samples.
    seed : `int`, optional (default = `0`)
    treebanks : `List[str]`, optional
        Corpus names or CoNLL-U files, for `plain` and `graft`.
    tricky : `List[str]`, optional
        Sentences with their right restorations, such as `tricky:fit`, for `extra`.
    labelled : `List[str]`, optional
        Further files in the corpus's formats, for `extra`.
    """

    _reader_type = AgrrReader

    def __init__(
        self,
        techniques: dict[str, float],
        fresh: bool = True,
        seed: int = 0,
        treebanks: Optional[list[str]] = None,
        tricky: Optional[list[str]] = None,
        labelled: Optional[list[str]] = None,
    ) -> None:
        super().__init__(techniques, fresh, seed)
        self._treebanks = treebanks or []
        self._tricky = tricky or []
        self._labelled = labelled or []

    def _open(self, reader: Any, data_path: str) -> tuple[int, Any]:
        sentences = self._usable(
            reader, read_sentences(data_path, require_labels=True, encoding=reader.encoding)
        )
        trees = [tree for name in self._treebanks for tree in read_treebank(name)]
        extra = [each.labelled for name in self._tricky for each in read_tricky(name)]
        for name in self._labelled:
            extra += read_sentences(name, require_labels=True, encoding=reader.encoding)
        return len(sentences), gapping.Recombiner(sentences, trees, extra)
