"""Dropout that draws a quarter as many random numbers, which is most of its cost on a CPU."""

import torch
from torch import Tensor, nn

from my_library.modules.replacing import replace_layers

_LEVELS = 2**16


def dropout(inputs: Tensor, rate: float) -> Tensor:
    """On a CPU the rate is rounded to a multiple of 1/65536."""
    if not (0 < rate < 0.99 and inputs.is_cpu):
        return nn.functional.dropout(inputs, rate)
    dropped = round(rate * _LEVELS)
    bits = torch.empty((inputs.numel() + 3) // 4, dtype=torch.int64).random_(-(2**63), None)
    draws = bits.view(torch.int16)[: inputs.numel()].view(inputs.shape)
    # A mask of booleans would take torch's slow path for mixed types.
    kept = torch.ge(draws, dropped - _LEVELS // 2, out=draws).to(inputs.dtype)
    return (inputs * kept).mul_(_LEVELS / (_LEVELS - dropped))


class _CheapDropout(nn.Dropout):
    def forward(self, input: Tensor) -> Tensor:
        return dropout(input, self.p) if self.training else input


def use_cheap_dropout(model: nn.Module) -> None:
    replace_layers(model, (nn.Dropout,), lambda layer: _CheapDropout(layer.p))
