"""What a lock screen may show of a private message."""

from wolfmoot.languages import catalogue


def harmless_previews(language):
    """The fixed words, and the day or night that everyone knows it to be."""
    words = catalogue(language)
    fixed = {words.text(key) for key in ("preview-private", "greeting", "phase-over")}
    times = ("preview-night", "preview-day")
    return fixed | {words.text(key, {"day": day}) for key in times for day in range(1, 30)}
