"""Trains the checker of pretrained:sql, on what scripts/gather_comparisons.py gathered.

python scripts/train_checker.py runs/comparisons runs/lexicon runs/checker

With --further, it goes on from where that run ended, with more comparisons and a draw of the old.
"""

import argparse
import contextlib
import json
import pickle
import random
import zlib
from pathlib import Path

import torch
import transformers
from allennlp.common.util import lazy_groups_of
from gather_comparisons import UNKNOWN
from sklearn.metrics import roc_auc_score
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy
from tqdm import tqdm

from my_library.common.lexicon import Lexicon
from my_library.common.pieces import PieceSplitter
from my_library.modules.checker import CheckerNetwork
from my_library.modules.frozen_encoder import FrozenEncoder
from my_library.modules.precision import has_bfloat16
from my_library.modules.pretrained import load_tokenizer
from my_library.modules.tracing import write_graph
from my_library.parsing import checking

ENCODER, START = "sentence-transformers/all-MiniLM-L6-v2", "cross-encoder/ms-marco-MiniLM-L6-v2"
QUESTIONS_IN_A_STEP, RATE, NEW_LAYERS_GAIN, LONGEST = 10, 1.5e-4, 20 / 3, 80


def read(path, lexicon):
    """The questions to train on and those held out, as candidates with the right one first."""
    tokenizer, parts = load_tokenizer(ENCODER, None), ([], [])
    markers = tokenizer.cls_token_id, tokenizer.sep_token_id, tokenizer.unk_token_id
    splitter = PieceSplitter(tokenizer.backend_tokenizer, markers)
    with path.open("rb") as file, contextlib.suppress(EOFError):
        while True:
            database, examples = pickle.load(file)
            texts = [(checking.as_text(e, splitter, lexicon), *labels) for e, *labels in examples]
            if texts and max(len(each[0].ids) for each in texts) <= LONGEST:
                parts[zlib.crc32(database.encode()) % 50 == 0].append(texts)
    return parts


def batches(questions, draw):
    ranked = sorted(questions, key=lambda own: max(len(e[0].ids) for e in own) + 2 * draw.random())
    groups = list(lazy_groups_of(ranked, QUESTIONS_IN_A_STEP))
    return draw.sample(groups, len(groups))


def tensors_of(group, table):
    texts, rights, words = zip(*(each for own in group for each in own), strict=True)
    inputs = {name: torch.from_numpy(e) for name, e in checking.as_arrays(texts, table).items()}
    labels = torch.full(inputs["mask"].shape, float(UNKNOWN))
    for row, (text, each) in enumerate(zip(texts, words, strict=True)):
        labels[row, text.starts] = torch.from_numpy(each).float()
    return inputs, torch.tensor(rights), labels


def loss_of(network, group, table):
    inputs, rights, labels = tensors_of(group, table)
    with torch.autocast("cpu", torch.bfloat16, enabled=has_bfloat16(rights.device)):
        output = network(inputs)
    output, is_known = {name: each.float() for name, each in output.items()}, labels != UNKNOWN
    rivals = zip(output["agrees"].split([len(own) for own in group]), group, strict=True)
    of_ranks = sum(-scores.log_softmax(0)[0] for scores, own in rivals if own[0][1]) / len(group)
    of_words = cross_entropy(output["unaccounted"], labels.clamp(min=0), reduction="none")
    of_words = (of_words * is_known).sum() / is_known.sum().clamp(min=1)
    return 1.5 * cross_entropy(output["agrees"], rights) + 0.5 * of_ranks + 2 * of_words


@torch.no_grad()
def scores_of(network, questions, table):
    scores, rights, is_first = [], [], []
    for group in batches(questions, random.Random(0)):
        inputs, own_rights, _ = tensors_of(group, table)
        own = network(inputs)["agrees"]
        scores, rights = scores + own.tolist(), rights + own_rights.tolist()
        rivals = zip(own.split([len(each) for each in group]), group, strict=True)
        is_first += [int(some.argmax()) == 0 for some, each in rivals if each[0][1] and each[1:]]
    area, first = roc_auc_score(rights, scores), sum(is_first) / len(is_first)
    return {"area_under_curve": round(area, 4), "right_one_first": round(first, 4)}


def train(network, steps, held_out, table, folder, rate):
    own = [p for name, p in network.named_parameters() if not name.startswith("bert.")]
    groups = [{"params": network.bert.parameters()}, {"params": own, "lr": NEW_LAYERS_GAIN * rate}]
    optimizer = torch.optim.AdamW(groups, rate, (0.9, 0.98), weight_decay=0.05, fused=True)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, 150, len(steps))
    for step, group in enumerate(tqdm(steps, mininterval=60), 1):
        loss_of(network, group, table).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        if step % 800 == 0 or step == len(steps):
            print(json.dumps({"step": step} | scores_of(network, held_out, table)), flush=True)
            write(network, tensors_of(group, table)[0], folder)


@torch.no_grad()
def write(network, inputs, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for each in folder.iterdir():
        each.unlink()  # onnx would append to a file of weights
    write_graph(folder / checking.GRAPH, network, network, inputs, int8=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("comparisons", type=Path)
    parser.add_argument("lexicon", help="what scripts/train_lexicon.py wrote")
    parser.add_argument("folder", type=Path, help="where the checker goes")
    parser.add_argument("--steps", type=int, default=7000)
    parser.add_argument("--further", nargs=2, type=Path, metavar=("CHECKER", "COMPARISONS"))
    args, draw = parser.parse_args(), random.Random(1)
    questions, held_out = read(args.comparisons, Lexicon.of(args.lexicon))
    if args.further:
        more, held_out_too = read(args.further[1], Lexicon.of(args.lexicon))
        questions, held_out = 2 * more + draw.sample(questions, len(more)), held_out + held_out_too
    print(f"{len(questions):,} questions, and {len(held_out):,} held out", flush=True)
    steps = []
    while len(steps) < args.steps:
        steps += batches(questions, draw)
    torch.manual_seed(1)
    table = FrozenEncoder(ENCODER, None).table
    # It sees each question only once or twice, so it trains without dropout.
    bert, traits = transformers.AutoModel.from_pretrained(START), questions[0][0][0].traits.shape[1]
    network = CheckerNetwork(bert, torch.from_numpy(table), traits).eval()
    if args.further:
        network.load_state_dict(torch.load(args.further[0].with_suffix(".th")))
    rate = RATE / 2 if args.further else RATE
    train(network, steps[: args.steps], held_out, table, args.folder, rate)
    torch.save(network.state_dict(), args.folder.with_suffix(".th"))  # unrounded


if __name__ == "__main__":
    main()
