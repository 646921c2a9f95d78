## Players

welcome = Üdv a labirintusban, { $name }! A parancsok listája: sugo
name-needed = A labirintusba csak névvel lehet belépni.
name-taken = Ez a név már foglalt: { $name }. Válassz másikat!
renamed = { $old } új neve: { $name }.
not-inside = Nem vagy a labirintusban.
nothing-asked = A labirintus nem tett fel kérdést, ezért ez a válasz nem számít.
unknown-command = Ismeretlen parancs: „{ $line }”. A parancsok listája: sugo
usage = Ezt a parancsot így kell megadni: { $example }
example-put = tesz arany lada
nothing-to-repeat = Még nem adtál ki parancsot, így nincs mit megismételni.
no-way = Arra nem vezet út. A kijáratokat a merre parancs mutatja meg.
exits = Kijáratok: { $exits }
no-exits = Innen nincs kijárat.
others-here = Itt tartózkodik még: { $names }
quoted = „{ $name }”
arrived = { $name } megérkezett a helyszínre.
departed = { $name } távozott a helyszínről.
say-what = Írd a parancs után, amit mondani szeretnél: mond Szia!
speech-too-long = Az üzenet legfeljebb { $max } karakter lehet.
who = Játékosok ({ $count }): { $names }
explored = Ezeken a helyeken jártál (a kérdőjel felfedezetlen helyet jelöl):
mark-here = (itt vagy)
mark-chest = (itt a ládád)
you-are-kicked = Egy adminisztrátor kitessékelt a labirintusból.
player-help =
    Keress aranyat, és hordd a ládádba! Egyszerre egy fér a kezedbe.
      eszak, del, kelet, nyugat, fel, le   továbblépsz
      n, s, e, w, u, d    ugyanez röviden, az angol kezdőbetűkkel
      nez, l              körülnézel
      merre               a kijáratok
      aranyat-felvesz     felveszel egy aranyat
      tesz arany lada     beteszed a ládádba
      eredmeny            mennyi aranyat gyűjtöttél
      toplista            a leggazdagabbak
      terkep              amit eddig bejártál
      mond SZÖVEG         szólsz azokhoz, akik veled egy helyen vannak
      ki                  kik vannak a labirintusban
      i                   az előző parancs még egyszer
      kilep               elhagyod a labirintust

## Gold

gold-here = Itt található { $gold } arany.
chest-here = Itt található a kincsesládád.
score = A ládádban { $gold } arany található.
picked-up = Felvettél egy aranyat.
put-in-chest = Betetted az aranyat a ládádba.
hands-full = Már van nálad egy arany. Előbb vidd el a ládádhoz!
hands-empty = Nincs nálad arany.
no-gold-here = Itt nincs arany.
chest-elsewhere = A ládád nem itt van, hanem ott, ahonnan elindultál. A terkep parancs megmutatja, hol.
carrying = A kezedben is van egy; az akkor számít, ha beteszed a ládádba.
top-list = A leggazdagabbak:
top-list-empty = Még senkinek sincs arany a ládájában.
top-row = { $rank }. { $name }: { $gold } arany

## Creatures

creature-says = { $name } azt mondja: "{ $saying }".
creature-gives = { $name } adott neked egy aranyat.
creature-takes = { $name } elvette tőled az aranyat.
magpie = Szarka
magpie-says = Ami csillog, az enyém
ghost = Pincerém
ghost-says = Húúú, ki vitte el a lopótökömet

## Admins

