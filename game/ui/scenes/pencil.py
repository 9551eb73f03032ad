"""The table while the pencil is out: a sketch over the real table, on which a line is tried."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from game.coach.planned_line import takeable, way_to
from game.engine.cards import Card
from game.engine.rules import PLAYS, REDEAL, WASTE
from game.i18n.message import _, sentences
from game.modes import pencil_words as words
from game.modes.pencil import PencilMode, moves_to_take
from game.ui.art.look import Look
from game.ui.input.bindings import Do
from game.ui.input.controls import Action, Pointer
from game.ui.scenes.table_scene import TableScene
from game.ui.table import narration, seen_words
from game.ui.table.panels import Note
from game.ui.table.planned import behind, taking_key
from game.ui.table.strip import STRIP
from game.ui.widgets import basics
from game.ui.widgets.box import Box, group
from game.ui.widgets.buttons import Choice

_SQUARE = 40  # units
_RULE = "#ffffff16"


@lru_cache(maxsize=1)
def graph_paper(look: Look) -> Box:
    step, thick = look.px(_SQUARE), look.px(1)
    down = basics.rounded(thick, look.height, 0, _RULE)
    across = basics.rounded(look.width, thick, 0, _RULE)
    return group([
        *((x, 0, down) for x in range(look.width // 2 % step, look.width - thick, step)),
        *((0, y, across) for y in range(step // 2, look.height - thick, step)),
    ])  # fmt: skip


_PLAY, _TAKE = "play line", "take"


class PencilScene(TableScene):
    """Lets the player try a line from the `real` table, and gives it to `play` if they keep it."""

    def __init__(self, real: TableScene, play: Callable[[str], object]) -> None:
        self._real, self._play, self._pencil = real, play, PencilMode(real.mode)
        super().__init__(real.app, self._pencil.game, self._pencil, dealt=True)
        self.table.choose_tile = self._take_tile
        self.table.strip.invite = self._invite
        self.focus = STRIP
        self._show_line()

    # The real table's clock goes on.

    def tick(self, seconds: float) -> None:
        self._real.tick(seconds)

    def next_due(self) -> float:
        return min(super().next_due(), self.app.now + self._real.until_clock_changes())

    # The view.

    def toolbar(self) -> Sequence[Choice]:
        line, pad = self._pencil.line, self.look.device == "pad"
        play = self._play_key or Do.NOTHING
        take = Do.ACCEPT if pad and self.focus == STRIP else Do.PENCIL
        sound = bool(line.moves) and line.wanted is None
        return (
            Choice(_("Drop it"), self.back, Do.BACK),
            Choice(_("Rub out"), self._rub_out, Do.UNDO, idle=not line.moves),
            Choice(_("Take tile"), self._take_marked, take, idle=not takeable(line.end), key=_TAKE),
            Choice(_("Play it"), self._keep, play, primary=sound, idle=not line.moves, key=_PLAY),
            Choice(_("Help"), self.open_help, Do.HELP),
        )

    @property
    def _play_key(self) -> Do | None:
        """What plays the line. Enter does, unless keys have put the focus on something else."""
        if self.look.device == "pad":
            return Do.MORE
        return Do.ACCEPT if self.focus in (STRIP, _PLAY) else None

    @property
    def _usual_focus(self) -> str:
        return STRIP if self._pencil.game.position.refill else _PLAY

    def build(self) -> Box:
        return group([(0, 0, graph_paper(self.look)), (0, 0, super().build())])

    def describe(self) -> str:
        return sentences(super().describe(), self._how())

    def _how(self) -> str:
        """Say how to choose a tile, and how to finish, with the keys or the gamepad."""
        if self.look.device == "pad":
            return _("Left and right choose a tile, A takes it, and Start plays the line.")
        return _("Left and right choose a tile, E takes it, and Enter plays the line.")

    def _invite(self, card: Card) -> str:
        """Say what choosing a tile would do."""
        moves = moves_to_take(self._pencil.game.position, card)
        if moves is None:
            return ""
        key = taking_key(self.look)
        how = _("Click to take it.") if self.app.pointer else _("{key} takes it.", key=key)
        return sentences(_("It needs the redeal.") if REDEAL in moves else "", how)

    def _note(self) -> Note:
        line = self._pencil.line
        end = line.end
        if self._pencil.wins:
            return Note(words.WINS, _("Play it for real."))
        if line.wanted:
            return Note(words.STOPS, words.out_of_reach(line.wanted), "warning")
        fits = any(card.rank == end.needed for card in takeable(end))
        text = words.what_next(end.needed, end.holds(end.needed), fits, bool(behind(end)))
        return Note(words.takes(len(line.takes)), text, "plain", footnote=self._real.habit(end))

    def _show_line(self) -> None:
        """Show the line as it now is, and mark the nearest tile that can be taken."""
        position, strip = self._pencil.game.position, self.table.strip
        self.table.plan(self._pencil.line)
        self.table.note = self._note()
        strip.stops = takeable(position)
        if strip.stops:
            strip.select(min(strip.stops, key=lambda card: len(way_to(position, card) or "")))

    def _changed_line(self, said: str) -> None:
        """Show the line after a change, and say what changed and how the line stands."""
        game = self._pencil.game
        self.table.jump(game)
        self.table.let_go()
        self._show_line()
        if self.focus in (STRIP, _PLAY) or self._pencil.wins:
            self.focus = self._usual_focus
        self.app.sounds.play("refuse" if self._pencil.line.wanted else "pencil")
        note = self._note()
        ending = self._pencil.wins or self._pencil.line.wanted
        self.app.say(sentences(said, note.title if ending else "", note.text))
        if not ending and self.focus == STRIP and (marked := self._marked):
            self.app.say(narration.tile(game.position, marked), interrupt=False)

    # Input.

    def act(self, action: Action) -> None:
        if action.name == Do.ERASE:
            self._rub_out()
        elif action.name == Do.PENCIL:
            self._take_marked()
        elif action.name == self._play_key:
            self._keep()
        elif action.name == Do.HINT:
            text = _("The pencil gives no help. Drop the line to ask for a hint.")
            self.table.tell(Note(_("No hints here"), text, "plain"))
        elif action.name == Do.COPY:
            self._real.act(action)
        else:
            super().act(action)

    def point(self, pointer: Pointer) -> None:
        super().point(pointer)
        if pointer.kind != "move":  # so that Enter plays the line, whatever was clicked last
            self.focus = self._usual_focus

    def make(self, move: str) -> None:
        before = len(self._pencil.line.takes)
        self._pencil.play(move)
        takes, position = self._pencil.line.takes, self._pencil.game.position
        said = [_("Redealt.")] if REDEAL in move else []
        if len(takes) > before:
            said.append(words.took(takes[-1].rank, len(takes)))
        elif move[-1] not in PLAYS and position.waste:
            said.append(narration.pile(position, WASTE))
        self._changed_line(sentences(*said))

    @property
    def _marked(self) -> Card | None:
        marked = self.table.strip.focused(STRIP, self._pencil.game.position)
        return marked if isinstance(marked, Card) else None

    def _take_marked(self) -> None:
        if (marked := self._marked) and self.table.strip.stops:
            self._take_tile(marked)
        else:
            self.table.tell(self._note())

    def _take_tile(self, card: Card) -> None:
        position = self._pencil.game.position
        if moves := moves_to_take(position, card):
            self.make(moves)
            return
        self.app.sounds.play("refuse")
        if card in self._pencil.line.takes:
            why = seen_words.taken(card.rank, self._pencil.line.takes.index(card) + 1)
        elif way_to(position, card) is None:
            why = sentences(narration.tile(position, card), _("No redeal is left."))
        else:
            why = words.lacking(position.needed)
        self.table.tell(Note(_("Not that one"), why, "warning"))

    def _rub_out(self) -> None:
        if self._pencil.line.moves:
            self._pencil.rub_out()
            self._changed_line(_("Rubbed out."))
        else:
            self.table.tell(Note(_("Nothing to rub out"), self._note().text, "plain"))

    def _keep(self) -> None:
        if moves := self._pencil.line.moves:
            self.app.close(self)
            self._play(moves)
        else:
            self.table.tell(Note(_("Nothing to play yet"), self._how(), "plain"))
