"""Reports and exports computed from stored conversations."""
