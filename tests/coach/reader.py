"""A player who does just what a hint's words say, and knows nothing of how they were chosen."""

import re

from game.engine.rules import RESERVES, apply

_NAMES = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13}
RANK = r"(Ace|Jack|Queen|King|\d+)"
TIMES = r"(once|\d+ times)"


def rank_of(name):
    return _NAMES.get(name) or int(name)


class Reader:
    """Makes each move through the engine, so an instruction that cannot be obeyed raises."""

    def __init__(self, position):
        self.position, self.moves, self.obeyed = position, "", set()

    @property
    def top(self):
        return self.position.waste[-1].rank if self.position.waste else None

    def make(self, move):
        self.position = apply(self.position, move)
        self.moves += move

    def play(self):
        """Play whichever card fits, and return the rank that left the waste."""
        top, needed = self.top, self.position.needed
        held = [card and card.rank for card in self.position.reserves]
        self.make("w" if top == needed else RESERVES[held.index(needed)])
        return top

    def take(self, name):
        assert self.play() == rank_of(name)

    def take_with(self, name, yours):
        assert self.position.needed == rank_of(yours) and self.position.holds(rank_of(yours))
        self.take(name)

    def take_at_hand(self, name, yours):
        """Draw first, and check that playing at once comes to the same."""
        at_once = Reader(self.position)
        at_once.play()
        self.make("d")
        self.take_with(name, yours)
        assert at_once.position.reserves == self.position.reserves

    def play_named(self, name, pile="w"):
        assert self.position.card_at(pile).rank == rank_of(name)
        self.make(pile)

    def turn(self, word):
        self.make(word[0])

    def hold(self, name, reserve, word):
        assert self.position.card_at(reserve).rank == rank_of(name) == self.position.needed
        self.turn(word)

    def leave(self, name, word):
        assert self.top == rank_of(name)
        self.turn(word)

    def draw(self, times):
        for _ in range(1 if times == "once" else int(times.split()[0])):
            self.make("d")

    def draw_to(self, name):
        assert self.top != rank_of(name), "the player would not know which one is meant"
        while self.top != rank_of(name):
            self.make("d")

    def draw_out_and_redeal(self):
        while self.position.stock:
            self.make("d")
        self.make("r")

    def dig_to(self, name):
        while self.play() != rank_of(name):
            pass

    def read(self, words):
        """Obey every sentence in turn. One that is neither understood nor a remark is an error."""
        for sentence in re.findall(r"[^ .][^.]*\.", words):
            for pattern, steps in INSTRUCTIONS.items():
                if found := re.fullmatch(pattern + r"\.", sentence):
                    steps(self, *found.groups())
                    self.obeyed.add(pattern)
                    break
            else:
                assert re.match("|".join(REMARKS), sentence), sentence
        return self


INSTRUCTIONS = {
    rf"Play the {RANK} from the waste": Reader.play_named,
    rf"Play the {RANK} in reserve (\d)": Reader.play_named,
    r"Nothing fits, so (draw|redeal)": Reader.turn,
    rf"Hold the {RANK} in reserve (\d) and (draw|redeal)": Reader.hold,
    rf"Leave the {RANK} on the waste and (draw|redeal)": Reader.leave,
    r"Redeal": lambda me: me.make("r"),
    r"Draw to the end, and redeal": Reader.draw_out_and_redeal,
    rf"Draw on to the next {RANK}, and play it": lambda me, rank: (
        me.draw_to(rank),
        me.play_named(rank),
    ),
    rf"Draw {TIMES}, and play that {RANK}": lambda me, times, rank: (
        me.draw(times),
        me.play_named(rank),
    ),
    rf"Draw on to the {RANK}, and take it with your {RANK}": lambda me, rank, yours: (
        me.draw_to(rank),
        me.take_with(rank, yours),
    ),
    rf"Draw {TIMES}, and take that {RANK} with your {RANK}": lambda me, times, rank, yours: (
        me.draw(times),
        me.take_with(rank, yours),
    ),
    rf"Take the {RANK} with your {RANK}, whether you draw it first or not": Reader.take_at_hand,
    rf"Then play the {RANK} from the waste": Reader.play_named,
    rf"Then take the {RANK} with your {RANK}": Reader.take_with,
    rf"Then draw on to the {RANK}, and play it": lambda me, rank: (
        me.draw_to(rank),
        me.play_named(rank),
    ),
    rf"Then draw on, and take the {RANK} with your {RANK}": lambda me, rank, yours: (
        me.draw_to(rank),
        me.take_with(rank, yours),
    ),
    rf"Then draw {TIMES}, and play that {RANK}": lambda me, times, rank: (
        me.draw(times),
        me.play_named(rank),
    ),
    rf"Then draw {TIMES}: your {RANK} takes that {RANK}": lambda me, times, yours, rank: (
        me.draw(times),
        me.take_with(rank, yours),
    ),
    rf"Keep playing until you take the {RANK} from the waste: it fills a gap": Reader.dig_to,
    rf"Keep playing until you take the {RANK} from the waste: the stock has none": Reader.dig_to,
}

# How the sentences begin that ask for nothing. test_hints.py checks that they are true.
REMARKS = (
    r"Nothing fits\.",
    r"No (reserve holds|win found yet)",
    r"That (saves|brings in|wins)",
    r"The (foundation needs|next|stock cannot|waste is empty)",
    rf"The {RANK} is (safe to take|your first gap)",
    r"With the (stock and the )?waste empty",
    r"Only Kings are left",
    rf"Another {RANK} does no harm",
    r"(Playing now|Waiting) (would|puts|looks set)",
    r"You have an? \w+ already",
    r"Your first gap, an? \w+, is still to come\.",
)
