"""The networks in PyTorch: encoders, gates, heads and loss.

Shapes: B conversations, S messages per conversation, T tokens per message, R routes.
"""
