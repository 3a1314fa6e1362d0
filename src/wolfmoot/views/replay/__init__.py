"""A finished game, step by step, with every secret shown."""
