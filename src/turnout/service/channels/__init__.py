"""The protocols through which customer messages reach the bots."""
