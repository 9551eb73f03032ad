"""Games for the tests: recorded ones, and a strategy for random ones."""

import json
from pathlib import Path

from hypothesis import strategies as st

from game.coach.techniques.ladder import LADDER, ON_SIGHT
from game.engine.cards import DECK
from game.engine.deals import LAST_DEAL, OPEN_PASSES, OpenDeal
from game.engine.history import new_game
from game.engine.rules import legal_moves

ROOT = Path(__file__).parent.parent
DATA = ROOT / "tests" / "data"
RECORDED = [json.loads(line) for line in (DATA / "pysolfc-games.jsonl").read_text().splitlines()]
WON = min((row["record"] for row in RECORDED if row["status"] == "won"), key=len)
LOST = min((row["record"] for row in RECORDED if row["status"] == "lost"), key=len)

EXPERT_WON = (
    "4/2:dddddddddw7d1dd7d2ddddddw43w46d1ddwwd7dddddddddw37dddddddw53dw3251w34d"
    "dww661dd1r41737ddw136752"
)
MASTER_WON = (
    "11/1:dddw1d2dd1ddd5dd3wdd7dddddw25d4w3d3d5d7dwwd3ddddw4w5dddd1d711426ddddwd"
    "ddddw717dw7133444375"
)

numbers = st.integers(1, 31999) | st.integers(32000, LAST_DEAL)
deals = numbers | st.permutations(DECK).map(tuple)
open_deals = st.builds(OpenDeal, numbers, st.sampled_from(OPEN_PASSES))


@st.composite
def games(draw, most=190, deals=deals):
    """Random play from a random deal."""
    game = new_game(draw(deals))
    random = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, most))):
        if moves := legal_moves(game.position):
            game = game.play(random.choice(moves))
    return game


def all_cards(position):
    piles = (position.foundation, position.reserves, position.waste, position.stock)
    return sorted(card for pile in piles for card in pile if card)


TECHNIQUES = {technique.id: technique for technique in (ON_SIGHT, *LADDER)}
