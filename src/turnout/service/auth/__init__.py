"""The API key and console sessions."""
