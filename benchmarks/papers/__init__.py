"""The two papers' experiments. docs/papers.md has the commands and the results."""
