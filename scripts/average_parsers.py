"""Averages a parser's weights with those of an earlier round's last epoch, in a new folder.

python scripts/average_parsers.py runs/third runs/second runs/average
"""

import shutil
import sys
from pathlib import Path

import torch
from parses import open_run

from my_library.parsing.components.copy_field import TARGET_NAMESPACE
from my_library.parsing.components.start import Start


def main(run, earlier, folder):
    model, _ = open_run(shutil.copytree(run, folder))
    own = {name: each.clone() for name, each in model.state_dict().items()}
    (last,) = earlier.glob("model_state_*.th")
    start = Start.of(str(earlier), model.language)._replace(weights=torch.load(last))
    start.give_weights(model, model.vocab.get_token_to_index_vocabulary(TARGET_NAMESPACE))
    mean = {name: (each + own[name]) / 2 for name, each in model.state_dict().items()}
    (folder / "best.th").unlink()  # the loaded model may still map it
    torch.save(mean, folder / "best.th")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
