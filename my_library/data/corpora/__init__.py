"""Named corpora, such as `geoquery:train`, and the benchmarks that are made of them."""

from my_library.data.corpora._named import cache_folder, describe
from my_library.data.corpora._named import uses_sample as uses_sample
from my_library.data.sources import locate, select_rows

__all__ = ["cache_folder", "describe", "locate", "select_rows"]
