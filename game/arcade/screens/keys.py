"""The keys of a run."""

from game.i18n.message import _
from game.ui.input.bindings import Binding

USE, QUITS = "use", "quits"

KEYS = (
    Binding({"C": USE}, _("In a run, use a charm that is ready")),
    Binding({"Q": QUITS}, _("In a run, call Quits; D calls Double")),
)
