"""Games of tricks beside OpenSpiel. `PARLOUR_ROUNDS=10` plays ten times as many deals."""

import os
import random
import re
from collections.abc import Iterator

import pyspiel
import pytest

import parlour

ROUNDS = int(os.environ.get("PARLOUR_ROUNDS", "1"))
SEEDS = range(40 * ROUNDS)
WORDS = {
    "Pass": "pass",
    "Dbl": "double",
    "RDbl": "redouble",
    "Nil": "bid:0",
    "Alone": "alone",
    "Partner": "partner",
    **{suit: f"trump:{suit[0]}" for suit in ["Clubs", "Diamonds", "Hearts", "Spades"]},
}


def in_our_words(text: str) -> str:
    is_bid = text.isdigit() or re.fullmatch("[1-7]([♣♦♥♠]|NT)", text)
    text = re.sub("(?<=[♣♦♥♠])10", "T", text).translate(str.maketrans("♣♦♥♠", "CDHS"))
    if re.fullmatch("[CDHS][2-9TJQKA]", text):
        return text[::-1]
    return f"bid:{text.removesuffix('T')}" if is_bid else WORDS.get(text, text)


class Table:
    """One deal in both programs. Ours is dealt first, so that OpenSpiel can be given its hands."""

    def __init__(self, ours: str, theirs: str, seed: int) -> None:
        self.match, self.draws = parlour.Match(ours, seed=seed), random.Random(seed)
        self.state = pyspiel.load_game(theirs).new_initial_state()
        while self.match.turn == "chance":
            self.match.play_random()
        self.cards = list(self.match.history)

    def __repr__(self) -> str:
        return f"{self.match.spec} after {' '.join(self.match.history)}\n{self.state}"

    def field(self, name: str) -> str:
        return dict(field.split("=") for field in self.match.position().split())[name]

    def their_moves(self) -> dict[str, int]:
        legal = self.state.legal_actions()
        return {in_our_words(self.state.action_to_string(action)): action for action in legal}

    def tell(self, *moves: str) -> None:
        for move in moves:
            self.state.apply_action(self.their_moves()[move])

    def deal_round(self, size: int, first: int = 0) -> None:
        """OpenSpiel deals one card at a time from seat `first`, and then turns up the rest."""
        seats = self.match.seats
        order = [(first + n) % seats * size + n // seats for n in range(seats * size)]
        self.tell(*[self.cards[at] for at in order], *self.cards[seats * size :])

    def step(self, passes: float = 0.0, only_ours: frozenset[str] = frozenset()) -> None:
        """Compares the turn and the moves, and makes one in both, a pass at these odds."""
        ours, theirs = self.match.legal_moves(), self.their_moves()
        assert self.match.turn == self.state.current_player(), self
        assert {move.removeprefix("discard:") for move in ours} == {*theirs, *only_ours}, self
        move = self.draws.choice([move for move in ours if move not in only_ours])
        move = "pass" if "pass" in ours and self.draws.random() < passes else move
        self.match.play(move)
        self.tell(move.removeprefix("discard:"))

    def play_out(self, passes: float = 0.0) -> tuple[list[int], list[float]]:
        """Our scores and OpenSpiel's returns."""
        while not self.match.outcome:
            self.step(passes)
        assert self.state.is_terminal(), self
        return list(self.match.outcome.scores), self.state.returns()


def bridge_tables(ours: str, options: str = "") -> Iterator[Table]:
    for seed in SEEDS:
        table = Table(ours, f"bridge(use_double_dummy_result=false{options})", seed)
        table.deal_round(13)
        yield table


@pytest.mark.parametrize("vulnerable", ["none", "dealer", "other", "both"])
def test_bridge(vulnerable: str) -> None:
    dealer, other = (str(vulnerable in (side, "both")).lower() for side in ["dealer", "other"])
    options, made = f",dealer_vul={dealer},non_dealer_vul={other}", 0
    for table in bridge_tables(f"bridge(vulnerable={vulnerable})", options):
        ours, theirs = table.play_out(passes=table.draws.choice([0.0, 0.5, 0.8]))
        assert ours == theirs, table
        made += ours[0] != 0 and ours[int(table.field("declarer"))] > 0
    assert made > 0


def test_whist_as_bridge_with_the_dealer_declaring() -> None:
    for table in bridge_tables("whist"):
        trumps = table.cards[-1][1]
        table.tell("pass", "pass", "pass", f"bid:1{trumps}", "pass", "pass", "pass")
        while not table.match.outcome:
            # There the dealer plays for its partner.
            assert table.state.current_player() == [0, 3, 2, 3][table.match.turn], table
            assert sorted(table.match.legal_moves()) == sorted(table.their_moves()), table
            table.tell(table.match.play_random())
        score = table.state.returns()[3]
        odd = (score - 50) / (20 if trumps in "CD" else 30) if score > 0 else score / 50
        assert list(table.match.outcome.scores) == [max(-odd, 0), max(odd, 0)] * 2, table


@pytest.mark.parametrize("queen_breaks", ["true", "false"])
def test_hearts(queen_breaks: str) -> None:
    for seed in SEEDS:
        number, pass_to = list(enumerate(["none", "left", "across", "right"]))[seed % 4]
        ours = f"hearts(pass_to={pass_to},queen_breaks={queen_breaks})"
        table = Table(ours, f"hearts(qs_breaks_hearts={queen_breaks})", seed)
        table.state.apply_action(number)
        table.deal_round(13)
        while table.field("next") == "give":
            gifts = [move.removeprefix("give:").split(",") for move in table.match.legal_moves()]
            assert table.match.turn == table.state.current_player(), table
            assert {card for gift in gifts for card in gift} == set(table.their_moves()), table
            table.tell(*table.match.play_random().removeprefix("give:").split(","))
        scores, returns = table.play_out()
        assert [26 - score for score in scores] == returns, table


def test_spades() -> None:
    for seed in SEEDS:
        table = Table("spades", "spades", seed)
        table.deal_round(13)
        while not table.match.outcome:
            # OpenSpiel never breaks spades.
            played = table.match.history[56:]
            may_lead = len(played) % 4 == 0 and any(card[1] == "S" for card in played)
            hand = table.field("hand").split("/")[table.match.turn].split(",")
            spades = {card for card in hand if card[1] == "S" and may_lead}
            table.step(only_ours=frozenset(spades - set(table.their_moves())))
        scores, returns = table.play_out()
        assert scores == returns, table


@pytest.mark.parametrize("players", [3, 4, 5, 6, 7])
def test_oh_hell(players: int) -> None:
    for seed in SEEDS:
        tricks = 1 + seed % (51 // players)
        ours = f"oh_hell(players={players},tricks={tricks})"
        table = Table(ours, f"oh_hell(players={players},num_tricks_fixed={tricks})", seed)
        table.state.apply_action(tricks)
        table.state.apply_action(players - 1)
        table.deal_round(tricks)
        scores, returns = table.play_out()
        assert scores == returns, table


@pytest.mark.parametrize("stick", ["true", "false"])
def test_euchre(stick: str) -> None:
    for seed in SEEDS:
        spec = f"euchre(stick_the_dealer={stick})"
        table = Table(spec, spec, seed)
        table.state.apply_action(3)
        table.deal_round(5, first=3)
        scores, returns = table.play_out(passes=seed % 3 * 0.4)
        assert scores == [max(value, 0) for value in returns], table
        paid = parlour.Batch.from_matches([table.match], rewards="score").rewards
        assert paid.tolist() == [returns], table


@pytest.mark.parametrize("game", ["clubs", "diamonds", "hearts", "spades", "grand", "null"])
def test_the_play_of_skat(game: str) -> None:
    auctions = [["pass", "pass", "bid:18"], ["bid:18", "pass", "pass"], ["pass", "bid:18", "pass"]]
    for seed in SEEDS:
        table, declarer = Table("skat", "skat", seed), seed % 3
        # OpenSpiel deals three each, the skat, four each and three each.
        for first, last in [(0, 3), (30, 32), (3, 7), (7, 10)]:
            for start in [0] if first == 30 else [0, 10, 20]:
                table.tell(*table.cards[start + first : start + last])
        for move in [*auctions[declarer], "take"]:
            table.match.play(move)
        discards = table.match.play_random().removeprefix("discard:").split(",")
        table.match.play(f"game:{game if game in ('grand', 'null') else game[0]}")
        table.tell(*["unknown/pass"] * declarer, game, *discards)
        while not table.match.outcome:
            table.step()
        if game != "null":
            points = [int(points) for points in table.field("points").split(",")]
            theirs = 60 - 120 * table.state.returns()[declarer]
            assert sum(points) - points[declarer] == pytest.approx(theirs), table
