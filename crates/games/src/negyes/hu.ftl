name = Négyes sor
summary = Dobd be a korongjaidat, és rakj ki négyet egy vonalban.
rules =
    Felváltva dobtok egy-egy korongot a hét oszlop valamelyikébe; a korong a legalsó szabad helyre esik. A világos kezd.
    Az nyer, akinek elsőként kerül négy korongja egymás mellé vízszintesen, függőlegesen vagy átlósan. Egy oszlopba hat korong fér. Ha a tábla négyes nélkül telik meg, a játék döntetlen.
terminal-notes =
    A lépés az oszlop száma, például: 4

light-disc = világos korong
dark-disc = sötét korong
which-column = Melyik oszlopba dobod a korongot?
how-to-drop = 1–7, például: 4

dropped = { $player } { AZ($column) }. oszlopba dobta a korongját.
four-in-a-row = Négy korong egy vonalban.
rack-is-full = Megtelt a tábla.

not-a-column = Egy oszlop számát írd be, például: 4
no-such-column = Nincs ilyen oszlop: 1 és 7 közötti számot írj.
column-is-full = { CAPITAL(AZ($column)) }. oszlop megtelt, válassz másikat.
