"""The parser's rows. Untrained models with the end symbol barred all write `STEPS` tokens."""

import copy
import tempfile
from functools import partial
from pathlib import Path

import ctranslate2
import torch
import transformers
from allennlp.common.util import END_SYMBOL, START_SYMBOL
from allennlp.data import Instance, Token, Vocabulary
from allennlp.data.fields import TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer

from benchmarks.measuring import (
    TRAINING_PRECISIONS,
    Settings,
    batches,
    build,
    compare,
    epoch_of,
    median_seconds,
    read,
)
from my_library import runtime
from my_library.parsing.components.named_readers import GeoQueryReader
from my_library.runtime.writing.folder import write_folder

BERT = "google-bert/bert-base-uncased"
STEPS = 32  # about the mean length of a gold query
BEAM, LAYERS, HEADS, FEEDFORWARD = 5, 2, 8, 512
TARGETS = "target_tokens"


def _decoder(dim: int) -> dict:
    return {"dim": dim, "num_layers": LAYERS, "num_heads": HEADS, "feedforward_dim": FEEDFORWARD}


def _never_end(output: torch.nn.Linear, vocab: Vocabulary) -> None:
    output.bias.data[vocab.get_token_index(END_SYMBOL, TARGETS)] = -1e4


def _ours(vocab: Vocabulary, dim: int, precision: str = "float32"):
    embedder = {"type": "windowed_transformer", "model_name": BERT}
    config = {
        "type": "semantic_parser",
        "source_embedder": {"token_embedders": {"tokens": embedder}},
        "decoder": _decoder(dim),
        "max_steps": STEPS,
        "precision": precision,
    }
    return build(config, vocab)


def _stock(vocab: Vocabulary, dim: int):
    embedder = {"type": "pretrained_transformer", "model_name": BERT}
    projection = {"input_dim": 768, "num_layers": 1, "hidden_dims": dim, "activations": "linear"}
    config = {
        "type": "composed_seq2seq",
        "source_text_embedder": {"token_embedders": {"tokens": embedder}},
        "encoder": {"type": "pass_through", "input_dim": dim}
        if dim == 768
        else {"type": "feedforward", "feedforward": projection},
        "decoder": {
            "decoder_net": {
                "type": "stacked_self_attention",
                "decoding_dim": dim,
                "target_embedding_dim": dim,
                "feedforward_hidden_dim": FEEDFORWARD,
                "num_layers": LAYERS,
                "num_attention_heads": HEADS,
            },
            "target_embedder": {"embedding_dim": dim, "vocab_namespace": TARGETS},
            "target_namespace": TARGETS,
            "beam_search": {"max_steps": STEPS, "beam_size": BEAM},
        },
    }
    return build(config, vocab)


def _data(settings: Settings, model: str | None) -> tuple[Vocabulary, list, list]:
    reader = GeoQueryReader(pretrained_model=model)
    training = read(reader, "geoquery:train")
    vocab = Vocabulary.from_instances(training)
    vocab.add_token_to_namespace(START_SYMBOL, TARGETS)
    questions = read(reader, "geoquery:test", settings.limit)
    for instance in questions:
        del instance.fields["target_ids"]
    return vocab, training, questions


@torch.no_grad()
def _parse(model, inputs: list[dict]) -> None:
    for batch in inputs:
        model(**batch)


def bert_beam(settings: Settings) -> dict:
    vocab, _, questions = _data(settings, BERT)
    questions = questions[:32]  # the peer takes minutes
    ours = batches(questions, vocab, 32)
    theirs = [{"source_tokens": batch["source_tokens"]} for batch in ours]
    results = {}
    for dim in (768, 256):
        pairs = {name: (_ours(vocab, dim, name), ours) for name in (*TRAINING_PRECISIONS, "int8")}
        for model, _ in pairs.values():
            _never_end(model.decoder.output, vocab)
        pairs["peer"] = _stock(vocab, dim), theirs
        _never_end(pairs["peer"][0]._decoder._output_projection_layer, vocab)
        results[f"decoder_width_{dim}"] = compare(
            settings,
            {name: partial(_parse, model, inputs) for name, (model, inputs) in pairs.items()},
            {
                name: partial(_parse, m, inputs[:1])
                for name, (m, inputs) in pairs.items()
                if name != "peer"
            },
        )
    return {"questions": len(questions), **results}


def _bart(size: int, dim: int):
    config = transformers.BartConfig(
        vocab_size=size,
        d_model=dim,
        activation_function="relu",
        normalize_before=False,  # for CTranslate2
        forced_eos_token_id=None,
        **{f"{side}_layers": LAYERS for side in ("encoder", "decoder")},
        **{f"{side}_attention_heads": HEADS for side in ("encoder", "decoder")},
        **{f"{side}_ffn_dim": FEEDFORWARD for side in ("encoder", "decoder")},
    )
    return transformers.BartForConditionalGeneration(config).eval()


