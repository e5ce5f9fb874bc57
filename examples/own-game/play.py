"""Snort from Python, after `pip install` of this folder."""

import pickle

import parlour

print(parlour.games("own"), parlour.info("snort").options["stake"].default)

match = parlour.Match("snort", size=3, stake=2.5, seed=1)
match.play("b2")
match = pickle.loads(pickle.dumps(match))
print(match.spec, match.legal_moves())

while not match.is_over:
    match.play(match.best_move(level=3, seed=1))
print(match.outcome.winners, match.svg().startswith("<svg"))

print(parlour.Batch("snort", games=8, size=3).masks.shape)
