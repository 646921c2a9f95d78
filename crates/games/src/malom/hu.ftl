name = Malom
summary = Rakj három bábut egy vonalba, és üsd le az ellenfél egyik bábuját.
rules =
    Kilenc-kilenc bábutok van. Felváltva tesztek le egyet-egyet a tábla üres pontjaira; a világos kezd.
    Ha három bábud egy vonalon áll egymás mellett, az malom. Aki malmot rak, külön lépésben leüti az ellenfél egyik bábuját; két egyszerre bezárt malomért is csak egy jár.
    Az egyszerű szabályok szerint (ez az alapértelmezés) bármelyik bábu leüthető. A játék akkor ér véget, ha minden bábut leraktatok, és az utolsó malomért járó ütés is megtörtént. Az nyer, akinek több bábuja áll a táblán; ha ugyanannyi, a játék döntetlen.
    A teljes szabályok szerint a játék folytatódik: a bábukat a vonalak mentén a szomszédos üres pontra toljátok, akinek pedig csak három maradt, az bármelyik üres pontra ugorhat. Malomban álló bábut csak akkor szabad leütni, ha nincs másik. Veszít, akinek két bábuja marad, vagy nem tud lépni. Döntetlen, ha harmadszor áll elő ugyanaz az állás, vagy ha 100 féllépésen át (a lerakást is beleértve) senki sem rak malmot.
terminal-notes =
    Lerakáshoz a pont nevét írd be: d2; tolás: d2-d3; ütés: xd2
    A teljes szabályok beállítása: --rules full

option-rules-simple = egyszerű (csak lerakás)

light-piece = világos bábu
dark-piece = sötét bábu
in-hand = Kézben:
where-to-place = Hová teszel bábut?
where-to-slide = Honnan hová lépsz?
where-to-fly = Honnan hová lépsz? Bárhová ugorhatsz.
which-to-take = Melyik bábut ütöd le?
how-to-move = például: { $example }

placed = { $player } bábut tett { AZ($point) } pontra.
slid = { $player } { AZ($from) } pontról { AZ($to) } pontra lépett.
took = { $player } leütötte { AZ($point) } ponton álló bábut.
mill = Malom!
all-placed = Minden bábut leraktatok, mostantól a vonalak mentén lehet lépni.
flies = { $player } bábuiból három maradt, mostantól ugrálhat.

counted = Elfogytak a bábuk: { $light } világos és { $dark } sötét maradt a táblán.
too-few = { $player } bábuiból csak kettő maradt.
blocked = { $player } nem tud lépni.
repetition = Harmadszor állt elő ugyanaz az állás.
no-mills = Száz féllépés telt el malom nélkül.

not-a-move = Lerakáshoz egy pontot írj be (d2), toláshoz kettőt (d2-d3), ütéshez egy x-et és a pontot (xd2).
no-such-point = Nincs ilyen pont: a bábuk a vonalak találkozásainál állnak, a1-től g7-ig.
occupied = { CAPITAL(AZ($point)) } ponton már áll bábu.
no-mill = Ütni csak akkor lehet, ha épp malmot raktál.
not-theirs = Malmot raktál, most az ellenfél egyik bábuját üsd le; { AZ($point) } ponton nincs ilyen.
safe-in-mill = Malomban álló bábut nem üthetsz le, amíg az ellenfélnek van másik is.
take-first = Malmot raktál, előbb üsd le az ellenfél egyik bábuját: írj x-et és a pont nevét.
none-in-hand = Nincs több lerakható bábud. Tolj el egyet, és írd be mindkét pontot: d2-d3
no-sliding = Az egyszerű szabályok szerint a bábuk nem mozognak; egyetlen üres pontot írj be.
place-first = Tolni csak az összes bábu lerakása után lehet; egyetlen üres pontot írj be.
not-yours = { CAPITAL(AZ($point)) } ponton nincs bábud.
not-adjacent = Csak vonal mentén, a szomszédos pontra léphetsz; ugrani az tud, akinek három bábuja maradt.
