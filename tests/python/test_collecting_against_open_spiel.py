"""Go fish, goofspiel, gin rummy and cribbage against OpenSpiel, move by move."""

import random
from collections import Counter

import pyspiel
import pytest
from open_spiel_referee import ROUNDS

import parlour

RANKS = "A23456789TJQK"


def games(ours, theirs, count):
    game = pyspiel.load_game(theirs)
    for seed in range(count * ROUNDS):
        yield parlour.Match(ours, seed=seed), game.new_initial_state(), random.Random(seed)


def listed(match):
    if match.turn == "chance":
        return sorted(text for text, _ in match.chances())
    return sorted(match.legal_moves())


def turn(state):
    return "chance" if state.is_chance_node() else state.current_player()


def fields(match):
    return dict(field.split("=") for field in match.position().split())


def scores(match):
    return [it["value"] for it in match.view()["counters"] if it["name"] == "score"]


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_go_fish(players):
    """OpenSpiel has no suits, and deals more cards to a hand that is dealt a book."""
    finished = 0
    for match, state, draws in games(
        f"go_fish(players={players})", f"go_fish(players={players})", 10
    ):
        has_asked = False
        while not match.is_over:
            held = fields(match)["hand"].split("/")
            books = [Counter(card[0] for card in hand.split(",")) for hand in held]
            if not has_asked and (any(4 in book.values() for book in books) or any(scores(match))):
                break
            place = f"{match.position()}\n{state}"
            assert match.turn == turn(state), place
            move = draws.choice(listed(match))
            if match.turn == "chance":
                stock = Counter(RANKS.index(card[0]) for card in listed(match))
                odds = {rank: count / stock.total() for rank, count in stock.items()}
                assert odds == pytest.approx(dict(state.chance_outcomes())), place
                state.apply_action(RANKS.index(move[0]))
            else:
                asks = {f"ask:{it // 13}:{RANKS[it % 13]}": it for it in state.legal_actions()}
                assert listed(match) == sorted(asks), place
                assert scores(match) == state.player_books(), place
                state.apply_action(asks[move])
                has_asked = True
            match.play(move)
        else:
            assert state.is_terminal() and scores(match) == state.player_books()
            finished += 1
    assert finished >= 8 * ROUNDS


@pytest.mark.parametrize(("players", "cards"), [(2, 13), (3, 13), (2, 4), (3, 2)])
def test_goofspiel(players, cards):
    """OpenSpiel takes the bids at once, and plays the last round by itself."""
    ours = f"goofspiel(players={players},cards={cards})"
    theirs = f"goofspiel(players={players},num_cards={cards},returns_type=total_points)"

    def play(match, draws, actions, suit):
        assert listed(match) == sorted(RANKS[action] + suit for action in actions)
        action = draws.choice(actions)
        match.play(RANKS[action] + suit)
        return action

    for match, state, draws in games(ours, theirs, 10):
        while not state.is_terminal():
            state.apply_action(play(match, draws, state.legal_actions(), "D"))
            hands = [state.legal_actions(seat) for seat in range(players)]
            state.apply_actions([play(match, draws, *it) for it in zip(hands, "CHS", strict=False)])
        for _ in range(1 + players):
            (only,) = listed(match)
            match.play(only)
        assert match.is_over and scores(match) == state.returns()


GIN = pyspiel.gin_rummy
MELDS = GIN.GinRummyUtils(13, 4, 10)
WORDS = {GIN.DRAW_UPCARD_ACTION: "take", GIN.DRAW_STOCK_ACTION: "draw", GIN.PASS_ACTION: "pass"}


def gin_moves(state, taken):
    """Our texts with OpenSpiel's actions. It lets the card that was taken be discarded."""
    moves = {}
    for action in state.legal_actions():
        if action == GIN.KNOCK_ACTION:
            for card in set(state.child(action).legal_actions()) - {taken}:
                moves[f"knock:{MELDS.card_string(card).upper()}"] = [action, card]
        elif action != taken:
            moves[WORDS.get(action) or MELDS.card_string(action).upper()] = [action]
    return moves


def sensible(state, moves, draws):
    """Random play hardly ever knocks, so this mostly lowers the deadwood."""
    if state.is_chance_node() or draws.random() < 0.1:
        return draws.choice(sorted(moves))
    hand = state.hands()[state.current_player()]
    if "take" in moves:
        gains = MELDS.min_deadwood(hand, state.upcard()) < MELDS.min_deadwood(hand) - 4
        return "take" if gains else min(moves)
    knocks = sorted(move for move in moves if move.startswith("knock"))
    if knocks and draws.random() < 0.4:
        return draws.choice(knocks)
    return min(moves, key=lambda it: MELDS.min_deadwood([c for c in hand if [c] != moves[it]]))


