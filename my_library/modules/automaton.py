"""Limits the paths of a lattice to those that an automaton accepts."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from my_library.modules.lattice import FORBIDDEN, Lattice


class Automaton(nn.Module):
    """States that each emit one tag. Several states may emit the same one."""

    tags: Tensor
    transitions: Tensor
    start: Tensor

    def __init__(
        self, tags: Sequence[int], transitions: Sequence[tuple[int, int]], initial: Sequence[int]
    ) -> None:
        super().__init__()
        penalties = torch.full((len(tags), len(tags)), FORBIDDEN)
        penalties[tuple(zip(*transitions, strict=True))] = 0
        self.register_buffer("tags", torch.tensor(tags), persistent=False)
        self.register_buffer("transitions", penalties, persistent=False)
        self.register_buffer("start", self._allow(initial), persistent=False)

    def _allow(self, states: Sequence[int]) -> Tensor:
        penalties = torch.full(self.tags.shape, FORBIDDEN, device=self.tags.device)
        penalties[list(states)] = 0
        return penalties

    def restrict(self, lattice: Lattice, final: Sequence[int]) -> Lattice:
        """Turns a lattice over tags into one over states, whose paths end in `final`."""
        return Lattice(
            lattice.emissions[:, :, self.tags],
            lattice.mask,
            lattice.transitions[self.tags][:, self.tags] + self.transitions,
            lattice.start[self.tags] + self.start,
            lattice.end[self.tags] + self._allow(final),
        )

    @torch.no_grad()
    def accepts(self, tags: Tensor, mask: Tensor, final: Sequence[int]) -> Tensor:
        """Whether each of a batch of tag sequences has a path that ends in `final`."""
        emissions = (tags[:, :, None] != self.tags) * FORBIDDEN  # (batch, length, states)
        lattice = Lattice(emissions, mask, self.transitions, self.start, self._allow(final))
        return lattice.log_totals().amax(1) > FORBIDDEN / 2
