import math
from collections.abc import Iterator, Sequence
from typing import Any, Optional, Union

from allennlp.common.checks import ConfigurationError
from allennlp.data import BatchSampler, Instance
from allennlp.data.samplers import BucketBatchSampler


@BatchSampler.register("downsampling_bucket")
class DownsamplingBucketSampler(BucketBatchSampler):
    """
    A bucket sampler that takes only a share of one class each epoch, going round its examples so
    that all are seen in turn. It spends less of the training time on an easy majority.

    Registered as a `BatchSampler` with name "downsampling_bucket". It also takes the arguments of
    "bucket".

    # Parameters

    label_field : `str`
        The name of a `LabelField`.
    label : `Union[int, str]`
        The class to thin out.
    share : `float`
        How much of that class each epoch has.
    max_length : `int`, optional
        Leaves out the examples that are longer by a sorting key. They set the peak of memory.
    """

    def __init__(
        self,
        label_field: str,
        label: Union[int, str],
        share: float,
        max_length: Optional[int] = None,
        **kwargs: Any,
    ) -> None:
        if not 0 < share <= 1:
            raise ConfigurationError(f"share must be above 0 and at most 1, not {share}")
        super().__init__(**kwargs)
        self._label_field = label_field
        self._label = label
        self._share = share
        self._max_length = max_length or math.inf
        self._epoch = 0

    def _chosen(self, instances: Sequence[Instance]) -> list[int]:
        if any(self._label_field not in instance for instance in instances):
            raise ConfigurationError(f"some training examples have no {self._label_field} label")
        labels = {
            index: instance[self._label_field].label
            for index, instance in enumerate(instances)
            if all(len(instance[key]) <= self._max_length for key in self.sorting_keys or ())
        }
        thinned = [index for index, label in labels.items() if label == self._label]
        count = math.ceil(self._share * len(thinned))
        turn = [thinned[(self._epoch * count + step) % len(thinned)] for step in range(count)]
        return turn + [index for index, label in labels.items() if label != self._label]

    def get_batch_indices(self, instances: Sequence[Instance]) -> Iterator[list[int]]:
        chosen = self._chosen(instances)
        self._epoch += 1
        for batch in super().get_batch_indices([instances[index] for index in chosen]):
            yield [chosen[index] for index in batch]

    def get_num_batches(self, instances: Sequence[Instance]) -> int:
        return super().get_num_batches([instances[index] for index in self._chosen(instances)])
