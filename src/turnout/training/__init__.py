"""Trains a model and writes its directory. `pipeline.train_model` is the entry point."""

from turnout.errors import require_extra

require_extra("train", "torch", "transformers", "accelerate", "onnx", "sklearn", "py3langid")
