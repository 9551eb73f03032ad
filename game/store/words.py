"""What the player is told about their saved data."""

from game.i18n.message import _


class Cause:
    """The reasons why data could not be read or saved, each worded to follow a colon."""

    DAMAGED = _("the saved data is damaged")
    FILE_IN_THE_WAY = _("a file is in the folder's place")
    FOLDER = _("it is a folder")
    FULL = _("the disk is full")
    IN_USE = _("another window is using the file")
    LOCKED = _("the file is locked")
    MISSING = _("no such file or directory")
    NEWER = _("the saved data is from a newer Doublets")
    NOT_ALLOWED = _("permission denied")
    NOT_A_STORE = _("it is not a Doublets history. Statistics has “Save a copy to take”")
    SLOW = _("the disk is not answering")
    READ_ONLY = _("the file is read-only")


NEWER = _(
    "Your saved data is from a newer Doublets, and is left untouched. "
    "You can play, but nothing is saved until you update."
)
RESTORED = _("Your saved data was missing, and has been restored from its backup.")
PLAYED_ELSEWHERE = _("You played on in another window or copy. This one has caught up.")
NOTHING_TO_RESET = _("There are no statistics to reset.")
NOTHING_TO_COPY = _("There is nothing to copy yet.")


def cannot_read(cause: str) -> str:
    return _("Your saved data cannot be read: {cause}. Play on: it will keep trying.", cause=cause)


def cannot_save(cause: str) -> str:
    return _("Doublets cannot save just now: {cause}. Play on: it will keep trying.", cause=cause)


def refused(name: str) -> str:
    return _(
        "One entry could not be saved, and is set aside in {name}. Everything else is being saved.",
        name=name,
    )


def repaired(name: str, anything: bool) -> str:
    if anything:
        return _(
            "Your saved data was damaged. What could be recovered has been kept, and the file is "
            "set aside as {name}.",
            name=name,
        )
    return _(
        "Your saved data was damaged. None of it could be read, and the file is set aside as "
        "{name}.",
        name=name,
    )


def other_backup(name: str) -> str:
    return _(
        "The backup held other games, so it is kept as {name}. To merge them, drop that file on "
        "this window.",
        name=name,
    )


def copied(path: str) -> str:
    return _("Copied to {path}. On the other computer, choose Import under Statistics.", path=path)


def not_copied(cause: str) -> str:
    return _("The copy could not be made: {cause}.", cause=cause)


def here_already(name: str) -> str:
    return _("Everything in {name} is here already.", name=name)


def brought_up_to_date(name: str) -> str:
    """Tell of an import that changed only what is not counted, such as a clock or a hint."""
    return _("Imported {name}. It had no new games, and yours are now up to date.", name=name)


def not_imported(name: str, cause: str) -> str:
    return _("{name} was not imported: {cause}.", name=name, cause=cause)


def was_reset(path: str) -> str:
    return _("Statistics reset. The old ones are kept in {path}", path=path)


def not_reset(cause: str) -> str:
    return _("The statistics were not reset: {cause}.", cause=cause)


def logged(path: str) -> str:
    return _("Doublets hit an unexpected error. The details are in {path}", path=path)


def not_logged(error: str) -> str:
    return _("Doublets hit an unexpected error ({error}), and could not write a log.", error=error)


def nothing_saved(cause: str) -> str:
    return _("Nothing can be saved just now: {cause}.", cause=cause)
