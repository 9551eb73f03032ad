import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.cards import DECK
from game.engine.deals import numbered_deck
from game.engine.records import RecordError, read_record, write_deal, write_record
from tests.games import all_cards, games

CARDS = write_deal(numbered_deck(1))
SYMBOLS = str.maketrans({"C": "♣", "D": "♦\ufe0f", "H": "♡", "S": "♠"})
SPELLINGS = [
    *[
        (text, "617")
        for text in ("617", " 617 ", "#617", "# 617", "00617", "617:", "\ufeff617\r\n")
    ],
    *[(text, "12345") for text in ("12,345", "12.345", "12 345", "#12,345", "12\u202f345")],
    *[(text, "32000:d1d") for text in ("32000:D1D", "32,000 : d 1 d", "32000:\td1\u00a0d")],
    (CARDS.lower(), CARDS),
    (CARDS.replace("T", "10"), CARDS),
    (CARDS.replace(" ", ","), CARDS),
    (CARDS.replace(" ", ", ") + " : DD", CARDS + ":dd"),
    (CARDS.replace(" ", ""), CARDS),
    (CARDS.translate(SYMBOLS), CARDS),
]


@pytest.mark.parametrize(("typed", "meant"), SPELLINGS)
def test_spellings_of_the_same_game(typed, meant):
    assert write_record(read_record(typed)) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "no deal here"),
        (":dd", "no deal here"),
        ("#", "missing after the #"),
        ("0", "no deal 0"),
        ("-5", "'-' at character 1"),
        ("Deal 617", "Leave out the word 'Deal'"),
        ("1.5", "'.' at character 2"),
        ("1,2", "groups of three"),
        ("6²", "'²' at character 2"),
        ("1" + "0" * 20, "21 digits"),
        ("617dd", "'d' at character 4 needs a colon"),
        ("617:ddx", "Move 3, 'x' at character 7"),
        ("617:d:d", "Move 2, ':' at character 6"),
        ("617:dd8", "Move 3, '8'"),
        ("617:ddr", r"Move 3 \(r\) is illegal. The stock still has cards"),
        ("1:1", r"Move 1 \(1\) is illegal. The foundation needs a Queen, not a 6"),
        ("1:d\n2:d", "several records"),
        (CARDS.replace("3D", "6C"), "Card 2, 6C, is a duplicate of card 1"),
        (CARDS.replace("3D", "1X"), "Card 2, '1X' at character 4"),
        (CARDS.replace("6C", "XX"), "Card 1, 'XX' at character 1"),
        (CARDS.replace("3D ", ""), "this has 51. Missing: 3D"),
        (CARDS + " AS", "Card 53, AS, is a duplicate"),
        pytest.param("9" * 10_000_000, "over 4 KB", id="huge"),
        pytest.param("♣" * 2000, "over 4 KB", id="wide"),
    ],
)
def test_anything_else_gets_its_cause_and_place(typed, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(typed)


@given(games())
def test_a_record_round_trips(game):
    assert read_record(write_record(game)) == game


@st.composite
def damaged_records(draw):
    text = write_record(draw(games(most=30)))
    at = draw(st.integers(0, len(text)))
    return text[:at] + draw(st.text(max_size=3)) + text[at + draw(st.integers(0, 3)) :]


@settings(max_examples=600)
@given(st.text() | st.text("0123456789#,: dwrTJQKAchs♣\n\ufeff\0İ") | damaged_records())
def test_any_text_is_a_game_or_a_short_refusal(text):
    try:
        game = read_record(text)
    except RecordError as error:
        assert 0 < len(str(error)) < 300
    else:
        assert all_cards(game.position) == sorted(DECK)
        assert read_record(write_record(game)) == game


@pytest.mark.parametrize("typed", ["ms617:dd", "MS 617:dd", "#ms00617:dd"])
def test_a_number_as_pysolfc_shows_it(typed):
    assert read_record(typed) == read_record("617:dd")


def test_above_the_classic_deals_that_prefix_means_other_cards():
    assert read_record("ms31999").deal == 31999
    with pytest.raises(RecordError, match=r"Above 31,999.*other cards"):
        read_record("ms32000")


@pytest.mark.parametrize(
    "typed",
    ["12345/2:d", " #12,345 / 2 : D ", "ms012345/02:d", "12 345\uff0f2:d", "12.345\u20442:d"],
)
def test_spellings_of_an_open_deal(typed):
    assert write_record(read_record(typed)) == "12345/2:d"


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("617/", "passes is missing after the /"),
        ("617/:dd", "passes is missing after the /"),
        ("617/0", "1 or 2 passes, not '0'"),
        ("617/3", "1 or 2 passes, not '3'.*leave out"),
        ("617/21", "1 or 2 passes, not '21'"),
        ("617/two", "1 or 2 passes, not 'two'"),
        ("617/2/1", "1 or 2 passes, not '2/1'"),
        ("617/2dd", "'d' at character 6 needs a colon"),
        ("/2", "no deal here"),
        ("0/2", "no deal 0"),
        ("617/2\n618/2", "several records"),
        (CARDS + "/2", "Only a numbered deal can be open"),
        ("617/1:" + "d" * 44 + "r", r"Move 45 \(r\) is illegal. That was the last pass"),
    ],
)
def test_an_open_deal_that_makes_no_sense_gets_its_cause(typed, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(typed)


@pytest.mark.parametrize("passes", [1, 2])
def test_an_open_deal_starts_where_drawing_through_leads(passes):
    game = read_record(f"617/{passes}")
    assert game.position == read_record("617:" + ("d" * 44 + "r") * (3 - passes)).position
    assert (game.cursor, game.score, game.pass_number, game.passes) == (0, 0, 1, passes)
