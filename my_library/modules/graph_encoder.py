from typing import Any

import torch
from allennlp.common import Registrable
from torch import Tensor, nn

_PLACES = 64


class _Layer(nn.Module):
    """Self-attention whose keys and values also depend on each pair (Wang et al. 2020)."""

    def __init__(
        self,
        dim: int,
        heads: int,
        feedforward_dim: int,
        relations: int,
        measures: int,
        dropout: float,
    ) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.LayerNorm(dim) for _ in range(2))
        self.projection, self.output = nn.Linear(dim, 3 * dim), nn.Linear(dim, dim)
        size = relations + measures
        self.pair_keys = nn.Parameter(0.5 * torch.randn(heads, dim // heads, size))
        self.pair_values = nn.Parameter(0.5 * torch.randn(heads, size, dim // heads))
        # From the start, some heads follow the likeness of words and names.
        bias = torch.zeros(heads, 1, size)
        bias[:, 0, relations:] = torch.linspace(0, 2, heads)[:, None]
        self.pair_bias = nn.Parameter(bias)
        self.feedforward = nn.Sequential(
            nn.Linear(dim, feedforward_dim), nn.ReLU(), nn.Linear(feedforward_dim, dim)
        )
        self.dropout = nn.Dropout(dropout)

    def forward(self, hidden: Tensor, pairs: Tensor, padding: Tensor) -> Tensor:
        """`pairs` is (batch, nodes, nodes, features), and `padding` (batch, 1, 1, nodes)."""
        heads, head_dim, _ = self.pair_keys.shape
        projected = self.projection(self.norms[0](hidden))
        projected = projected.reshape(hidden.size(0), hidden.size(1), 3 * heads, head_dim)
        # Each (batch, heads, nodes, head_dim)
        queries, keys, values = projected.transpose(1, 2).split(heads, 1)
        queries = queries * head_dim**-0.5
        wanted = (queries @ self.pair_keys + self.pair_bias).transpose(1, 2)
        scores = queries @ keys.transpose(2, 3) + (wanted @ pairs.transpose(2, 3)).transpose(1, 2)
        weights = (scores + padding).softmax(-1)  # (batch, heads, nodes, nodes)
        seen = (weights.transpose(1, 2) @ pairs).transpose(1, 2)
        attended = (weights @ values + seen @ self.pair_values).transpose(1, 2).flatten(2)
        hidden = hidden + self.dropout(self.output(attended))
        return hidden + self.dropout(self.feedforward(self.norms[1](hidden)))


class GraphEncoder(nn.Module, Registrable):
    """
    Encodes a question's words together with a schema's names, from a frozen encoder's vectors.

    Registered as a `GraphEncoder` with name "default".

    # Parameters

    vector_dim : `int`
        Twice the frozen encoder's width.
    traits : `int`
    relations : `int`
    measures : `int`
        How many the language gives for a node, kinds of pair, and measures of a pair's likeness.
    dim : `int`
    num_layers : `int`
    num_heads : `int`
    feedforward_dim : `int`
    dropout : `float`, optional (default = `0.1`)
    node_dropout : `float`, optional (default = `0.1`)
        How often training hides a name's vectors, so that the model goes by its relations. A
        word's are hidden a third as often.
    """

    default_implementation = "default"

    def __init__(
        self,
        vector_dim: int,
        traits: int,
        relations: int,
        measures: int,
        dim: int,
        num_layers: int,
        num_heads: int,
        feedforward_dim: int,
        dropout: float = 0.1,
        node_dropout: float = 0.1,
    ) -> None:
        super().__init__()
        self.vectors, self.traits = nn.Linear(vector_dim, dim), nn.Linear(traits, dim, bias=False)
        self.places = nn.Embedding(_PLACES, dim)
        nn.init.normal_(self.places.weight, std=0.2)
        nn.init.normal_(self.traits.weight, std=0.3)
        self.layers = nn.ModuleList(
            _Layer(dim, num_heads, feedforward_dim, relations, measures, dropout)
            for _ in range(num_layers)
        )
        self.norm = nn.LayerNorm(dim)
        self.dropout = nn.Dropout(dropout)
        self._relations, self._node_dropout = relations, node_dropout

    def forward(self, graph: dict[str, Any]) -> Tensor:
        # Each half has a length of 1, and so would have tiny elements.
        vectors = self.dropout(graph["vectors"]) * (self.vectors.in_features / 2) ** 0.5
        if self.training:
            rates = torch.where(graph["places"] > 0, self._node_dropout / 3, self._node_dropout)
            vectors = vectors * (torch.rand_like(rates) > rates)[:, :, None]
        hidden = self.vectors(vectors) + self.traits(graph["traits"]) + self.places(graph["places"])
        kinds = torch.eye(self._relations, device=hidden.device)[graph["relations"]]
        pairs = torch.cat([kinds, graph["links"]], 3)
        padding = torch.where(graph["mask"], 0.0, -1e4)[:, None, None]
        for layer in self.layers:
            hidden = layer(hidden, pairs, padding)
        return self.norm(hidden)


GraphEncoder.register("default")(GraphEncoder)
