"""The keys of a run."""

from game.i18n.message import _
from game.ui.input.bindings import Binding

PAUSE, QUITS, FIRST_TOOL, SECOND_TOOL = "pause", "quits", "first tool", "second tool"

KEYS = (
    Binding({"P": PAUSE}, _("Pause a run of Double or Quits")),
    Binding({"Q": QUITS}, _("In a run, call Quits; D calls Double")),
    Binding({"J": FIRST_TOOL, "K": SECOND_TOOL}, _("In a run, use a tool")),
)
