"""Keeps games fair and moving when processes stop, start or share a database."""
