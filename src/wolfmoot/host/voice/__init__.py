"""Brings the mutes in voice channels to what the tables want, and leaves nobody muted."""