def _to_ctranslate2(bart) -> list[ctranslate2.Translator]:
    """One for each number of threads. On some processors, more of them are far slower."""
    tokens = [
        "<s>",
        "<pad>",
        "</s>",
        "<unk>",
        "<mask>",
        *map(str, range(5, bart.config.vocab_size)),
    ]
    with tempfile.TemporaryDirectory() as folder:
        bart.save_pretrained(folder)
        transformers.BartTokenizer({t: i for i, t in enumerate(tokens)}, []).save_pretrained(folder)
        ctranslate2.converters.TransformersConverter(folder).convert(f"{folder}/converted")
        counts = sorted({1, 2, 4, torch.get_num_threads()})
        return [
            ctranslate2.Translator(f"{folder}/converted", intra_threads=count)
            for count in counts
            if count <= torch.get_num_threads()
        ]


def scratch_beam(settings: Settings, dim: int = 256) -> dict:
    vocab, _, questions = _data(settings, None)
    encoder = {
        "type": "pytorch_transformer",
        "input_dim": dim,
        "num_layers": LAYERS,
        "feedforward_hidden_dim": FEEDFORWARD,
        "num_attention_heads": HEADS,
        "positional_encoding": "sinusoidal",
    }
    embedder = {"token_embedders": {"tokens": {"type": "embedding", "embedding_dim": dim}}}
    config = {"source_embedder": embedder, "encoder": encoder, "decoder": _decoder(dim)}
    ours = build({"type": "semantic_parser", "max_steps": STEPS, **config}, vocab)
    _never_end(ours.decoder.output, vocab)
    size = vocab.get_vocab_size(TARGETS)
    bart = _bart(size, dim)

    def translate(translator: ctranslate2.Translator, sources: list[list[list[str]]]) -> None:
        lengths = {"min_decoding_length": STEPS, "max_decoding_length": STEPS}
        for tokens in sources:
            translator.translate_batch(tokens, beam_size=BEAM, num_hypotheses=BEAM, **lengths)

    def search(exported, inputs: list[list]) -> None:
        for batch in inputs:
            steps = exported.backend.steps(exported.backend.encode(batch))
            exported.decoding.search(steps, [each.metadata for each in batch])

    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "export")
        write_folder(copy.deepcopy(ours), GeoQueryReader(), Path(scratch), folder, "float32")
        exported = runtime.load(folder, threads=torch.get_num_threads())
    translators, results = _to_ctranslate2(bart), {}
    for batch_size, count in ((1, 64), (32, None)):
        inputs = batches(questions[:count], vocab, batch_size)
        words = [
            [exported.backend.prepare(each["question"]) for each in batch["metadata"]]
            for batch in inputs
        ]
        ids = (batch["source_tokens"]["tokens"]["tokens"].tolist() for batch in inputs)
        tokens = [[[str(5 + i % (size - 5)) for i in row if i] for row in rows] for rows in ids]
        trials = {str(i): partial(translate, e, tokens[:8]) for i, e in enumerate(translators)}
        seconds = median_seconds(settings._replace(repeats=3), trials)
        translator = translators[int(min(seconds, key=seconds.__getitem__))]
        contenders = {
            "torch": partial(_parse, ours, inputs),
            "export": partial(search, exported, words),
            "peer": partial(translate, translator, tokens),
        }
        results[f"batch_{batch_size}"] = {
            "questions": len(questions[:count]),
            **compare(settings._replace(repeats=3 * settings.repeats), contenders, {}),
        }
    return results


def training_epoch(settings: Settings, dim: int = 256) -> dict:
    vocab, training, _ = _data(settings, BERT)
    training = sorted(
        training[: settings.limit or 128], key=lambda each: len(each["source_tokens"])
    )
    indexers = {"tokens": SingleIdTokenIndexer(TARGETS)}
    theirs = [
        Instance(
            {
                "source_tokens": each["source_tokens"],
                "target_tokens": TextField(
                    list(map(Token, [START_SYMBOL, *each["target_ids"].tokens])), indexers
                ),
            }
        )
        for each in training
    ]
    epochs = {
        name: epoch_of(_ours(vocab, dim), training, type="staged", precision=name)
        for name in TRAINING_PRECISIONS
    }
    epochs["peer"] = epoch_of(_stock(vocab, dim), theirs)
    return {"examples": len(training), **compare(settings, epochs, {})}
