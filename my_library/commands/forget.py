"""Remove the values, converted sheets and questions that the cache folder keeps of your data."""

import argparse

from my_library.data import caches


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(args: argparse.Namespace) -> None:
    print("\n".join(f"Removed {each}" for each in caches.empty()) or "Nothing was kept.")
