"""The pick between two tables: three charms on offer, over the shelf."""

import math
from functools import partial

from game.arcade import run as rules
from game.arcade import words
from game.arcade.charms import CHARMS
from game.arcade.dealing import BOSSES, QUEENS_TABLE, TABLES, Boss, boss_at
from game.arcade.facts import Run
from game.arcade.scoring import cash
from game.arcade.screens import art, board, opening
from game.arcade.screens.scene import AfterATable
from game.engine.cards import KING
from game.i18n.message import _, joined, labelled, number, sentences
from game.ui.art.theme import BODY, CAPTION, HEADING, RADIUS, STRONG, XS, L, M, S
from game.ui.drawing.timing import overshoot
from game.ui.input.bindings import Do, prompt
from game.ui.input.controls import Action
from game.ui.scene import Host
from game.ui.widgets import basics
from game.ui.widgets.arrange import (
    END,
    MIDDLE,
    START,
    column,
    group,
    over,
    row,
    share,
    sized,
    within,
)
from game.ui.widgets.box import NOTHING, Box, Control, controlled, faded
from game.ui.widgets.buttons import Choice, button, links
from game.ui.widgets.pages import page_width, scroller

_DEAL_DELAY, _DEAL_TIME = 0.1, 0.4  # seconds, for each offer
_DOUBLET = _("Doublet: twice as strong")


