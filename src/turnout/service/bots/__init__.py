"""Turn processing, which the gateway, Chatwoot and the playground share."""
