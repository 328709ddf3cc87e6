"""Writing a trained network to a model directory."""
