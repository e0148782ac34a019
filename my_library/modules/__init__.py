"""Layers that know tensors and no task."""
