"""Text handling that is the same in training and serving."""
