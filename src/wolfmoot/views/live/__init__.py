"""A table in play as each viewer may see it, in the shapes of the WebSocket protocol."""
