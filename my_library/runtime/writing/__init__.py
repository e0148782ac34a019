"""Writes a trained model as a folder that the runtime can run."""
