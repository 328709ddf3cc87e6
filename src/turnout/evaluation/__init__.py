"""Metrics, threshold tuning and the HTML report."""
