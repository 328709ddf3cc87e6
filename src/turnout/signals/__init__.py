"""The packaged signal model: a message network on ONNX Runtime, and a context model over its outputs."""
