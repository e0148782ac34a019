from allennlp.modules import Seq2SeqEncoder
from torch import Tensor, nn

from my_library.modules._attention import Attention


@Seq2SeqEncoder.register("residual_self_attention")
class ResidualSelfAttention(Seq2SeqEncoder):
    """
    The Transformer's attention sublayer alone: multi-head self-attention, a residual connection
    and layer normalisation. Its heads need not add up to its width.

    Registered as a `Seq2SeqEncoder` with name "residual_self_attention".

    # Parameters

    input_dim : `int`
    num_heads : `int`
    head_dim : `int`
        The size of each head's keys and values.
    dropout : `float`, optional (default = `0.0`)
    """

    def __init__(self, input_dim: int, num_heads: int, head_dim: int, dropout: float = 0.0) -> None:
        super().__init__()
        self._dim = input_dim
        self.attention = Attention(input_dim, num_heads, head_dim)
        self.dropout = nn.Dropout(dropout)
        self.norm = nn.LayerNorm(input_dim)

    def get_input_dim(self) -> int:
        return self._dim

    def get_output_dim(self) -> int:
        return self._dim

    def is_bidirectional(self) -> bool:
        # Every position sees both sides, and "compose" only joins encoders that agree on this.
        return True

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        attended = self.attention(inputs, self.attention.project(inputs), mask[:, None, None])
        return self.norm(inputs + self.dropout(attended))
