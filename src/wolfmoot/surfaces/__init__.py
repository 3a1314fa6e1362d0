"""Internal. One package per platform: its events in, its markup out, no game knowledge."""
