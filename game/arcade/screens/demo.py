"""A small table that plays itself, for the title."""

from collections.abc import Iterable, Iterator

from game.arcade.chains import Sitting, play
from game.arcade.charms import Chain
from game.arcade.dealing import table_at
from game.arcade.scoring import cash
from game.arcade.screens import art
from game.arcade.screens.board import RunStage
from game.arcade.screens.tally import Spots, Tally
from game.coach.techniques.ladder import DIG
from game.engine.records import read_record
from game.ui.art.look import Look
from game.ui.drawing.timing import Steps
from game.ui.scene import Scene
from game.ui.table.layout import Layout
from game.ui.widgets.arrange import centred
from game.ui.widgets.box import Area, Placed

_CHARMS = ("magpie", "streak", "snowball")
_TABLES, _PACE = 3, 0.42  # then it rests, and the title costs no CPU
_TARGET = 4000  # which sets how hard it shakes


class Demo:
    """Plays a few tables by Dig, in silence, and cashes their chains."""

    def __init__(self, scene: Scene) -> None:
        self._app = scene.app
        self._tally = Tally(scene, _TARGET, _TARGET, loud=False)
        self._sit(0)
        if not scene.look.settings.reduced_motion:
            scene.scheduler.run(self._played(), _PACE)

    def _sit(self, seed: int) -> None:
        self._sitting = Sitting(read_record(table_at(seed, 1)).position)
        self._stage = RunStage(self._app, self._sitting.position)

    def _played(self) -> Steps:
        for seed in range(1, _TABLES + 1):
            while move := DIG.policy(self._sitting.position):
                before, self._sitting = self._sitting, play(self._sitting, move)
                self._tally.kick()
                yield from self._cashed(self._sitting.cashed[len(before.cashed) :])
            chain, self._sitting = self._sitting.chain, self._sitting._replace(chain=Chain())
            yield from self._cashed([chain])
            self._sit(seed)
            self._app.fade()

    def _cashed(self, chains: Iterable[Chain]) -> Steps:
        for chain in chains:
            self._tally.cash(cash(chain, _CHARMS))
        yield _PACE
        while self._tally.busy:
            yield _PACE

    def build(self, look: Look, area: Area) -> Iterator[Placed]:
        left, top, width, height = area
        c = int(min(width / 9.5, height / 3.2)) // 2 * 2
        x, y = left + width // 2, top + height // 2
        above, below = y - round(c * 0.85), y + round(c * 0.85)
        reserves = tuple((x + round((nth - 5) * c * 1.12 + c * 0.9), below) for nth in range(1, 8))
        piles = [(x + round(c * across), above) for across in (-3.6, -2.4, -0.2)]
        whole = (x + c * 3 // 4, above - round(c * 0.7), c * 4, round(c * 1.4))
        layout = Layout(c, piles[0], piles[1], piles[2], reserves, area, whole, area, area, False)
        spots = {
            charm: (x + round(c * 4.3), below + round((nth - 1) * c * 0.5))
            for nth, charm in enumerate(_CHARMS)
        }
        yield from (centred(art.charm(charm, c // 2), *spot) for charm, spot in spots.items())
        yield self._tally.sum(whole, cash(self._sitting.chain, _CHARMS))
        yield from self._stage.cards(layout, self._sitting.position, {}, None, None)
        yield from self._tally.pop_up(Spots(whole, (x + c * 3, top), (x, y), spots))
