"""Loading a model directory and running inference with ONNX Runtime."""
