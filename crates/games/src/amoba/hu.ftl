name = Amőba
summary = Rakj ki öt jelet egy vonalban a kockás papíron.
rules =
    Felváltva teszitek a jeleteket egy-egy üres mezőre. Az X kezd.
    Az nyer, akinek elsőként kerül öt jele egymás mellé vízszintesen, függőlegesen vagy átlósan; az ötnél hosszabb sor is nyer. Ha a tábla ötös nélkül telik meg, a játék döntetlen.
terminal-notes =
    A lépés a sor és az oszlop száma, a bal felső saroktól számolva, például: 3,4
option-size = A tábla mérete

cross = iksz
nought = kör
which-square = Hová teszed a jeled?
how-to-mark = sor,oszlop – például: 3,4

marked = { $player } lépése: { $row }. sor, { $column }. oszlop.
five-in-a-row = Öt jel egy vonalban.
paper-is-full = Megtelt a tábla.

square-is-taken = Ez a mező ({ $square }) már foglalt, válassz üreset.
