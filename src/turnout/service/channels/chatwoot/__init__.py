"""The Chatwoot channel: as its agent bot, or in shadow mode."""
