"""Every achievement, with how far the player has come and what it unlocks."""

from game.i18n.figures import done_of
from game.i18n.message import _, sentences
from game.modes import achievements
from game.modes.achievements import Achievement, Family, Progress
from game.ui.art.theme import CAPTION, HEADING, SMALL, STRONG, XS, M, S
from game.ui.scene import Host, Scene
from game.ui.widgets import basics
from game.ui.widgets.arrange import START, column, grid, row, share, sized
from game.ui.widgets.badges import badge, prize
from game.ui.widgets.box import NOTHING, Box
from game.ui.widgets.pages import page, page_width

_WIDTH = 1200


class Achievements(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._standing = achievements.progress_of(app.profile)
        self._body: tuple[object, Box] = (None, NOTHING)

    def catch_up(self) -> None:
        self.summed_up()

    def summed_up(self) -> None:
        self._standing = achievements.progress_of(self.app.profile)

    def describe(self) -> str:
        return sentences(_("Achievements"), _of(self._count))

    @property
    def _count(self) -> Progress:
        return Progress(sum(at.earned for at in self._standing.values()), len(self._standing))

    def build(self) -> Box:
        look = self.look
        if self._body[0] != (look, self._standing):
            families = map(self._family, dict.fromkeys(each.family for each in self._standing))
            self._body = ((look, self._standing), column(families, look.px(M)))
        count = basics.label(look, _of(self._count), HEADING, look.theme.gold)
        return page(look, _("Achievements"), self.back, self._body[1], self.scroll, count)

    def _family(self, family: Family) -> Box:
        look = self.look
        width, gap = page_width(look, _WIDTH), look.px(S + 2)
        across = next((n for n in (4, 2) if width >= n * look.em(290)), 1)  # a family fills rows
        inner = share(width, across, gap) - 2 * look.px(S + 2)
        members = [each for each in self._standing if each.family == family]
        faces = [self._face(each, inner) for each in members]
        tiles = []
        for nth, each in enumerate(members):
            tall = max(face.height for face in faces[nth - nth % across :][:across])
            fill = look.theme.button if self._standing[each].earned else None
            tile = basics.panel(look, sized(faces[nth], inner, tall, START), fill, S + 2)
            tiles.append(basics.readable(look, tile, self._spoken(each)))
        title = basics.label(look, family.title, HEADING)
        return column([title, grid(tiles, across, gap)], look.px(S))

    def _face(self, each: Achievement, width: int) -> Box:
        look, theme, at = self.look, self.look.theme, self._standing[each]
        picture, title, aim = badge(look, each, look.px(72), at.earned), each.title, each.aim
        room = width - picture.width - look.px(S + XS)
        tick = basics.symbol("tick", look.em(13), theme.mint)
        state = row([tick, basics.label(look, _("Earned"), CAPTION, theme.mint)], look.px(XS))
        if not at.earned:
            count = basics.label(look, _of(at), CAPTION, theme.muted, room * 0.7)
            bar = basics.meter(look, room - count.width - look.px(S), at.done / at.goal)
            state = row([bar, count], look.px(S))
        lines = [
            basics.paragraph(look, title, room, STRONG, theme.gold if at.earned else theme.text),
            basics.paragraph(look, aim, room, SMALL, theme.muted),
            basics.paragraph(look, prize(each), room, CAPTION, theme.mint)
            if prize(each)
            else NOTHING,
            state,
        ]
        return row([picture, column(lines, look.px(2))], look.px(S + XS))

    def _spoken(self, each: Achievement) -> str:
        at = self._standing[each]
        return sentences(each.title, each.aim, prize(each), _("Earned") if at.earned else _of(at))


def _of(at: Progress) -> str:
    return done_of(at.done, at.goal)
