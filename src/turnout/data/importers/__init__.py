"""One module per source system. Each converts an export to conversations."""
