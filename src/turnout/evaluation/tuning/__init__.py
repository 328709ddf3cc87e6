"""Threshold fitting and policy search."""
