"""Quicker linear layers for prediction on a CPU. Their weights, and so archives, are unchanged."""

import warnings
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from torch import Tensor, nn

_PRECISIONS = ("float32", "bfloat16", "int8")
# Below this many multiplications, setting oneDNN up costs more than it saves.
_MIN_ONEDNN_WORK = 2**22
_HAS_ONEDNN = torch.backends.mkldnn.is_available() and hasattr(
    torch.ops.mkldnn, "_linear_pointwise"
)
# Without VNNI, x86 sums pairs of products in 16 bits, and inputs must give up a bit.
_INT8_SUMS_OVERFLOW = not torch.cpu._is_vnni_supported()


def _largest(rows: Tensor) -> Tensor:
    return rows.abs().amax(-1, keepdim=True).clamp(min=1e-8)


class _QuickLinear(nn.Linear):
    _precision = "float32"
    _converted: tuple[int, Any] = (-1, None)  # the weight's version, and its other form

    def forward(self, input: Tensor) -> Tensor:
        plain = not input.is_cpu or torch.is_autocast_enabled("cpu") or input.dtype != torch.float32
        if plain or (
            torch.is_grad_enabled() and (self.weight.requires_grad or input.requires_grad)
        ):
            return super().forward(input)
        if self._precision != "float32" and not self.training:
            return self._in_lower_precision(input)
        if _HAS_ONEDNN and input.numel() * self.out_features >= _MIN_ONEDNN_WORK:
            # torch's default is MKL, which leaves half of an AMD processor's vector width unused.
            return torch.ops.mkldnn._linear_pointwise(input, self.weight, self.bias, "none", [], "")
        return super().forward(input)

    def _in_lower_precision(self, input: Tensor) -> Tensor:
        if self._converted[0] != self.weight._version:
            self._converted = (self.weight._version, self._convert())
        if self._precision == "int8":
            # torch takes one scale for the whole input, so one large token would blur all others.
            scales = _largest(input)
            outputs = torch.ops.quantized.linear_dynamic(
                input / scales, self._converted[1], _INT8_SUMS_OVERFLOW
            ).mul_(scales)
            return outputs if self.bias is None else outputs.add_(self.bias)
        return nn.functional.linear(input.bfloat16(), *self._converted[1]).float()

    def _convert(self) -> Any:
        if self._precision == "bfloat16":
            return self.weight.bfloat16(), None if self.bias is None else self.bias.bfloat16()
        scales = _largest(self.weight)[:, 0] / 127
        zeros = torch.zeros_like(scales, dtype=torch.long)
        with warnings.catch_warnings(action="ignore"):
            weight = torch.quantize_per_channel(self.weight, scales, zeros, 0, torch.qint8)
        return torch.ops.quantized.linear_prepack(weight, None)


def use_quick_linear_layers(model: nn.Module, precision: str = "float32") -> None:
    if precision not in _PRECISIONS:
        raise ConfigurationError(
            f"precision must be one of {', '.join(_PRECISIONS)}, not {precision!r}"
        )
    for module in model.modules():
        if type(module) in (nn.Linear, _QuickLinear):
            module.__class__ = _QuickLinear
            vars(module)["_precision"] = precision
