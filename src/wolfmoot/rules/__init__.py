"""Internal. The games, pure: time and chance are inputs, and nothing here does I/O."""
