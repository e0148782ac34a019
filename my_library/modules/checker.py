from typing import Any

import torch
from torch import Tensor, nn

from my_library.modules.graph_encoder import GraphEncoder


class CheckerNetwork(nn.Module):
    """Reads one graph of a question's words and a reading's words."""

    def __init__(self, encoder: GraphEncoder) -> None:
        super().__init__()
        dim = encoder.vectors.out_features
        self.encoder, self.unaccounted = encoder, nn.Linear(dim, 1)
        self.agrees = nn.Sequential(nn.Linear(2 * dim, dim), nn.ReLU(), nn.Linear(dim, 1))

    def forward(self, graph: dict[str, Any]) -> dict[str, Tensor]:
        """The log-odds that the two agree, and for each node that nothing accounts for it."""
        hidden, mask = self.encoder(graph), graph["mask"][:, :, None]  # (batch, nodes, dim)
        mean = (hidden * mask).sum(1) / mask.sum(1)
        highest = torch.where(mask, hidden, -1e4).amax(1)
        return {
            "agrees": self.agrees(torch.cat([mean, highest], 1))[:, 0],
            "unaccounted": self.unaccounted(hidden)[:, :, 0],
        }
