"""The techniques' names and rules, by id."""

from game.i18n.message import _, joined, pgettext

NAMES = {
    "sight": pgettext("a technique", "On sight"),
    "kings": pgettext("a technique", "Keep Kings out"),
    "patience": pgettext("a technique", "Be patient"),
    "gap": pgettext("a technique", "Mind the gap"),
    "dig": pgettext("a technique", "Dig"),
    "both": pgettext("a technique", "Try both"),
}

RULES = {
    "sight": _("Play whatever fits, and draw when nothing does."),
    "kings": _("Until the last pass, draw rather than risk letting a King into a reserve."),
    "patience": _(
        "Until the last pass, play a reserve only to take a rank that you do not hold,"
        " and never a King."
    ),
    "gap": _(
        "In the last pass, stay patient as long as a card for your first gap is still in the stock."
    ),
    "dig": _(
        "If your chain can reach a card for either gap in the waste, play down to it,"
        " but through a King only in the last pass."
    ),
    "both": _(
        "Once you have seen the stock, follow both playing and drawing in your head,"
        " and choose the one that gets further."
    ),
}


def titled(title: str, technique: str | None) -> str:
    """Add the name of a move's technique to a title, unless that is just playing on sight."""
    return joined(" · ", (title, NAMES[technique] if technique and technique != "sight" else ""))


def credited(technique: str | None) -> str:
    """Say which technique a hint follows, unless that is just playing on sight."""
    if technique is None or technique == "sight":
        return ""
    return _("Technique: {technique}", technique=NAMES[technique])
