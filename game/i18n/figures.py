"""Small figures in words, which many screens give."""

from game.i18n.message import ngettext, number, per_cent, pgettext


def done_of(done: int, whole: int) -> str:
    return pgettext("progress", "{done} of {whole}", done=number(done), whole=number(whole))


def stars_of_three(count: int) -> str:
    return ngettext("{count} star of 3.", "{count} stars of 3.", count)


NOTHING = "—"


def clock_text(seconds: float) -> str:
    """Write a time as a clock shows it.

    >>> clock_text(72.9), clock_text(3723)
    ('1:12', '1:02:03')
    """
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"


def percent(rate: float | None) -> str:
    """Write a rate from 0 to 1 as a percentage."""
    if rate is None:
        return NOTHING
    # Rounding must not claim that every game was won, or that none was.
    return per_cent(round(100 * (min(max(rate, 0.01), 0.99) if 0 < rate < 1 else rate)))
