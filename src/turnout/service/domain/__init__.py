"""The rules for conversations, handoffs and teams, with no HTTP and no SQL."""
