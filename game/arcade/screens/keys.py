"""The keys of a run."""

from game.arcade.charms import CUT
from game.i18n.message import _
from game.ui.input.bindings import Binding

QUITS = "quits"

KEYS = (
    Binding({"C": CUT}, _("In a run, cut a chain with the Scissors")),
    Binding({"Q": QUITS}, _("In a run, call Quits; D calls Double")),
)
