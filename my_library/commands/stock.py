"""Stock commands that need a little help to work with our trainer, or to say anything."""

import argparse

import torch
from allennlp.commands import Subcommand, build_vocab, find_learning_rate, test_install
from allennlp.common import Params
from allennlp.version import VERSION

from my_library.commands import _outputs
from my_library.errors import UserError

# The "staged" trainer's own arguments. A search for a rate takes plain steps on the originals.
_STAGED_ARGUMENTS = (
    "type",
    "recombination",
    "pretraining_epochs",
    "fine_tuning_epochs",
    "fine_tuning_factor",
    "precision",
    "initial_weights",
    "calibrate",
    "calibration_data_path",
)


@Subcommand.register("find-lr", exist_ok=True)
class _FindLearningRate(find_learning_rate.FindLearningRate):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        subparser.set_defaults(func=_find_learning_rate)
        return subparser


def _find_learning_rate(args: argparse.Namespace) -> None:
    if not 0 < args.start_lr < args.end_lr:
        raise UserError("--start-lr must be above 0 and below --end-lr")
    params = Params.from_file(args.param_path, args.overrides)
    for name in ("validation_data_path", "test_data_path"):
        params.params.pop(name, None)  # the search reads neither, and can't take a null
    trainer = params.params.get("trainer", {})
    for name in _STAGED_ARGUMENTS if trainer.get("type") == "staged" else ():
        trainer.pop(name, None)
    find_learning_rate.find_learning_rate_model(
        params,
        args.serialization_dir,
        start_lr=args.start_lr,
        end_lr=args.end_lr,
        num_batches=args.num_batches,
        linear_steps=args.linear,
        stopping_factor=args.stopping_factor,
        force=args.force,
    )
    print(f"{args.serialization_dir}/lr-losses.png")


@Subcommand.register("build-vocab", exist_ok=True)
class _BuildVocab(build_vocab.BuildVocab):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        subparser.set_defaults(func=_build_vocab)
        return subparser


def _build_vocab(args: argparse.Namespace) -> None:
    _outputs.check(args, Params.from_file(args.param_path, args.overrides).params)
    build_vocab.build_vocab_from_args(args)


@Subcommand.register("test-install", exist_ok=True)
class _TestInstall(test_install.TestInstall):
    def add_subparser(self, parser: argparse._SubParsersAction) -> argparse.ArgumentParser:
        subparser = super().add_subparser(parser)
        subparser.set_defaults(func=_test_install)
        return subparser


def _test_install(args: argparse.Namespace) -> None:
    test_install._run_test(args)
    gpus = torch.cuda.device_count()
    print(f"AllenNLP {VERSION} works with torch {torch.__version__}. GPUs: {gpus}")
