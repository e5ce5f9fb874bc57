# Generated from the source: see docs/languages.md.

ending-majority = majority
ending-repetition = repetition
ending-side-empty = one side is empty
game-kalah = Kalah
game-oware = Oware
option-pits = pits
option-seeds = seeds
piece-seed = seed
seat-north = North
seat-south = South
sowing-must-feed = Your opponent has no seeds, and those of pit {$pit} do not reach that side.
sowing-no-such-pit = There is no pit {$text}; your last is {$last}.
sowing-not-your-pit = You sow only from the pits on your own side.
sowing-pit-empty = Pit {$pit} is empty.
