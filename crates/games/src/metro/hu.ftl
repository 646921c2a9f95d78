name = Metró
summary = Építs vonalat kaputól kapuig, minél több saját elemből.
rules =
    A 10×10-es tábla szélén minden mező külső oldalán kapu van. Felváltva raktok le egyet a hat elemetekből; a másikét nem látod. A lerakott helyett a szerver húz újat, és a pontokat is a szerver számolja.
    Az elemek típusai: 1 └ (fel és jobbra), 2 ┌ (jobbra és le), 3 ┐ (le és balra), 4 ┘ (balra és fel), 5 │ (függőleges), 6 ─ (vízszintes). Forgatni nem lehet őket.
    A teljes szabályok szerint az elem egyik végének kapuhoz vagy egy vonal szabad végéhez kell csatlakoznia; az egyszerű szabályok szerint bármelyik üres mezőre lerakható.
    Minden elemed egy pontot ér, amely kaputól kapuig érő vonal része, akárki fejezte is be a vonalat. A több pont nyer. Terminálban az első játékos sínje szimpla, a másodiké dupla, a pontot érő elemeket csillag jelöli.
    Lerakás helyett a vége szóval felajánlhatod a befejezést. Ha a válasz is vége, a játék véget ér; minden más válasz elutasítás, és ilyenkor le kell raknod egy elemet. Aki nem tud rakni, kimarad; ha egyikőtök sem tud, vége a játéknak.
    A lépés a sor, az oszlop és az elem típusa, például: 1,4,5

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
which-tile = Hová és melyik elemet rakod?
how-to-lay = sor,oszlop,típus, például: 1,4,5
how-to-lay-or-end = sor,oszlop,típus vagy vége
end-it = Befejezitek a játékot a mostani állással?
how-to-answer = vége vagy nem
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
agreed = Közös döntéssel vége.
blocked = Senki sem tud több elemet lerakni.
result = { $why } A végeredmény { $more }:{ $fewer }.

not-a-move = A sort, az oszlopot és az elem típusát írd be, például: 1,4,5. A befejezést így ajánlhatod fel: vége
no-such-tile = Az elemek típusa 1-től 6-ig megy.
taken = Ezen a mezőn már van elem, válassz üreset.
not-held = Nincs ilyen típusú elemed. Ezek vannak nálad: { $hand }.
not-connected = Itt egy { $tile } elem egyik vége sem érne kapuhoz vagy egy vonal szabad végéhez.
must-lay = Az ajánlatodat elutasították, ezért most le kell raknod egy elemet.
nothing-to-decline = Most nincs mit elutasítani: rakj le egy elemet.
