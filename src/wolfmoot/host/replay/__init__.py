"""What a browser is shown of a finished game. `shelf` serves it, from its `record`."""
