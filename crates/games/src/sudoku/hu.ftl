name = Sudoku
summary = Töltsétek ki együtt a rácsot, vagy fejtsd meg egyedül.
rules =
    Úgy kell kitölteni a rácsot, hogy minden sorban, oszlopban és 3×3-as blokkban pontosan egyszer szerepeljen minden szám 1-től 9-ig. Egy csapatban vagytok, és felváltva léptek.
    Egy lépésben beírhatsz egy számot egy üres mezőbe, törölhetsz egy korábban beírtat, vagy passzolhatsz. Az előre megadott számok nem törölhetők.
    Rossz számot is be lehet írni; ha ütközik egy másikkal, a tábla jelzi. A játék csak hibátlan megoldással ér véget; a tele, de hibás rácsot ki kell javítani. Aki feladja, kiszáll, a társa pedig egyedül folytatja.
    A könnyű rejtvényhez elég blokkonként megkeresni a számok helyét; a közepeshez a sorokat, az oszlopokat és az egyes mezőket is vizsgálni kell; a nehézhez jelölteket is ki kell zárni. Találgatni egyikben sem kell.
terminal-notes =
    Előbb az oszlop (x), aztán a sor (y) száma jön, a bal felső saroktól számolva. Például: kitölt (3,1,7), töröl (3,1), passz
    A beírt számokat aposztróf különbözteti meg az előre megadottaktól: 5'.

option-difficulty = Nehézség
option-difficulty-easy = könnyű
option-difficulty-medium = közepes
option-difficulty-hard = nehéz
option-puzzle = Saját rejtvény (a fájlban az első)

given = { $digit }, előre megadva
entry = { $digit }, beírva
digit = Szám
erase = Törlés
pass = Passz
what-to-fill = Melyik mezőt töltöd ki?
what-to-erase = A rács hibás. Melyik számot törlöd?
typed-fill = kitölt ({ $cell },{ $digit })
typed-erase = töröl ({ $cell })
how-to-move = kitölt oszlop,sor,szám; töröl oszlop,sor; passz

filled = { $player } beírt egy számot: ({ $cell }) = { $digit }.
erased = { $player } törölt egy számot innen: ({ $cell }).
passed = { $player } passzolt.
full-but-wrong = A rács megtelt, de a megoldás hibás: törölni és javítani kell.
goes-on-alone = { $player } egyedül folytatja.
solved = A megoldás hibátlan.
abandoned = A rejtvény megfejtetlen maradt.

not-a-move = Így léphetsz: kitölt (oszlop,sor,szám), töröl (oszlop,sor) vagy passz. Például: kitölt (3,1,7)
no-such-digit = Csak 1 és 9 közötti számot írhatsz be.
is-given = Az előre megadott szám nem módosítható: ({ $cell }) = { $digit }. Előbb az oszlopot írd, aztán a sort.
is-filled = Ebben a mezőben már van szám. Előbb töröld: töröl ({ $cell })
is-empty = Ez a mező üres, nincs mit törölni: ({ $cell }).

file-no-puzzle = nincs benne rejtvény; 9 sorban 9-9 mező kell, vagy egy sorban 81, az üres mezők helyén ponttal vagy nullával
file-cell-count = ebben a sorban { $count } mező van, pedig 9 kell (vagy 81, ha az egész rejtvény egy sor)
file-row-count = az itt végződő rácsnak { $count } sora van, pedig 9 kell
file-symbol = ez se nem számjegy, se nem üres mező (pont vagy nulla): „{ $symbol }”
file-clash = a rejtvénynek nincs megoldása: { AZ($row) }. sor { $column }. mezőjének száma ({ $digit }) ismétlődik a sorában, az oszlopában vagy a blokkjában
file-unsolvable = az itt kezdődő rejtvénynek nincs megoldása
file-already-solved = az itt kezdődő rejtvényben nincs üres mező