def layouts(state, seen):
    """The states in which the player to move has laid out its hand, in each way."""
    player = state.current_player()
    for action in state.legal_actions():
        child = state.child(action)
        melds = frozenset(child.layed_melds()[player])
        key = (melds, frozenset(child.layoffs()), child.finished_layoffs(), child.current_player())
        if key not in seen:
            seen.add(key)
            yield from layouts(child, seen) if child.current_player() == player else [child]


def gin_scores(state):
    """Searches OpenSpiel's melding moves for the layouts that our ruling names."""
    knocker = state.current_player()

    def count(state, seat):
        return MELDS.total_card_value(state.hands()[seat])

    own = list(layouts(state, set()))
    least = min(count(it, knocker) for it in own)
    replies = [
        min(layouts(it, set()), key=lambda end: count(end, 1 - knocker))
        for it in own
        if count(it, knocker) == least
    ]
    end = max(replies, key=lambda end: count(end, 1 - knocker))
    points = [max(value, 0) for value in end.returns()]
    # OpenSpiel scores 0 for equal counts.
    if 0 < least == count(end, 1 - knocker):
        points[1 - knocker] += 25
    return points


def test_gin_rummy():
    knocks = 0
    for match, state, draws in games("gin_rummy", "gin_rummy", 30):
        taken = None
        while not match.is_over:
            moves = gin_moves(state, taken)
            assert (match.turn, listed(match)) == (turn(state), sorted(moves)), match.position()
            move = sensible(state, moves, draws)
            taken = state.upcard() if move == "take" else None
            match.play(move)
            for action in moves[move]:
                state.apply_action(action)
        if move.startswith("knock"):
            assert scores(match) == gin_scores(state), match.position()
            knocks += 1
        else:
            # OpenSpiel allows a last knock here.
            assert state.current_phase() == GIN.WALL and scores(match) == [0, 0]
    assert knocks >= 20 * ROUNDS


def cribbage_scores(state):
    """By our seats: OpenSpiel's first dealer is its player 0."""
    (line,) = (line for line in str(state).splitlines() if line.startswith("Scores:"))
    return [int(points) for points in reversed(line.split()[1:])]


def cribbage_moves(state):
    def text(action):
        cards = state.action_to_string(action).split()[1:]
        cards.sort(key=lambda card: (card[1], "23456789TJQKA".index(card[0])))
        return "discard:" * (len(cards) == 2) + ",".join(cards)

    return {text(action): action for action in state.legal_actions()}


def deal_and_discard(match, state, draws):
    """OpenSpiel goes by the players' numbers here, and we begin with the seat that did not deal."""
    hands, discards = {0: [], 1: []}, {}
    while match.turn == "chance":
        hands[match.acting_seat].append(draws.choice(listed(match)))
        match.play(hands[match.acting_seat][-1])
    for _ in hands:
        discards[match.turn] = listed(match), draws.choice(listed(match))
        match.play(discards[match.turn][1])
    for card in hands[1] + hands[0]:
        state.apply_action(cribbage_moves(state)[card])
    for _ in hands:
        (legal, move), moves = discards[1 - state.current_player()], cribbage_moves(state)
        assert legal == sorted(moves)
        state.apply_action(moves[move])


def test_cribbage():
    """OpenSpiel has passes, counts all three hands at once, and allows the crib a flush of four."""
    for match, state, draws in games("cribbage(crib_flush_of_four=true)", "cribbage", 10):
        while not match.is_over:
            place = f"{match.position()}\n{state}"
            assert scores(match) == cribbage_scores(state), place
            if len(listed(match)) == 52:
                deal_and_discard(match, state, draws)
            moves = cribbage_moves(state)
            seat = "chance" if state.is_chance_node() else 1 - state.current_player()
            assert (match.turn, listed(match)) == (seat, sorted(moves)), place
            move = draws.choice(sorted(moves))
            match.play(move)
            state.apply_action(moves[move])
            while [state.action_to_string(it) for it in state.legal_actions()] == ["Pass"]:
                state.apply_action(state.legal_actions()[0])
        winner, theirs = scores(match).index(121), cribbage_scores(state)
        assert state.is_terminal() and theirs[winner] >= 121
        is_shown = fields(match)["hand"] == "-/-"
        assert scores(match)[1 - winner] == theirs[1 - winner] or is_shown
