"""Puts a model's graphs, tokenizer, vocabulary and assets in a folder."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
import torch
from allennlp.data import Batch
from allennlp.data.token_indexers import SingleIdTokenIndexer
from torch import Tensor

from my_library.components.piece_indexer import PieceIdsIndexer
from my_library.data.assets import ASSETS_FOLDER, read_manifest, without_paths, write_manifest
from my_library.errors import UserError
from my_library.gapping.components.model import GappingTagger
from my_library.gapping.components.reader import AgrrReader
from my_library.modules.tracing import write_graph
from my_library.modules.transformer_decoder import Source
from my_library.parsing.components.graph_reader import GraphPairsReader
from my_library.parsing.components.model import SemanticParser
from my_library.parsing.components.reader import PairsReader
from my_library.runtime import folders
from my_library.runtime.writing import _decoder
from my_library.runtime.writing._stand_ins import use_stand_ins

# Of unequal lengths, so that tracing sees padding.
_EXAMPLES = ("one two , three four five six seven ?", "eight nine ten")


def _index(indexer: Any, vocab: Any) -> dict[str, Any]:
    """How the runtime finds a token's id. With no `ids`, it is the piece's own."""
    if type(indexer) is PieceIdsIndexer:
        return {"ids": None}
    is_plain = (
        type(indexer) is SingleIdTokenIndexer
        and indexer.namespace is not None
        and indexer._feature_name in ("text", "ent_type_")
        and not (indexer._start_tokens or indexer._end_tokens or indexer._token_min_padding_length)
    )
    if not is_plain:
        raise UserError(
            f"only plain piece_ids and single_id indexers export, not {type(indexer).__name__}"
        )
    ids = dict(vocab.get_token_to_index_vocabulary(indexer.namespace))
    return {
        "ids": ids,
        "unknown": ids.get(vocab._oov_token),
        "of_marks": indexer._feature_name == "ent_type_",
        "default": indexer._default_value,
        "lowercase": indexer.lowercase_tokens,
    }


class _Export:
    def __init__(self, model: Any, reader: Any, folder: Path, int8: bool) -> None:
        self.model, self.reader, self.folder, self.int8 = model, reader, folder, int8
        self.is_parser = isinstance(model, SemanticParser)
        embedder = model.source_embedder if self.is_parser else model.text_field_embedder
        self.embedders = dict(sorted(embedder._token_embedders.items()))
        self.indexers = [_index(reader.token_indexers[n], model.vocab) for n in self.embedders]
        if sum(each["ids"] is None for each in self.indexers) > 1:
            raise UserError("a model with two pretrained encoders can't be exported")
        instances = list(map(reader.text_to_instance, _EXAMPLES))
        for instance in instances:
            reader.apply_token_indexers(instance)
        batch = Batch(instances)
        batch.index_instances(model.vocab)
        self.batch = batch.as_tensor_dict()
        lengths = torch.tensor([len(each[reader.text_field]) for each in instances])
        self.inputs = {"mask": torch.arange(int(lengths.max())) < lengths[:, None]}
        self.max_length = None

    def write_embedder(self) -> None:
        for number, (name, embedder) in enumerate(self.embedders.items()):
            tensors = self.batch[self.reader.text_field][name]
            self.inputs[f"tokens_{number}"] = tensors.get("tokens")
            if "token_ids" in tensors:
                self.inputs[f"tokens_{number}"] = self._write_pretrained(embedder, tensors)

    def _write_pretrained(self, embedder: Any, tensors: dict[str, Tensor]) -> Tensor:
        encoder = getattr(embedder, "transformer", None) or embedder.transformer_model
        mix = getattr(embedder, "scalar_mix", None) or getattr(embedder, "_scalar_mix", None)
        self.max_length = getattr(embedder, "_max_length", None) or (
            encoder.config.max_position_embeddings - 2
        )
        takes_bias = encoder.config._attn_implementation != "eager"
        if takes_bias:
            encoder.config._attn_implementation = "eager"

        def run(inputs: dict[str, Tensor]) -> dict[str, Tensor]:
            # The library's own mask would be traced for this batch alone.
            bias = torch.where(inputs["mask"], 0.0, -1e30)[:, None, None]
            output = encoder(
                input_ids=inputs["ids"],
                attention_mask=bias if takes_bias else inputs["mask"].long(),
                token_type_ids=torch.zeros_like(inputs["ids"]),
                output_hidden_states=mix is not None,
            )
            return {"vectors": mix(output.hidden_states[1:]) if mix else output.last_hidden_state}

        inputs = {"ids": tensors["token_ids"], "mask": tensors["mask"]}
        return write_graph(self.folder / folders.EMBEDDER, embedder, run, inputs, self.int8)[
            "vectors"
        ]

    def _embedded(self, inputs: dict[str, Tensor]) -> Tensor:
        parts = [
            embedder(inputs[f"tokens_{number}"]) if index["ids"] else inputs[f"tokens_{number}"]
            for number, (embedder, index) in enumerate(
                zip(self.embedders.values(), self.indexers, strict=True)
            )
        ]
        return torch.cat(parts, 2)

    def _encoded(self, inputs: dict[str, Tensor]) -> Tensor:
        return self.model.encode_vectors(self._embedded(inputs), inputs["mask"])

    def write_tagger(self) -> dict[str, Any]:
        model = self.model

        def run(inputs: dict[str, Tensor]) -> dict[str, Tensor]:
            embedded = self._embedded(inputs)
            lattice, gap_logits = model.scores_of_vectors(
                embedded, inputs["mask"], inputs["word_starts"]
            )
            return {
                "emissions": lattice.emissions,
                "labelled": lattice.mask,
                "gap_logits": gap_logits,
            }

        inputs = self.inputs | {"word_starts": self.batch["word_starts"]}
        write_graph(self.folder / folders.ENCODER, model, run, inputs, int8=False)
        crf = model.crf.transitions, model.crf.start_transitions, model.crf.end_transitions
        return {
            "task": folders.GAPPING,
            "settings": model.tagging.settings._asdict(),
            "crf": [each.tolist() for each in crf],
        }

    def write_parser(self) -> dict[str, Any]:
        model, reader, settings = self.model, self.reader, self.model.decoding.settings

        def run(inputs: dict[str, Tensor]) -> dict[str, Tensor]:
            vectors = self._encoded(inputs)
            copying = inputs["source_copy_ids"], inputs["copy_positions"]
            source = Source(vectors, inputs["mask"], *copying)
            return _decoder.remember(model.decoder, source, settings.start_id)

        copying = {"source_copy_ids": self.batch["copy_ids"]}
        inputs = self.inputs | copying | {"copy_positions": self.batch["copy_positions"]}
        source = write_graph(self.folder / folders.ENCODER, model, run, inputs, int8=False)
        step = _decoder.Step(model.decoder, settings.max_steps)
        write_graph(
            self.folder / folders.DECODER, step, step, step.example(source | copying), self.int8
        )
        takes = [name for name, flag in model.language.flags.items() if flag.at_prediction]
        languages = [
            (reader.language.name, reader.language_settings),
            (model.language.name, model.language_settings),
        ]
        return {
            "task": folders.PARSING,
            "settings": settings._asdict(),
            "languages": [(name, kept | dict.fromkeys(takes)) for name, kept in languages],
            "in_pieces": reader.in_pieces,
            "start_id": settings.start_id,
            "target_tokens": model.decoding.tokens,
        }


class _PointingExport(_Export):
    def __init__(self, model: Any, reader: Any, folder: Path, int8: bool) -> None:
        self.model, self.reader, self.folder, self.int8 = model, reader, folder, int8
        self.is_parser, self.indexers, self.max_length = True, [], reader.encoder.max_length
        batch = Batch(map(reader.text_to_instance, _EXAMPLES))
        batch.index_instances(model.vocab)
        self.batch = batch.as_tensor_dict()
        self.inputs = self.batch["graph"]

    def write_embedder(self) -> None:
        """The table of embeddings stays apart, since words are also compared by it alone."""
        encoder = self.reader.encoder
        np.save(self.folder / folders.EMBEDDINGS, encoder.table)
        write_graph(
            self.folder / folders.EMBEDDER,
            encoder,
            lambda inputs: {"vectors": encoder(inputs["embedded"])},
            {"embedded": torch.tensor(encoder.table[np.arange(10).reshape(2, 5)])},
            self.int8,
        )

    def _encoded(self, inputs: dict[str, Tensor]) -> Tensor:
        return self.model.graph_encoder(inputs)


def require_exportable(model: Any, reader: Any) -> None:
    kinds = ((SemanticParser, PairsReader), (GappingTagger, AgrrReader))
    if not any(isinstance(model, m) and isinstance(reader, r) for m, r in kinds):
        raise UserError("only a semantic parser or a gapping model can be exported")


@torch.no_grad()
def write_folder(model: Any, reader: Any, run: Path, folder: Path, precision: str) -> None:
    """`run` holds the model's assets. The model is of no use afterwards."""
    folder.mkdir()
    if (run / ASSETS_FOLDER).exists():
        unneeded = shutil.ignore_patterns(
            "encoders", "frozen", "tokenizers", "values.json", "*.partial"
        )
        shutil.copytree(run / ASSETS_FOLDER, folder / ASSETS_FOLDER, ignore=unneeded)
        write_manifest(folder, without_paths(read_manifest(run), run))
        if isinstance(model, SemanticParser) and model.decoding.rater:
            model.decoding.rater.save(str(folder))  # an earlier format's had values in it
    splitter = reader.splitter
    if splitter.tokenizer is not None:
        splitter.tokenizer.save(str(folder / folders.TOKENIZER), pretty=False)
    use_stand_ins(model)
    kind = _PointingExport if isinstance(reader, GraphPairsReader) else _Export
    export = kind(model.eval(), reader, folder, precision == "int8")
    try:
        export.write_embedder()
        fields = export.write_parser() if export.is_parser else export.write_tagger()
    except RuntimeError as error:
        cause = str(error).strip().partition("\n")[0]
        raise UserError(f"a part of this model has no ONNX form: {cause}") from error
    shared = {
        "precision": precision,
        "about": model.about,
        "markers": splitter.tokenizer and splitter.markers,
        "max_length": export.max_length,
        "indexers": export.indexers,
    }
    folders.write_manifest(folder, without_paths(shared | fields, run))
