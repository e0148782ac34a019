"""Quicker linear layers for prediction on a CPU. Their weights, and so archives, are unchanged.

torch's own means measure worse: its float32 product is MKL's, and autocast converts the weights
again for each batch.
"""

import functools
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from torch import Tensor, nn
from torch.optim.optimizer import register_optimizer_step_post_hook

from my_library.modules.replacing import replace_layers

_PRECISIONS = ("float32", "bfloat16", "int8")
# Below this many multiplications, setting oneDNN up costs more than it saves.
_MIN_ONEDNN_WORK = 2**22
_HAS_ONEDNN = torch.backends.mkldnn.is_available() and hasattr(
    torch.ops.mkldnn, "_linear_pointwise"
)
# MKL leaves half of an AMD processor's AVX-512 width unused. With AVX2, it is the quicker one.
_ONEDNN_IS_QUICKER = _HAS_ONEDNN and torch.backends.cpu.get_cpu_capability() != "AVX2"
# Without VNNI, torch's integer product is a plain loop, many times slower than float32.
_MULTIPLIES_INTEGERS = torch.cpu._is_vnni_supported()

# A fused optimizer changes weights without raising their version, so its steps are counted too.
_optimizer_steps = 0


@register_optimizer_step_post_hook
def _count_step(*_: Any) -> None:
    global _optimizer_steps
    _optimizer_steps += 1


def _as_int8(rows: Tensor) -> tuple[Tensor, Tensor]:
    """Each row has a scale of its own, so that one large token doesn't blur the others."""
    scales = rows.abs().amax(-1, keepdim=True).clamp(min=1e-8) / 127
    return (rows / scales).round_().to(torch.int8 if _MULTIPLIES_INTEGERS else rows.dtype), scales


class QuickLinear(nn.Linear):
    """Shares the weights of `layer`. In training, and when it is traced, it is a plain one."""

    def __init__(self, layer: nn.Linear, precision: str = "float32") -> None:
        super().__init__(layer.in_features, layer.out_features, device="meta")
        self.weight, self.bias = layer.weight, layer.bias
        self.precision = precision
        self._converted: tuple[Any, Any] = (None, None)  # the weights' state, and their other form

    def forward(self, input: Tensor) -> Tensor:
        is_plain = (
            torch.jit.is_tracing()
            or torch.compiler.is_compiling()
            or not input.is_cpu
            or torch.is_autocast_enabled("cpu")
            or input.dtype != torch.float32
            or (torch.is_grad_enabled() and (self.weight.requires_grad or input.requires_grad))
        )
        if is_plain:
            return super().forward(input)
        if self.precision != "float32" and not self.training:
            return self._in_lower_precision(input)
        if _ONEDNN_IS_QUICKER and input.numel() * self.out_features >= _MIN_ONEDNN_WORK:
            return torch.ops.mkldnn._linear_pointwise(input, self.weight, self.bias, "none", [], "")
        return super().forward(input)

    def _in_lower_precision(self, input: Tensor) -> Tensor:
        state = (_optimizer_steps, self.weight._version, self.weight.data_ptr())
        if self._converted[0] != state:
            is_int8 = self.precision == "int8"
            self._converted = (
                state,
                _as_int8(self.weight) if is_int8 else self.weight.bfloat16(),
            )
        if self.precision == "bfloat16":
            bias = None if self.bias is None else self.bias.bfloat16()
            return nn.functional.linear(input.bfloat16(), self._converted[1], bias).float()
        weight, weight_scales = self._converted[1]
        rows, scales = _as_int8(input.reshape(-1, self.in_features))
        multiply = torch._int_mm if _MULTIPLIES_INTEGERS else torch.mm
        outputs = multiply(rows, weight.T).float().mul_(scales).mul_(weight_scales.T)
        return (outputs if self.bias is None else outputs.add_(self.bias)).view(
            *input.shape[:-1], -1
        )


def use_quick_linear_layers(model: nn.Module, precision: str = "float32") -> None:
    if precision not in _PRECISIONS:
        raise ConfigurationError(
            f"precision must be one of {', '.join(_PRECISIONS)}, not {precision!r}"
        )
    replace_layers(
        model, (nn.Linear, QuickLinear), functools.partial(QuickLinear, precision=precision)
    )
