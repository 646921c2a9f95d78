name = Misszionáriusok és kannibálok
summary = Juttass át mindenkit a folyón úgy, hogy senkit se egyenek meg.
rules =
    A bal parton ugyanannyi misszionárius (M) és kannibál (K) vár. Mindenkit át kell vinned a jobb partra, minél kevesebb átkeléssel.
    A csónakba legfeljebb a megadott számú ember fér, és üresen nem indul el: valakinek eveznie kell.
    Ahol misszionárius van, ott nem lehet több kannibál, mint misszionárius. Ez mindkét partra érvényes, és a csónakra is. A szabálytalan átkelés nem történik meg, és nem is számít bele az eredménybe.
    Nem minden felállás oldható meg. Ha elakadtál, kérhetsz tippet, vagy feladhatod.
terminal-notes =
    A lépés az átkelő misszionáriusok és kannibálok száma, például: 1,1. Betűkkel is megadhatod őket: M K
    Az eredeti feladat mintaprogramja a csónakot nem ellenőrzi; mi igen, mert a szabály arra is vonatkozik.
    Tippet így kérsz: /tipp; a feladás: feladom

option-people = Létszám csoportonként
option-boat = Férőhely a csónakban

missionary = misszionárius
cannibal = kannibál
party = { $missionaries } misszionárius és { $cannibals } kannibál
boat = { $seats } személyes csónak
history = Átkelések
legend = M: misszionárius, K: kannibál. A csónak { $boat } személyes.
who-crosses = Kik kelnek át?
how-to-cross = misszionárius,kannibál – például: { $example }
cross = Átkelés

crossed = { $number }. átkelés: { $crossing }
all-across = Mindenki átért, { $crossings } átkeléssel. A legrövidebb megoldáshoz { $fewest } is elég.
all-across-in-fewest = Mindenki átért, { $crossings } átkeléssel. Ennél kevesebből nem is lehet.
was-solvable = Ez a felállás megoldható, { $fewest } átkelés elég hozzá.
no-way = Nincs megoldás: { $people } misszionárius és { $people } kannibál nem juthat át { $boat } személyes csónakkal.

not-a-crossing = Két számot írj be: hány misszionárius és hány kannibál kel át, például: 1,1
negative-count = Az utasok száma nem lehet negatív.
no-rower = A csónakban senki se evezik. Legalább egy embernek be kell szállnia.
overloaded = Nem férünk bele a csónakba! Csak { $boat } személyes.
not-there = Ezen a parton csak { $there } van.
outnumbered-in-boat = A csónakban sem lehetnek többen a kannibálok: { $party } ülne benne.
outnumbered-behind = Ne hagyjatok minket itt! A parton { $party } maradna, pedig a kannibálok nem lehetnek többen.
outnumbered-on-arrival = Nem kell sietned! A túlparton { $party } lenne, pedig a kannibálok nem lehetnek többen.

category =
    { $id ->
        [simple] Egyszerű (2-2 fő, 2 személyes csónak)
        [classic] Klasszikus (3-3 fő, 2 személyes csónak)
        [medium] Középnehéz (4-4 fő, 3 személyes csónak)
        [hard] Nehéz (5-5 fő, 3 személyes csónak)
        [easy] Könnyű (akárhány fő, 4 személyes csónak)
       *[custom] Egyéni (minden más felállás; van köztük lehetetlen is)
    }
otter = Vidra
beaver = Hód
snail = Csiga