admin-welcome = Adminisztrátorként léptél be. A parancsok listája: sugo
edits-are-not-kept = A szerver térképfájl nélkül indult, ezért a módosításaid a leállásakor elvesznek.
ask-description = Írd be a leírást, és zárd le ezzel a sorral: leiras-vege
description-interrupted = Ez a leírás nem kerül a térképre. Nyomj még egy Ctrl-C-t, vagy írd be: leiras-vege
description-dropped = A leírás félbeszakadt, ezért semmi sem változott.
description-empty = A leírás nem lehet üres.
description-too-long = A leírás legfeljebb { $kibibytes } KiB lehet.
description-holds-its-end = A leírásban nem állhat az a sor, amely a végét jelzi.
not-an-id = A helyszín azonosítója legfeljebb 18 jegyű egész szám, ez viszont nem az: „{ $word }”.
not-a-direction = Nincs ilyen irány: „{ $word }”. Az irányok: { $all }.
no-such-room = Nincs { $id } azonosítójú helyszín.
no-such-exit = Nincs ilyen kijárat: { $from } { $direction }.
room-exists = Már van { $id } azonosítójú helyszín.
last-room = Az utolsó helyszín nem törölhető.
room-has-player = { CAPITAL(AZ($id)) }. helyszín nem törölhető, mert játékos van ott.
room-has-chest = { CAPITAL(AZ($id)) }. helyszín nem törölhető, mert kincsesláda van ott.
room-is-start = { CAPITAL(AZ($id)) }. helyszín nem törölhető, mert onnan indulnak a játékosok.
map-too-large = A térképfájl nem lehet nagyobb, mint { $mebibytes } MiB.
room-added = { CAPITAL(AZ($id)) }. helyszín elkészült.
room-removed = { CAPITAL(AZ($id)) }. helyszín megszűnt, az oda vezető kijáratokkal együtt.
room-described = { CAPITAL(AZ($id)) }. helyszín leírása megváltozott.
exit-added = A kijárat elkészült: { $from } { $direction } { $to }.
exit-replaced = A kijárat elkészült: { $from } { $direction } { $to }. Eddig { AZ($old) }. helyszínre vezetett.
exit-removed = A kijárat megszűnt: { $from } { $direction }.
way-back-exists = A visszaút már megvan.
way-back-is-taken = Visszaút nem készült, mert ez a kijárat már máshová vezet: { $from } { $direction } { $to }.
undone = Visszavonva: { $command }
not-undone = Ez nem vonható vissza: „{ $command }”. { $why } A következő visszavonás az előtte lévő változtatásra vonatkozik.
nothing-to-undo = Nincs mit visszavonni.
saved = A térkép elmentve ({ $rooms } helyszín).
always-saved = Itt nem kell menteni: minden változtatás azonnal megmarad.
no-file = Ez a labirintus nem fájlból indult, ezért nincs hová menteni.
example-new-creature = uj-leny Szellem 5 Húúú
bad-interval = A lény lépésideje 0,1 és 86400 másodperc közötti szám, ez viszont nem az: „{ $word }”.
too-many-creatures = Legfeljebb { $max } lény lakhat a labirintusban.
no-such-creature = Nincs ilyen nevű lény: { $name }.
creature-added = { $name } életre kelt { AZ($id) }. helyszínen.
creature-removed = { $name } eltűnt a labirintusból.
creature-row = { $name } { AZ($id) }. helyszínen jár, { $seconds } másodpercenként lép, üzenete: "{ $saying }"
no-creatures = Egy lény sem lakik a labirintusban.
player-row = { $name } { AZ($id) }. helyszínen jár, a ládájában { $gold } arany van
no-players = Most senki sem játszik.
no-such-player = Nincs bent ilyen nevű játékos: { $name }.
kicked = Kitessékelted a labirintusból: { $name }.
admin-help =
    Az adminisztrátor parancsai:
      helyszinek                  a helyszínek listája
      nez 1                       egy helyszín leírása
      merre 1                     egy helyszín kijáratai
      uj-helyszin 1               új helyszín; utána a leírás, majd: leiras-vege
      uj-leiras 1                 új leírás; utána a szövege, majd: leiras-vege
      helyszin-torlese 1          helyszín törlése
      uj-irany 1 eszak 2          új, egyirányú kijárat
      visszaut 1 eszak            ehhez a kijárathoz visszaút
      irany-torlese 1 eszak       kijárat törlése
      uj-leny Szellem 5 Húúú      új lény, amely 5 másodpercenként lép
      leny-torlese Szellem        lény törlése
      lenyek, jatekosok           ki hol jár
      toplista                    a leggazdagabbak
      kirug NÉV                   játékos kiléptetése
      visszavon                   az utolsó változtatás visszavonása
      ment                        a térkép mentése a fájljába
      i                           az előző parancs még egyszer
      kilep                       a kapcsolat bontása

## Map files

map-no-count = A térkép első sorában a helyszínek száma álljon (legalább 1).
map-wrong-count = A helyszínek száma itt { $stated }, a fájlban viszont { $found }.
map-unfinished = A fájl véget ér, de ennél a helyszínnél hiányzik ez a sor: { $end }.
map-stray-end = Ez az iranyok-vege sor egy leíráson belül áll; előtte hiányzik a leiras-vege.
map-not-an-exit = Itt kijárat (például eszak 2) vagy iranyok-vege állhat, nem ez: „{ $line }”.
map-exit-twice = Ennek a helyszínnek már van ilyen irányú kijárata: { $direction }.
map-unreachable = { CAPITAL(AZ($id)) }. helyszín nem érhető el { AZ($start) }. helyszínről.
map-dead-end = { CAPITAL(AZ($id)) }. helyszín zsákutca: nem vezet ki belőle út.
damaged = A tárolt adat sérült: { $cause }
not-an-edit = Ez a sor nem szerkesztési lépés: { $cause }
