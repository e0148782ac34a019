"""What tells whether a whole change is right, once the tagger and the judge have had their say.

The product of their chances counts some doubts twice, and takes two good wordings for rivals.
"""

import math
from collections.abc import Mapping

from my_library.common.calibration import logit

_PRODUCT = "the product"
# With these weights, the confidence is that product.
VERDICT_PRIOR = {_PRODUCT: 1.0}
_LEAST_CHANCE, _SUREST_GAP = 1e-3, 7


def verdict_signs(
    product: float, chances: Mapping[str, float], probability: float, has_dash: bool, gaps: int
) -> dict[str, float]:
    """`chances` are some of the product's factors, and `probability` is the tagger's, of a gap."""
    return {
        _PRODUCT: logit(product, limit=12),
        "always": 1.0,
        "odds of a gap": logit(probability, limit=_SUREST_GAP) / 2,
        "no dash": not has_dash,
        "several gaps": gaps > 1,
        **{name: math.log(max(chance, _LEAST_CHANCE)) for name, chance in chances.items()},
    }
