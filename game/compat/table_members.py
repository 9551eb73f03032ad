"""Names that scenes had in 1.0, and that now belong to their table."""

from functools import wraps
from typing import Any

from game.compat.members import gives, with_old_arguments
from game.engine import move_events
from game.engine.history import Game
from game.text.message import _
from game.ui.scenes.statistics.records import records_by_grade
from game.ui.scenes.table_scene import TableScene
from game.ui.table.animation import SoundIn, Stage
from game.ui.table.layout import Layout, top_card
from game.ui.table.panels import Note
from game.ui.table.piles import CardTags
from game.ui.table.table import Table


def _of_the_table(name: str) -> property:
    return property(
        lambda scene: getattr(scene.table, name),
        lambda scene, value: setattr(scene.table, name, value),
    )


@gives(TableScene)
class TableNames:
    table: Table
    playable = previews = True
    game, note, advice = map(_of_the_table, ("game", "note", "advice"))

    @property
    def layout(self) -> Layout:
        return self.table.layout

    def show(self, game: Game, words: str = "") -> None:
        self.table.show(game, words)

    def tell(self, note: Note, advice: CardTags | None = None) -> None:
        self.table.tell(note, advice)

    def pointed(self) -> str | None:
        return self.table.pointed()

    def refuse(self, pile: str, reason: str) -> None:
        self.table.shake(pile)
        title = _("Not that one") if top_card(self.game.position, pile) else _("No card there")
        self.tell(Note(title, reason, "warning"), self.advice)


@gives(Stage)
class _Stage(Stage):
    mark = Stage.announce

    def flourish(self, game: Game, sound_in: SoundIn) -> None:
        self.announce(move_events.events(game), len(game.position.foundation), sound_in)


_set_up = TableScene.__init__


@wraps(_set_up)
def _set_up_as_its_class_says(scene: Any, *arguments: Any, **named: Any) -> None:
    _set_up(scene, *arguments, **named)
    scene.table.playable &= scene.playable
    scene.table.previews &= scene.previews


TableScene.__init__ = _set_up_as_its_class_says  # type: ignore[method-assign,assignment]
grade_records = with_old_arguments(records_by_grade, marks="honours")
