name = Fekete macska
summary = Kerüld a kőröket, de leginkább a pikk dámát.
rules =
    Francia kártyával játsszátok, ketten vagy négyen. Mindenki 13 lapot kap; két játékosnál a pakli fele kimarad, de a treff 2 mindig játékban van.
    Az kezd, akinél a treff 2 van, és azt kell hívnia. Színre színt kell tenni, felülütni nem kötelező, adu nincs. A hívott szín legmagasabb lapja viszi az ütést, és aki vitte, az hív.
    Az első ütésbe nem tehetsz pontot érő lapot, és kőrt csak akkor hívhatsz, ha már esett kőr. Egyik tilalom sem köt, ha nincs más lapod.
    Minden elvitt kőr 1 pont, a pikk dáma, vagyis a fekete macska 13. Aki egy leosztásban mind a 26 pontot elviszi, 0-t ír, a többiek pedig 26-ot.
    Ha valaki eléri a ponthatárt (alapesetben 100), az nyer, akinek a legkevesebb pontja van. Két játékosnál az egyenlőség döntetlen, négynél a holtversenyben állók mind nyernek. Feladáskor a többiek közül az nyer, akinek a legkevesebb pontja van.
    Ha átadással játszotok, a leosztás elején mindenki titokban átad három lapot. Négy játékosnál előbb a következőnek, aztán az előzőnek, majd a szemben ülőnek; minden negyedik leosztásban nincs átadás.
terminal-notes =
    A lépés a lap sorszáma vagy neve, például: 3, Qs, pikk dáma
    Az eredeti feladat két és négy játékost is említ; nálunk mindkettő lehet.
    Az átadást a --pass kapcsolja be. A három lapot egy sorba írd, például: 1 5 13

option-target = Ponthatár
option-pass = Három lap átadása

heading = { $deal }. leosztás; a játék { $target } pontig tart.
points = Elvitt pontok – { $points }
table = Az asztalon
led-by = Az asztalon ({ $player } hívott)
last-trick = Előző ütés ({ $player })
your-gift = { $player } ezeket kapja tőled: { $cards }.
pass = Átadom

what-to-pass = Melyik három lapot kapja { $player }?
how-to-pass = például: 1 5 13
open = Nálad van a treff 2, azzal kezdesz.
follow = A hívott szín { $suit }. Mit teszel rá?
what-to-lead = Mit hívsz?
what-to-discard = A hívott színből nincs lapod. Mit dobsz?
how-to-play = például: { $position } vagy { $card }

chose = { $player } kiválasztotta a három lapot.
received = { $player } ezeket adta át neked: { $cards }.
led = { $player } hívott: { $card }.
played = { $player } rátett egy lapot: { $card }.
took =
    { $points ->
        [0] { $player } vitte az ütést, pont nem volt benne.
       *[other] { $player } vitte az ütést, { $points } pont volt benne.
    }
shot-the-moon = { $player } mind a 26 pontot elvitte, így ő 0-t ír, mindenki más 26-ot!
entry = { $player }: { $total } (+{ $added })
deal-over = Vége { AZ($deal) }. leosztásnak. Állás – { $standing }.
target-reached = Valaki elérte a ponthatárt ({ $target }): az nyer, akinek a legkevesebb pontja van.

must-open = Az első ütést a treff 2-essel kell kezdeni.
must-follow = Színre színt kell tenned: a hívott szín { $suit }, és van belőle nálad.
no-points-yet = Az első ütésbe nem tehetsz kőrt vagy pikk dámát, amíg van más lapod.
no-hearts-yet = Még nem esett kőr, ezért nem hívhatsz kőrt, amíg van más színed.
pass-three = Pontosan három lapot kell átadnod, egy sorba írva, például: 1 5 13
play-one = Most egyetlen lapot kell tenned.
no-cards = Nincs kijátszható lap.
