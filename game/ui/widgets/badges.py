"""Shows an achievement's badge, what it unlocks, and the news that it has been earned."""

from collections.abc import Sequence

from game.i18n.message import _, joined, labelled, ngettext, sentences
from game.modes.achievements import Achievement
from game.ui.art.badges import paint_badge
from game.ui.art.cards import BACKS
from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, SMALL, THEMES, XS, S
from game.ui.drawing.timing import overshoot
from game.ui.widgets import basics
from game.ui.widgets.arrange import START, column, flow, row, sized
from game.ui.widgets.box import Box, picture, scaled

_BESIDE = 3  # more badges than this go above their names


def badge(look: Look, of: Achievement, size: int, earned: bool = True) -> Box:
    return picture(size, size, paint_badge, of.name, of.family.name, size, earned, look.theme)


def prize(of: Achievement) -> str:
    """Return a sentence that says what an achievement unlocks, or "" if nothing."""
    match of.unlocks:
        case "back", back:
            return _("Unlocks the {name} card back.", name=BACKS[back])
        case "theme", theme:
            return _("Unlocks the {name} theme.", name=THEMES[theme].name)
    return ""


def told(earned: Sequence[Achievement]) -> str:
    """Return the spoken news of these achievements."""
    return sentences(_title(earned), _details(earned))


def announcement(look: Look, earned: Sequence[Achievement], width: int, t: float) -> Box:
    """Show all these new achievements in one panel, so that none has to wait for its turn."""
    margin, few = look.px(S), len(earned) <= _BESIDE
    inner, size = width - 2 * margin, min(look.px(52 if few else 40), look.height // 13)
    grown = max(0.05, overshoot(t))
    badges = [sized(scaled(badge(look, each, size), grown), size, size) for each in earned]
    pictures = flow(badges, inner, look.px(XS))
    room = inner - pictures.width - margin if few else inner
    title = basics.label(look, _title(earned), CAPTION, look.theme.gold, room)
    words = column([title, basics.paragraph(look, _details(earned), room, SMALL)])
    whole = row([pictures, words], margin) if few else column([pictures, words], look.px(XS))
    panel = basics.panel(look, sized(whole, inner, whole.height, START), margin=S)
    return basics.readable(look, panel, told(earned))


def _title(earned: Sequence[Achievement]) -> str:
    if len(earned) == 1:
        return _("New achievement")
    return ngettext("{count} new achievement", "{count} new achievements", len(earned))


def _details(earned: Sequence[Achievement]) -> str:
    titles, prizes = joined(", ", (n.title for n in earned)), [*filter(None, map(prize, earned))]
    if len(prizes) > 1:
        prizes = [_("New looks are waiting in Settings.")]
    if len(earned) == 1:
        titles = labelled(earned[0].title, earned[0].aim)
    return sentences(titles, *prizes)
