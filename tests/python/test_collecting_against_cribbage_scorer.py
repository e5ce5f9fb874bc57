"""Every point of cribbage against cribbage-scorer. `PARLOUR_ROUNDS=10` plays ten times as many."""

import os
import random

from cribbage_scorer.cribbage_scorer import play_score_ongoing, show_calc_score

import parlour

ROUNDS = int(os.environ.get("PARLOUR_ROUNDS", "1"))
TARGET = 121


def card(text):
    return ("A23456789TJQK".index(text[0]) + 1, text[1])


def pips(cards):
    return sum(min(rank, 10) for rank, _ in cards)


def points_of_a_deal(match, dealer, draws):
    """Plays a deal, and after each ply that may score gives the seats with their points."""

    def play():
        chances = match.turn == "chance" and [text for text, _ in match.chances()]
        move = draws.choice(chances or match.legal_moves())
        match.play(move)
        return [card(text) for text in move.removeprefix("discard:").split(",")]

    order = (1 - dealer, dealer)
    hands = {seat: [play()[0] for _ in range(6)] for seat in order}
    crib = play() + play()
    hands = {seat: [it for it in hand if it not in crib] for seat, hand in hands.items()}
    (starter,) = play()
    yield [(dealer, 2 * (starter[0] == 11))]
    left, count = hands[0] + hands[1], []
    while left:
        seat = match.turn
        count += play()
        left.remove(count[-1])
        is_last = all(pips([*count, it]) > 31 for it in left)
        points = [(seat, play_score_ongoing(count, last_card=is_last)[1])]
        if not left:
            points += [(it, show_calc_score(starter, hands[it])[0]) for it in order]
            points.append((dealer, show_calc_score(starter, crib, crib=True)[0]))
        yield points
        count = [] if is_last else count


def test_the_scores_agree_after_every_card():
    for seed in range(40 * ROUNDS):
        match, draws = parlour.Match("cribbage", seed=seed), random.Random(seed)
        scores, dealer = [0, 0], 1
        while not match.is_over:
            for points in points_of_a_deal(match, dealer, draws):
                for seat, more in points:
                    if TARGET not in scores:
                        scores[seat] = min(TARGET, scores[seat] + more)
                counters = match.view()["counters"]
                assert [it["value"] for it in counters if it["name"] == "score"] == scores, (
                    match.history
                )
                assert match.is_over == (TARGET in scores)
                if match.is_over:
                    break
            dealer = 1 - dealer
