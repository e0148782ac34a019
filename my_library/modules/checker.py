from typing import Any

import torch
from torch import Tensor, nn


class CheckerNetwork(nn.Module):
    """A BERT that reads a question and a reading as one text, with traits for each piece.

    It is given the pieces as the parser's frozen encoder embeds them, so it needs no table of its
    own. `mapping` takes those embeddings as near as can be to the ones that it was pretrained on.
    """

    def __init__(self, bert: Any, table: Tensor, traits: int) -> None:
        super().__init__()
        dim, own = bert.config.hidden_size, bert.get_input_embeddings().weight.detach()
        self.mapping, self.traits = (
            nn.Linear(table.size(1), dim),
            nn.Linear(traits, dim, bias=False),
        )
        fitted = torch.linalg.lstsq(nn.functional.pad(table, (0, 1), value=1), own).solution
        self.mapping.weight.data, self.mapping.bias.data = fitted[:-1].T.contiguous(), fitted[-1]
        self.mapping.requires_grad_(False)
        nn.init.normal_(self.traits.weight, std=0.005)
        bert.set_input_embeddings(None)
        bert.pooler, bert.config._attn_implementation = None, "eager"
        self.bert, self.unaccounted = bert, nn.Linear(dim, 1)
        self.agrees = nn.Sequential(nn.Linear(3 * dim, dim // 2), nn.ReLU(), nn.Linear(dim // 2, 1))

    def forward(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        """The log-odds that the two agree, and for each piece that nothing accounts for it."""
        mask = inputs["mask"][:, :, None]
        hidden = self.bert(
            inputs_embeds=self.mapping(inputs["embedded"]) + self.traits(inputs["traits"]),
            attention_mask=torch.where(inputs["mask"], 0.0, -1e4)[:, None, None],
            token_type_ids=inputs["sides"],
        ).last_hidden_state  # (batch, pieces, dim)
        mean = (hidden * mask).sum(1) / mask.sum(1)
        highest = torch.where(mask, hidden, -1e4).amax(1)
        return {
            "agrees": self.agrees(torch.cat([hidden[:, 0], mean, highest], 1))[:, 0],
            "unaccounted": self.unaccounted(hidden)[:, :, 0],
        }
