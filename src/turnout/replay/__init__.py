"""Batch routing of logged conversations, with the decisions that a live Dialog would make."""
