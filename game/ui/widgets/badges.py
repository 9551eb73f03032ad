"""Shows an achievement's badge, what it unlocks, and the news that it has been earned."""

from collections.abc import Sequence

from game.i18n.message import _, joined, labelled, ngettext, sentences
from game.modes.achievement_words import WORDS
from game.modes.achievements import UNLOCKS
from game.ui.art.badges import paint_badge
from game.ui.art.cards import BACKS
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, SMALL, THEMES, XS, S
from game.ui.drawing.timing import overshoot
from game.ui.widgets import basics
from game.ui.widgets.box import START, Box, column, flow, picture, row, scaled, sized

_BESIDE = 3  # more badges than this go above their names


def badge(look: Look, name: str, size: int, earned: bool = True) -> Box:
    return picture(size, size, paint_badge, name, size, earned, look.theme)


def prize(name: str) -> str:
    """Return a sentence that says what an achievement unlocks, or "" if nothing."""
    match UNLOCKS.get(name):
        case "back", back:
            return _("Unlocks the {name} card back.", name=BACKS[back])
        case "theme", theme:
            return _("Unlocks the {name} theme.", name=THEMES[theme].name)
    return ""


def told(names: Sequence[str]) -> str:
    """Return the spoken news of these achievements."""
    return sentences(_title(names), _details(names))


def announcement(look: Look, names: Sequence[str], width: int, t: float) -> Box:
    """Show all these new achievements in one panel, so that none has to wait for its turn."""
    margin, few = look.px(S), len(names) <= _BESIDE
    inner, size = width - 2 * margin, min(look.px(52 if few else 40), look.height // 13)
    grown = max(0.05, overshoot(t))
    badges = [sized(scaled(badge(look, name, size), grown), size, size) for name in names]
    pictures = flow(badges, inner, look.px(XS))
    room = inner - pictures.width - margin if few else inner
    title = basics.label(look, _title(names), CAPTION, look.theme.gold, room)
    words = column([title, basics.paragraph(look, _details(names), room, SMALL)])
    whole = row([pictures, words], margin) if few else column([pictures, words], look.px(XS))
    panel = basics.panel(look, sized(whole, inner, whole.height, START), margin=S)
    return basics.readable(look, panel, told(names))


def _title(names: Sequence[str]) -> str:
    if len(names) == 1:
        return _("New achievement")
    return ngettext("{count} new achievement", "{count} new achievements", len(names))


def _details(names: Sequence[str]) -> str:
    titles, prizes = joined(", ", (WORDS[n][0] for n in names)), [*filter(None, map(prize, names))]
    if len(prizes) > 1:
        prizes = [_("New looks are waiting in Settings.")]
    if len(names) == 1:
        titles = labelled(*WORDS[names[0]])
    return sentences(titles, *prizes)
