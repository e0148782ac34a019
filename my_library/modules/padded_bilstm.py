from typing import Optional

import torch
from allennlp.modules import Seq2SeqEncoder
from allennlp.modules.seq2seq_encoders import LstmSeq2SeqEncoder
from torch import Tensor


@Seq2SeqEncoder.register("padded_bilstm")
class PaddedBiLstm(LstmSeq2SeqEncoder):
    """
    One bidirectional layer with the weights and the output of the stock "lstm". That one packs its
    batches, which keeps torch from using oneDNN on a CPU. This one runs each direction with the
    padding last. Under autocast it is the stock one, as it is on a GPU, where it keeps to float32.

    Registered as a `Seq2SeqEncoder` with name "padded_bilstm".

    # Parameters

    input_size : `int`
    hidden_size : `int`
        For each direction.
    """

    def __init__(self, input_size: int, hidden_size: int) -> None:
        super().__init__(input_size, hidden_size, bidirectional=True)

    def forward(
        self, inputs: Tensor, mask: Optional[Tensor], hidden_state: Optional[Tensor] = None
    ) -> Tensor:
        if not inputs.is_cpu:
            # Autocast would run cuDNN's LSTM in float16, whose gradients need a scaled loss.
            with torch.autocast(inputs.device.type, enabled=False):
                return super().forward(inputs.float(), mask, hidden_state)
        if torch.is_autocast_enabled("cpu") or mask is None or hidden_state is not None:
            return super().forward(inputs, mask, hidden_state)
        # Reverses each text and leaves its padding last, so it is its own inverse.
        reversal = (mask.sum(1, keepdim=True) - 1 - torch.arange(mask.size(1))) % mask.size(1)
        rows = torch.arange(len(mask))[:, None]
        onwards = self._run(inputs, 0)
        backwards = self._run(inputs[rows, reversal], 1)[rows, reversal]
        return torch.cat([onwards, backwards], 2) * mask[:, :, None]

    def _run(self, inputs: Tensor, direction: int) -> Tensor:
        start = inputs.new_zeros(1, len(inputs), self._module.hidden_size)
        return torch.lstm(
            inputs,
            (start, start),
            self._module.all_weights[direction],
            has_biases=True,
            num_layers=1,
            dropout=0.0,
            train=self.training,
            bidirectional=False,
            batch_first=True,
        )[0]
