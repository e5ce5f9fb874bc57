"""Games played to their end by clicks."""

import random

from playwright.sync_api import expect


def play_out(visitor, spec, **link):
    visitor.open(spec, **link)
    assert visitor.play_at_random(random.Random(1), clicks=3000)["phase"] == "over"
    match = visitor.match()
    winner = match.layout()["seats"][match.outcome.winners[0]]["name"]
    expect(visitor["#status"]).to_contain_text(f"{winner} wins: ")
    return match.outcome


def test_chess_with_en_passant_castling_and_a_promotion(visitor):
    visitor.open("chess")
    moves = "e2e4 a7a6 e4e5 d7d5 e5d6 a6a5 g1f3 a5a4 f1c4 a4a3 e1g1 a3b2 f3e5 b2a1"
    for move in moves.split():
        visitor.click(move[:2], move[2:])
    visitor.button("Knight")
    visitor.click("c4", "f7")
    expect(visitor["#status"]).to_have_text("White wins: checkmate")
    assert visitor.match().history[-2:] == ["b2a1n", "c4f7"]


def test_backgammon(visitor):
    assert len(play_out(visitor, "backgammon(cube=false)").winners) == 1


def test_ludo_against_a_bot(visitor):
    assert len(play_out(visitor, "ludo(players=2)", bots=True).winners) == 1


def test_dominoes_for_two(visitor):
    assert play_out(visitor, "dominoes").reason == "went_out"


def test_a_puzzle(visitor):
    visitor.open("eight_queens")
    visitor.click("a1", "b5", "c8", "d6", "e3", "f7", "g2", "h4")
    expect(visitor["#status"]).to_contain_text("solved")
    assert list(visitor.match().outcome.winners) == [0]


def test_a_game_without_decisions_waits_for_each_throw(visitor):
    visitor.open("snakes_and_ladders")
    for thrown in range(3):
        assert visitor.wait()["plies"] == thrown
        visitor.button("Throw")
    visitor.button("Undo")
    assert visitor.wait()["plies"] == 2


def test_bots_alone_finish_a_game_with_secrets(visitor):
    assert visitor.open("block_dominoes", seats="bot,bot")["phase"] == "over"
    assert visitor.log() == visitor.match().log(None)
