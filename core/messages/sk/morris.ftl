# Slovak, model-written. See docs/languages.md.

choice-adjacent = susedný bod
choice-any = ľubovoľný bod
choice-bend = zalomený
choice-cross = kríž
choice-diagonal = uhlopriečka
choice-gates = brány
counter-lucky-throw = šťastný hod
ending-held-out = ubránenie sa
ending-mill = mlyn
ending-too-few-stones = primálo kameňov
ending-tower = vežička
game-nine-mens-morris = Mlyn (turnajový)
morris-cannot-pass = V tejto hre sa ťah nevynecháva.
morris-covered = Váš kameň na poli {$cell} je zakrytý.
morris-lucky-removal = Po šťastnom hode sa berie kameň zo súperovho mlyna.
morris-must-throw = Najprv treba hodiť kockami.
morris-not-in-a-mill = Po šťastnom hode sa berie zo súperovho mlyna a pole {$cell} v žiadnom nie je.
morris-not-lucky = Vyradiť kameň skôr, než položíte svoj, smiete len po šťastnom hode.
morris-prompt-own-stone = Teraz zahrajte svoj kameň.
morris-protected-by-mill = Kameň na poli {$cell} chráni mlyn.
option-corner = rohový mlyn
option-diagonals = uhlopriečky
option-reach = dosah
option-take-from-mills = branie z mlynov
piece-colour-second-stone = {$colour-m} druhý kameň
piece-colour-third-stone = {$colour-m} tretí kameň
