"""Runs work in a transaction, saves what it changed, and tells those who wait on it."""