class Pick(AfterATable):
    """Asks which charm to take and, with the shelf full, which one it replaces."""

    def __init__(self, app: Host, run: Run) -> None:
        super().__init__(app)
        self.sit_down(run)
        self._offers = rules.offers(run)
        self._taken = ""  # the offer that waits for a place

    @property
    def takes_digits(self) -> bool:
        return True

    @property
    def _question(self) -> str:
        if self._taken:
            return _("Which charm does {name} replace?", name=CHARMS[self._taken].name)
        return _("Pick a charm") if self._offers else _("Try again, with new cards")

    def _links(self) -> list[Choice]:
        if self._taken:
            return [Choice(_("Cancel"), self.back, Do.BACK)]
        none = [Choice(_("Take none"), self._take, Do.NEW)] if self._offers else []
        return [*none, *self.how_to_win(), Choice(_("Menu"), self.back, Do.BACK)]

    def build(self) -> Box:
        look, short = self.look, self.look.is_short
        width, gap, size = page_width(look, 1220), look.px(S if short else M), 24 if short else 34
        title = art.numeral(look, self._question, look.em(size), look.theme.text, width)
        head = column([self._standing(width), title], gap // 2, MIDDLE)
        shelf = row(self._places(width) if self._taken else self.shelf(width), look.px(S))
        foot = column([shelf, links(look, self._links(), width)], look.px(XS), MIDDLE)
        room = look.height - head.height - foot.height - 4 * gap - look.px(S)
        body = self._cards(width, min(room, look.em(440))) if self._offers else self._again(room)
        whole = column([head, sized(body, width, max(room, body.height)), foot], gap, MIDDLE)
        return self.centre(scroller(look, whole, look.height, self.scroll))

    def _result(self) -> str:
        if not self.run.tables:
            return ""
        score, target = number(self.run.tables[-1]), number(self.run.target)
        if self.run.passed[-1]:
            return _("Passed with {score}", score=score)
        return _("{score} fell short of {target}", score=score, target=target)

    def _next(self) -> str:
        target = rules.target_at(self.run.number, self.run.stake)
        return joined(" · ", (words.table(self.run.number), words.target(target)))

    def _boss(self, table: int = 0) -> tuple[Boss, str]:
        table = table or (QUEENS_TABLE if self.run.number <= QUEENS_TABLE else TABLES)
        boss = BOSSES[boss_at(self.run.seed, table)]
        return boss, labelled(_("Table {number}", number=table), boss.name)

    def _king(self) -> str:
        """Tell of the King, while it is the Queen who is on show."""
        king, title = self._boss(TABLES)
        return sentences(title, king.rule) if self.run.number <= QUEENS_TABLE else ""

    def _standing(self, width: int) -> Box:
        """Draw how the last table went, the next target, and the coming Queen or King."""
        look, theme, half = self.look, self.look.theme, width // 2 - self.look.px(S)
        colour = theme.mint if all(self.run.passed[-1:]) else theme.warning
        hearts = art.hearts(look, self.run.lives, look.px(20))
        result = basics.label(look, self._result(), STRONG, colour, half - look.px(80))
        coming = art.numeral(look, self._next(), look.em(HEADING.size), theme.gold, half)
        left = column([row([hearts, result], look.px(S)), coming], look.px(XS))
        boss, title = self._boss()
        size = min(half, look.em(420)), look.em(58 if look.is_short else 84)
        right = board.boss_note(look, boss, *size, title)
        king = basics.label(look, self._king(), CAPTION, theme.muted, width)
        both = row([left, right], width - left.width - right.width)
        return column([both, king if self._king() else NOTHING], look.px(XS), END)

    def _again(self, room: int) -> Box:
        play = Choice(_("Play"), self._take, primary=True, key="play")
        face = art.portrait(self._boss()[0].id, room * 2 // 3)
        return column([face, button(self.look, play, self.look.em(240))], self.look.px(S), MIDDLE)

    def _cards(self, width: int, height: int) -> Box:
        look, gap = self.look, self.look.px(S if self.look.is_short else L)
        wide, cards = min(look.em(330), share(width, rules.OFFERED, gap)), []
        inner = wide - look.px(M if look.is_short else 2 * M)
        faces = [self._face(charm, inner) for charm in self._offers]
        text = max(face.height for face in faces)
        size = max(look.px(44), min(wide // 2, height - text - look.px(L + M)))
        height = max(min(height, size + text + look.px(2 * L)), size + text + look.px(M))
        for nth, (charm, face) in enumerate(zip(self._offers, faces, strict=True)):
            face = sized(face, inner, text, MIDDLE, START)
            card = self._card(nth, charm, face, size, (wide, height))
            t = self.through(self._since, _DEAL_TIME, nth * _DEAL_DELAY)
            box = group(
                [(0, round((1 - overshoot(t)) * height / 4), faded(card, t * 2))], wide, height
            )
            says = words.about(charm, self._held(charm))
            says = sentences(_DOUBLET, says) if charm in self.run.charms else says
            control = Control(f"offer:{nth + 1}", says, partial(self._take, charm), look.px(18))
            cards.append(box if self._taken else controlled(box, control))
        return cards[self._offers.index(self._taken)] if self._taken else row(cards, gap)

    def _held(self, charm: str) -> int:
        return self.run.charms.count(charm) + 1

    def _card(self, nth: int, charm: str, face: Box, size: int, whole: tuple[int, int]) -> Box:
        look, theme, doublet = self.look, self.look.theme, charm in self.run.charms
        edge = theme.gold if doublet or charm == self._taken else theme.line
        back = basics.rounded(*whole, look.px(18), theme.sheet, edge, look.px(2))
        picture = over(art.halo(size, art.colour_of(CHARMS[charm].does)), art.charm(charm, size))
        key = "" if self._taken else prompt(look, Do(str(nth + 1)))
        twice = basics.tag(look, _DOUBLET, theme.gold, theme.ink, room=whole[0] * 0.65)
        digit = basics.tag(look, key, theme.button, theme.text, theme.line)
        corners = digit if key else NOTHING, twice if doublet else NOTHING
        inside = (look.px(S), look.px(S), whole[0] - look.px(M), whole[1])
        tags = group((within(tag, inside, end, START) for end, tag in enumerate(corners)), *whole)
        return over(back, column([picture, face], look.px(XS), MIDDLE), tags)

    def _face(self, charm: str, width: int) -> Box:
        """Write a charm's name, number and sentence, and work its example."""
        look, theme, its, short = self.look, self.look.theme, CHARMS[charm], self.look.is_short
        chain, high, held = its.example, look.px(22 if short else 32), self._held(charm)
        blank = basics.rounded(high // 2, high * 2 // 3, high // 8, theme.line)
        earlier = [row([blank] * length, look.px(2)) for length in chain.before]
        kings = art.ranks(look, [KING] * (chain.kings + chain.kings_in), high, width, lit=False)
        scores = (number(cash(chain, (charm,) * count).score) for count in (held - 1, held))
        effect, colour = words.effect(its, held), art.colour_of(its.does)
        lines = [
            art.numeral(look, its.name, look.em(19 if short else 26), theme.text, width),
            basics.words_fitted(look, its.when, width, CAPTION if short else BODY, theme.text),
            art.pill(look, effect, look.px(17 if short else 24), colour),
            row([*earlier, art.ranks(look, chain.ranks, high, width), kings], look.px(S)),
            basics.label(look, joined(" → ", scores), CAPTION if short else STRONG, theme.gold),
        ]
        return column(lines, look.px(XS if short else S), MIDDLE)

    def _places(self, width: int) -> list[Box]:
        """Draw the shelf as five choices."""
        look, theme, charms, places = self.look, self.look.theme, self.run.charms, []
        for nth, box in enumerate(self.shelf(width), 1):
            charm = rules.shelf(charms)[nth - 1]
            says, act = (
                words.about(charm, charms.count(charm)),
                partial(self._take, self._taken, charm),
            )
            key = basics.tag(look, prompt(look, str(nth)) or "×", theme.warning, theme.ink)
            box = over(box._replace(control=None), sized(key, box.width, box.height, 1, START))
            places.append(controlled(box, Control(f"place:{nth}", says, act, look.px(RADIUS))))
        return places

    def describe(self) -> str:
        (boss, title), names = self._boss(), joined(", ", (CHARMS[c].name for c in self._offers))
        standing = self._result(), words.lives(self.run.lives), self._next()
        return sentences(*standing, title, boss.rule, self._king(), self._question, names)

    def act(self, action: Action) -> None:
        if not self.heeds(action):
            return
        key = f"{'place' if self._taken else 'offer'}:{action.name}"
        key = action.name if action.name in (Do.NEW, Do.HINT) else key
        if target := self.view.targets.get(key):
            self.press(target)
        else:
            super().act(action)

    def back(self) -> None:
        if self._taken:
            self._taken, self.focus = "", f"offer:{self._offers.index(self._taken) + 1}"
        else:
            super().back()

    def _take(self, charm: str = "", replaced: str = "") -> None:
        if charm and not replaced and rules.needs_a_place(self.run, charm):
            self._taken, self.focus = charm, "place:1"
            self.sit_down(self.run)  # a second press of the same key must not replace a charm
            self._since = -math.inf
            self.app.say(self._question)
            return
        self.app.sounds.play("badge" if charm in self.run.charms else "go")
        opening.go_on(self.app, self.run, rules.pick(self.run, charm, replaced))
