# Generated from the source: see docs/languages.md.

counter-pieces = pieces
enclosure-arrow-blocked = No arrow can fly from {$origin} to {$target}.
enclosure-arrow-required = An amazon that moves also shoots: add / and the arrow's square.
enclosure-line-drawn = The line {$line} is drawn already.
enclosure-no-neighbour = You have no piece next to {$cell}. For a jump, name the piece first.
enclosure-not-neighbours = A line joins two neighbouring dots of a rank or a file.
enclosure-prompt-arrow = Shoot an arrow.
enclosure-turns-nothing = A disc on {$cell} would turn none.
ending-no-capture-possible = no capture possible
ending-no-pieces = no pieces
game-amazons = Amazons
game-dots-and-boxes = Dots and boxes
game-infection = Infection
game-reversi = Reversi
option-columns = columns
option-rows = rows
piece-arrow = arrow
piece-block = block
piece-colour-box = {$colour} box
piece-line = line
