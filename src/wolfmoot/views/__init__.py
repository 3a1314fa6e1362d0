"""Internal. What a browser is shown: a live table, a replay, a profile."""
