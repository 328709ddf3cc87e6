"""Modules that are used only in the exported ONNX graph."""
