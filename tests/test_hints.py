import re
from random import Random

from game.coach import hints, reasons
from game.coach.hints import hint, hinted_line
from game.coach.policies import patient
from game.coach.solver import Solution, Verdict, solve
from game.coach.task import finish
from game.engine.cards import KING, RANKS, rank_name
from game.engine.deals import opening
from game.engine.history import new_game
from game.engine.records import read_record
from game.engine.rules import PLAYS, apply, legal_moves
from tests.games import DATA, LOST, WON

RANK = {rank_name(rank): rank for rank in RANKS}


def held(position):
    return {card.rank for card in position.reserves if card}


def winnable(position):
    return finish(solve(position)).verdict is Verdict.WINNABLE


def arrives(position, name, when):
    """The rank is where the sentence says it is."""
    if when == "after the redeal":
        return position.pass_number < 3 and RANK[name] in [card.rank for card in position.waste]
    return position.stock[int(when.split()[1]) - 1].rank == RANK[name]


# Each kind of claim, and how to check it from the position `p`, the move `m` and the words caught.
CLAIMS = {
    r"Play the (\w+) from the waste": lambda p, m, r: m == "w" and p.waste[-1].rank == RANK[r],
    r"Play the (\w+) in reserve (\d)": lambda p, m, r, n: m == n and p.card_at(n).rank == RANK[r],
    r"the one in reserve (\d) keeps": lambda p, m, n: p.card_at(n).rank == p.needed,
    r"no reserve holds that rank": lambda p, m: p.needed not in held(p),
    r"the reserves play out": lambda p, m: not p.stock and not p.waste,
    r"takes? the (\w+) from the (\w+)": lambda p, m, r, pile: (
        p.refill.rank == RANK[r] and (pile == "waste") == bool(p.waste)
    ),
    r"a rank that you do not hold": lambda p, m: p.refill.rank not in held(p) | {KING},
    r"a rank you (?:already )?hold": lambda p, m: p.refill.rank in held(p),
    r"cannot be turned again": lambda p, m: not p.stock and p.pass_number == 3,
    r"King must end|would take the King": lambda p, m: p.refill.rank == KING,
    r"a winning line": lambda p, m: winnable(apply(p, m)),
    r"Nothing fits": lambda p, m: legal_moves(p) == m,
    r"(?:and|so) (draw|redeal):": lambda p, m, verb: m == verb[0],
    r"needs an? (\w+)": lambda p, m, r: p.needed == RANK[r],
    r"Hold the (\w+) in reserve (\d)": lambda p, m, r, n: p.card_at(n).rank == RANK[r] == p.needed,
    r"Hold the (\w+) on the waste": lambda p, m, r: p.waste[-1].rank == RANK[r] == p.needed,
    r"plays an? (\w+) that": lambda p, m, r: RANK[r] == p.needed,
    r"uses a reserve": lambda p, m: p.needed in held(p),
    r"an unseen card": lambda p, m: not p.waste and p.pass_number == 1,
    r"an? (\w+) that comes (.*)\.": lambda p, m, r, when: arrives(p, r, when),
}


def test_hints_win_with_true_sentences_and_match_the_hinted_line():
    used = set()
    for deal in range(1, 61):
        game = new_game(deal)
        while (advice := finish(hint(game.position))).move:
            position, (move, why, holds) = game.position, advice
            assert len(why) <= 130
            assert why.index(".") == len(why) - 1
            assert holds == ("" if move in PLAYS else legal_moves(position)[:-1])
            assert why.startswith("Hold") == bool(holds)
            for claim, is_true in CLAIMS.items():
                if found := re.search(claim, why):
                    used.add(claim)
                    assert is_true(position, move, *found.groups()), (deal, game.moves, why)
            game = game.play(move)
        assert game.position.won
        assert finish(hinted_line(opening(deal))) == game.moves
    assert used == set(CLAIMS)


def test_unseen_cards_never_change_a_hint():
    random = Random(1)
    for deal in range(1, 41):
        position = opening(deal)
        while position.stock:
            shuffled = position._replace(
                stock=tuple(random.sample(position.stock, len(position.stock)))
            )
            assert finish(hint(shuffled)) == finish(hint(position))
            position = apply(position, random.choice(legal_moves(position)))


def test_no_move_is_hinted_when_no_win_is_left():
    assert finish(hint(read_record(WON).position)) == (None, reasons.WON, "")
    assert finish(hint(read_record(LOST).position)) == (None, reasons.NO_MOVE, "")
    rows = [row.split("\t") for row in (DATA / "positions.tsv").read_text().splitlines()]
    for record in [record for record, verdict in rows if verdict == "lost"][:10]:
        position = read_record(record).position
        assert finish(hint(position)) == (None, reasons.NO_WIN, "")
        assert finish(hinted_line(position)) == ""


def test_an_undecided_search_gives_the_patient_move_and_says_so(monkeypatch):
    def give_up(position):
        yield
        return Solution(Verdict.UNKNOWN, None)

    monkeypatch.setattr(hints, "solve", give_up)
    position = new_game(20978).play("d" * 44).position
    moves, expected = "", finish(hinted_line(position))
    while patient(position):
        move, why, _ = finish(hint(position))
        assert move == patient(position)
        assert why.startswith(reasons.UNSURE)
        assert len(why) <= 130
        moves += move
        position = apply(position, move)
    assert moves == expected
