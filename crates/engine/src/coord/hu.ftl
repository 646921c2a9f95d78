not-a-coord = Előbb a sor, aztán az oszlop számát írd be, például: 3,4
off-the-board = Nincs ilyen mező: a sor és az oszlop száma 1 és { $size } között lehet.
