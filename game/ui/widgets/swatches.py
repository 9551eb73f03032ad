"""Shows a table or a card back in miniature, for the settings."""

from game.ui.art.look import Look
from game.ui.art.theme import CAPTION, CLEAR, RADIUS, THEMES, XS, S
from game.ui.widgets import basics
from game.ui.widgets.box import MIDDLE, START, Box, column, faded, over, row, sized


def swatch(
    look: Look, setting: str, value: str, name: str, width: int, chosen: bool, locked: bool
) -> Box:
    theme, margin = look.theme, look.px(S - 2)
    inner = width - 2 * margin
    if setting == "back":
        picture = basics.back(look, value, min(inner, look.px(52)))
    else:
        its, dot = THEMES[value], look.px(12)
        felt = basics.rounded(inner, look.px(40), look.px(S), its.felt, theme.line, look.px(1))
        picture = over(
            felt, row([basics.disc(dot, its.gold), basics.disc(dot, its.mint)], dot // 3)
        )
    if locked:
        size = look.px(30)
        lock = over(
            basics.disc(size, theme.sheet), basics.symbol("lock", size * 3 // 5, theme.text)
        )
        picture = over(faded(picture, 0.6), lock)
    words = basics.words_fitted(
        look, name, inner + margin, CAPTION, theme.text if chosen else theme.muted
    )
    face = column([picture, words], look.px(XS), MIDDLE)
    fill, edge = (theme.button, theme.gold) if chosen else (CLEAR, CLEAR)
    back = basics.rounded(width, face.height + 2 * margin, look.px(RADIUS), fill, edge, look.px(3))
    return over(back, sized(face, width, face.height, MIDDLE, START))
