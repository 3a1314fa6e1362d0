"""What a browser is shown of a live table. `watch` follows one, and `viewer` keeps its secrets."""
