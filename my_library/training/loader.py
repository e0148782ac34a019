from typing import Any

from allennlp.data import DataLoader, DatasetReader
from allennlp.data.data_loaders import MultiProcessDataLoader
from allennlp.data.samplers import BucketBatchSampler


@DataLoader.register("by_length")
class ByLengthDataLoader(MultiProcessDataLoader):
    """
    Batches instances from the shortest to the longest, for evaluation with little padding. Unlike
    a loader with a batch sampler, it works with `allennlp evaluate --batch-size`.

    Registered as a `DataLoader` with name "by_length".

    # Parameters

    batch_size : `int`
    sorting_key : `str`
        The field whose length counts.
    """

    def __init__(
        self, reader: DatasetReader, data_path: Any, batch_size: int, sorting_key: str
    ) -> None:
        sampler = BucketBatchSampler(batch_size, [sorting_key], shuffle=False)
        super().__init__(reader, data_path, batch_sampler=sampler)
