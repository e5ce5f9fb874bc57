# Slovak, model-written. See docs/languages.md.

ending-majority = väčšina semien
ending-repetition = opakovanie pozície
ending-side-empty = prázdna strana
game-kalah = Kalah
game-oware = Oware
option-pits = počet jamiek
option-seeds = počet semien
piece-seed = semeno
seat-north = Sever
    .gen = Severu
    .dat = Severu
seat-south = Juh
    .gen = Juhu
    .dat = Juhu
sowing-must-feed = Súper nemá žiadne semená a tie z jamky {$pit} na jeho stranu nedosiahnu.
sowing-no-such-pit = Jamka {$text} neexistuje; vaša posledná je {$last}.
sowing-not-your-pit = Rozsieva sa len z jamiek na vlastnej strane.
sowing-pit-empty = Jamka {$pit} je prázdna.
