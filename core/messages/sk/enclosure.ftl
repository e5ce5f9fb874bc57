# Slovak, model-written. See docs/languages.md.

counter-pieces = kamene
enclosure-arrow-blocked = Šíp nemôže letieť z {$origin} na {$target}.
enclosure-arrow-required = Amazonka po ťahu aj strieľa: pridajte / a pole šípu.
enclosure-line-drawn = Čiara {$line} je už nakreslená.
enclosure-no-neighbour = Vedľa {$cell} nemáte žiadny kameň. Pri skoku uveďte najprv kameň.
enclosure-not-neighbours = Čiara spája dve susedné bodky v rade alebo v stĺpci.
enclosure-prompt-arrow = Vystreľte šíp.
enclosure-turns-nothing = Kameň na {$cell} by žiadny neotočil.
ending-no-capture-possible = už nemožno nič zajať
ending-no-pieces = nezostal žiadny kameň
game-amazons = Amazonky
game-dots-and-boxes = Bodky a štvorčeky
game-infection = Nákaza
game-reversi = Reversi
option-columns = počet stĺpcov
option-rows = počet radov
piece-arrow = šíp
piece-block = prekážka
piece-colour-box = {$colour-m} štvorček
piece-line = čiara
