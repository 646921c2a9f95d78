name = Metró
summary = Építs vonalat kaputól kapuig, minél több saját elemből.
rules =
    A 10×10-es tábla szélén minden mező külső oldalán kapu van. Hat-hat elemetek van, és egymáséit nem látjátok. Felváltva raktok le egyet-egyet, és a lerakott helyett újat kaptok.
    Az elemek típusai: 1 └ (fel és jobbra), 2 ┌ (jobbra és le), 3 ┐ (le és balra), 4 ┘ (balra és fel), 5 │ (függőleges), 6 ─ (vízszintes). Forgatni nem lehet őket.
    A teljes szabályok szerint az elem egyik végének kapuhoz vagy egy vonal szabad végéhez kell csatlakoznia; az egyszerű szabályok szerint bármelyik üres mezőre lerakható.
    Egy-egy pontot ér minden olyan elemed, amely kaputól kapuig érő vonal része, akárki fejezte is be a vonalat. Az nyer, akinek több pontja van.
    Lerakás helyett felajánlhatod a befejezést. Ha a másik elfogadja, a játék véget ér; minden más válasz elutasítás, és ilyenkor le kell raknod egy elemet. Aki nem tud rakni, kimarad; ha egyikőtök sem tud, vége a játéknak.
terminal-notes =
    A lépés a sor, az oszlop és az elem típusa, például: 1,4,5
    Az eredeti feladattól eltérve az új elemet a szerver húzza, és a pontokat is a szerver számolja. A mi kiegészítésünk a kimaradás, és az is, hogy elutasított ajánlat után rakni kell.
    Terminálban az első játékos sínje szimpla, a másodiké dupla, a pontot érő elemeket csillag, a legutóbb lerakottat pötty jelöli.
    A befejezés felajánlása és elfogadása: vége

tile =
    { $number ->
        [1] 1-es (észak–kelet)
        [2] 2-es (kelet–dél)
        [3] 3-as (dél–nyugat)
        [4] 4-es (nyugat–észak)
        [5] 5-ös (észak–dél)
       *[6] 6-os (nyugat–kelet)
    }
owned = { $player }: { $tile } elem
type = Típus
your-tiles = Az elemeid
which-tile = Melyik elemet hová rakod?
how-to-lay = sor,oszlop,típus – például: { $example }
how-to-lay-or-end = sor,oszlop,típus – például: { $example }; befejezés: vége
end-it = Befejezitek a játékot a mostani állással?
how-to-answer = vége vagy nem
typed-end = vége
typed-no = nem
offer = Befejezést ajánlok
accept = Fejezzük be
decline = Folytassuk

laid = { $player } lerakott egy { $tile } elemet ide: { $at }.
gain = { $player }: +{ $points }
route-finished = Elkészült egy vonal kaputól kapuig! { $gains }.
must-pass = { $player } egyik elemét sem tudja lerakni, ezért kimarad.
offered = { $player } felajánlotta a befejezést.
accepted = { $player } elfogadta az ajánlatot.
declined = { $player } folytatni szeretné a játékot.
agreed = A játék közös megegyezéssel ért véget.
blocked = Senki sem tud több elemet lerakni.
result = { $why } A végeredmény { $first }:{ $second }.

not-a-move = A sort, az oszlopot és az elem típusát írd be, például: 1,4,5. A befejezést így ajánlhatod fel: vége
no-such-tile = Nincs ilyen elem: a típus 1 és 6 közötti szám.
taken = Ezen a mezőn már van elem, válassz üreset.
not-held = Nincs ilyen típusú elemed. Ezek vannak nálad: { $hand }.
not-connected = Itt egy { $tile } elem egyik vége sem érne kapuhoz vagy egy vonal szabad végéhez.
must-lay = Az ajánlatodat elutasították, ezért most le kell raknod egy elemet.
nothing-to-decline = Most nincs mit elutasítani: rakj le egy elemet.
