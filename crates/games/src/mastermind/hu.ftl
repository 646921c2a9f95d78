name = Mastermind
summary = Fejtsd meg a négy rejtett színt hamarabb, mint az ellenfeled.
rules =
    A szerver négy színből álló sort rejt el, mindkettőtöknek ugyanazt. Hat szín van: 1 piros, 2 kék, 3 zöld, 4 sárga, 5 fehér, 6 fekete. Egy szín többször is szerepelhet.
    Felváltva tippeltek, és minden tippet és választ mindketten láttok. Az nyer, aki elsőként találja el a sort.
    A válasz két szám: hány szín van a helyén (●), és ezeken kívül hány jó szín áll rossz helyen (○). A sor minden eleme csak egyszer számít. Ha a titok 1123, az 1111 tippre a válasz: kettő a helyén, máshol egy sem.
    Hogy az összes tipp kiírható maradjon, 60 sikertelen tipp után a játék döntetlennel ér véget.
terminal-notes =
    A lépés négy számjegy vagy négy szín, például: 1123 vagy piros piros kék zöld
    Az eredeti feladat szerint a második számban az első is benne lehetne; nálunk nincs benne, ahogy a klasszikus játékban sem.

option-secret = Előre megadott feladvány

colour =
    { $colour ->
        [1] piros
        [2] kék
        [3] zöld
        [4] sárga
        [5] fehér
       *[6] fekete
    }
secret = Titok
hidden-peg = rejtett szín
pin-in-place = jó szín a helyén
pin-misplaced = jó szín rossz helyen
pin-none = nem talált
pins-explained = Fekete tüske: jó szín a helyén. Fehér tüske: jó szín rossz helyen.
pin-signs = ● fekete tüske, ○ fehér tüske
colours-explained = 1 piros, 2 kék, 3 zöld, 4 sárga, 5 fehér, 6 fekete
nth-peg = { $place }. szín
guess = Tippelek
which-code = Mi a tipped?
how-to-guess = például: 1123 vagy piros piros kék zöld

guessed = { $player } tippje: { $code }. A helyén: { $in_place }, rossz helyen: { $misplaced }.
cracked = Megvan a megfejtés: { $code }.
uncracked = { $guesses } tippből sem lett meg. A megfejtés ez volt: { $code }.
revealed = A megfejtés ez volt: { $code }.
nothing-fits = Egyik színsor sem illik a válaszokra.

not-a-code = Négy számjegy (1–6) vagy négy szín kell: piros, kék, zöld, sárga, fehér, fekete.
no-such-colour = Nincs ilyen szín: 1 és 6 közötti számokat írj.
