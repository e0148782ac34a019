"""Low-rank adapters, which train an encoder while its own weights stay as they are."""

import functools

import torch
from torch import Tensor, nn

from my_library.modules.replacing import replace_layers


class AdaptedLinear(nn.Linear):
    """Shares the weights of `layer`, and adds a product of two thin matrices that starts at 0."""

    def __init__(self, layer: nn.Linear, rank: int) -> None:
        super().__init__(layer.in_features, layer.out_features, device="meta")
        self.weight, self.bias = layer.weight, layer.bias
        bound = layer.in_features**-0.5
        self.adapter_down = nn.Parameter(
            torch.empty(rank, self.in_features).uniform_(-bound, bound)
        )
        self.adapter_up = nn.Parameter(torch.zeros(self.out_features, rank))

    def forward(self, input: Tensor) -> Tensor:
        return super().forward(input) + input @ self.adapter_down.T @ self.adapter_up.T


def add_adapters(module: nn.Module, rank: int) -> None:
    """To each of its linear layers. Nothing else in it trains."""
    module.requires_grad_(False)
    replace_layers(module, (nn.Linear,), functools.partial(AdaptedLinear, rank=rank))
