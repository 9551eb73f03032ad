"""Small figures in words, which many screens give."""

from game.i18n.message import ngettext, number, pgettext


def done_of(done: int, whole: int) -> str:
    return pgettext("progress", "{done} of {whole}", done=number(done), whole=number(whole))


def stars_of_three(count: int) -> str:
    return ngettext("{count} star of 3.", "{count} stars of 3.", count)
