name = Nim
summary = Vedd el a gyufákat, de az utolsót hagyd a másiknak.
rules =
    Az asztalon gyufaszálak fekszenek, sorokba rendezve. Felváltva vesztek el belőlük: mindig egyetlen sorból, legalább egy szálat, de akár az egész sort.
    Az veszít, aki az utolsó szálat elveszi.
terminal-notes =
    A lépés a sor száma és a darabszám, például: 4,2. Ha csak a sor számát írod be, egy szálat veszel el.
    Az eredeti feladat egyszerre egy szálról ír; mi a klasszikus szabályt követjük. Ketten játsszátok, de az ellenfél a gép is lehet (/gep, parancssorból --bots 1).

option-rows = Gyufák soronként
bad-rows = legfeljebb { $rows } sor hosszát add meg, 1 és { $matches } közötti számokkal, például: 1,3,5,7

match = gyufaszál
row = { $row }. sor
goal = Aki az utolsó szálat elveszi, veszít.
which-matches = Melyik sorból hány szálat veszel el?
how-to-take = sor,darab – például: { $example }

took = { $player } { $count } szálat vett el { AZ($row) }. sorból.
took-the-last = { $player } vette el az utolsó szálat.

not-a-move = A sor számát és a darabszámot írd be, például: 1,1
no-such-row =
    { $rows ->
        [1] Csak egy sor van, az 1. számú.
       *[other] Nincs ilyen sor: 1 és { $rows } közötti számot írj.
    }
bad-count = Legalább egy szálat el kell venned, és legfeljebb annyit, amennyi a sorban van.
too-few-left =
    { $left ->
        [0] { CAPITAL(AZ($row)) }. sor már üres, válassz másikat.
       *[other] { CAPITAL(AZ($row)) }. sorban csak { $left } szál van.
    }
