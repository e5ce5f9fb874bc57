# Generated from the source: see docs/languages.md.

choice-adjacent = adjacent
choice-any = any
choice-bend = bend
choice-cross = cross
choice-diagonal = diagonal
choice-gates = gates
counter-lucky-throw = lucky throw
ending-held-out = held out
ending-mill = mill
ending-too-few-stones = too few stones
ending-tower = tower
game-nine-mens-morris = Nine men's morris
morris-cannot-pass = There is no passing in this game.
morris-covered = Your stone on {$cell} is covered.
morris-lucky-removal = A lucky throw takes a stone from an enemy mill.
morris-must-throw = The dice must be thrown first.
morris-not-in-a-mill = A lucky throw takes from an enemy mill, and {$cell} is in none.
morris-not-lucky = Only a lucky throw lets you remove a stone before you place yours.
morris-prompt-own-stone = Now play your own stone.
morris-protected-by-mill = The stone on {$cell} is safe in a mill.
option-corner = corner
option-diagonals = diagonals
option-reach = reach
option-take-from-mills = take from mills
piece-colour-second-stone = {$colour} second stone
piece-colour-third-stone = {$colour} third stone
