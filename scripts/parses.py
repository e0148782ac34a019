"""A trained parser's beams for a corpus of many databases."""

import json
from pathlib import Path

import torch
from allennlp.common.util import import_module_and_submodules, lazy_groups_of
from allennlp.data import Batch
from allennlp.models.archival import load_archive


def open_run(run):
    import_module_and_submodules("my_library")
    # An archive forgets its `today`, from which the corpus's queries count "last month".
    settings = json.loads(Path(run, "config.json").read_bytes())["model"]["language_settings"]
    archive = load_archive(run, overrides={"today": settings["today"]})
    return archive.model.eval(), archive.validation_dataset_reader


@torch.no_grad()
def parsed_instances(model, reader, path, searches_only=False):
    """Each question's parse, or only its beam, and its metadata. No change of subject is read."""
    instances = (e for e in reader.read(path) if e["metadata"]["tokens"] != ["AFRESH"])
    for group in lazy_groups_of(instances, 16):
        batch = Batch(group)
        batch.index_instances(model.vocab)
        tensors = batch.as_tensor_dict()
        source, metadata = model.encode(**tensors), tensors["metadata"]
        if searches_only:
            pointing = model.language.pointing
            insisting = [{**each, "asked": pointing.insisting(each["asked"])} for each in metadata]
            found = model.decoding.search(model.steps(source), insisting)
        else:
            found = model.decoding.parse(lambda source=source: model.steps(source), metadata)
        yield from zip(found, metadata, strict=True)


def source_of(metadata):
    name = Path(metadata["language"].source.engine.name)
    if not metadata["gold"]:
        return "unanswerable"
    source = (
        "bird"
        if name.name.startswith("bird_")
        else "written"
        if name.parent.name == "databases"
        else "spider"
    )
    return f"{source}_follow_ups" if "‖" in metadata["question"] else source
