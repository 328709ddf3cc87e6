"""Training data: conversations, encoded messages and batches."""
