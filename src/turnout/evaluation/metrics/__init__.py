"""Metrics computed from labels and predictions."""
