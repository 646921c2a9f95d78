name = Három kupac
summary = Vegyél a kupacokból úgy, hogy az utolsó kavics a tiéd legyen.
rules =
    Három kupac kavics van az asztalon, kezdetben mindegyikben ugyanannyi. Felváltva vesztek el belőlük, mindig egyetlen kupacból.
    Legalább egy kavicsot el kell venni. A játék elején megszabott számnál többet nem lehet, és annál sem, amennyi a kupacban van.
    Az nyer, aki az utolsó kavicsot elveszi az asztalról.
terminal-notes =
    A lépés a kupac száma és a darabszám, például: 2,3

option-stones = Kavicsok kupaconként
option-max = Egyszerre elvehető

pebble = kavics
heap = { $heap }. kupac
goal = Egyszerre legfeljebb { $max } kavics vehető el. Akié az utolsó, az nyer.
which-pebbles = Melyik kupacból hányat veszel el?
how-to-take = kupac,darab – például: { $example }

took = { $player } { $count } kavicsot vett el { AZ($heap) }. kupacból.
took-the-last = { $player } vette el az utolsó kavicsot.

not-a-move = A kupac számát és a darabszámot írd be, például: 2,1
no-such-heap = Nincs ilyen kupac: 1 és { $heaps } közötti számot írj.
bad-count =
    { $max ->
        [1] Egyszerre pontosan egy kavicsot vehetsz el.
       *[other] Egyszerre legalább 1, legfeljebb { $max } kavicsot vehetsz el.
    }
too-few-left =
    { $left ->
        [0] { CAPITAL(AZ($heap)) }. kupac már elfogyott, válassz másikat.
       *[other] { CAPITAL(AZ($heap)) }. kupacban csak { $left } kavics van.
    }
