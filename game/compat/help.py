"""Opens the help by the names that its chapters had before they were joined."""

from game.ui.art.look import Look
from game.ui.scene_base import Host
from game.ui.scenes.help import blocks, page
from game.ui.widgets.box import Box

_NOW_IN = {**dict.fromkeys(("Goal", "Table", "Passes", "Score"), "Rules"), "Related": "Questions"}


def chapter(look: Look, name: str, width: int) -> Box:
    return blocks.chapter(look, _NOW_IN.get(name, name), width)


class HowToPlay(page.HowToPlay):
    def __init__(self, app: Host, chapter: str = "Goal") -> None:
        super().__init__(app, _NOW_IN.get(chapter, chapter))
