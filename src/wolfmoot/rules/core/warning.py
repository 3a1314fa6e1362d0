"""When the table is warned that a long public step is about to end."""

# A step's least length, and the time that is left at its warning, in seconds.
_NOTICE = ((2 * 3600, 30 * 60), (15 * 60, 5 * 60), (5 * 60, 60), (2 * 60, 30))


def warning_time(seconds: float, time_scale: float) -> float | None:
    """How long before its end a step of this length is warned of. None for a short one.

    A longer step gets more notice, since its players are further from the table.
    """
    length = round(seconds / time_scale)
    return next((left * time_scale for least, left in _NOTICE if length >= least), None)
