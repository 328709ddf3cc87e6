"""Outgoing events, delivered at least once through the outbox."""
