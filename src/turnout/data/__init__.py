"""Reading, checking and writing conversation files."""
