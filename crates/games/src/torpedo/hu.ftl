name = Torpedó
summary = Rejtsd el a flottádat, és süllyeszd el az ellenfeledét, mielőtt ő a tiédet.
rules =
    Egyszerre rejtetek el öt-öt hajót, ki-ki a saját 10×10-es tengerén. Aztán felváltva lőtök, akár talált a lövés, akár nem; az első játékos kezd. Ugyanoda kétszer nem lehet lőni. Az nyer, aki előbb süllyeszti el a másik összes hajóját.
    Az egyszerű flotta hajói egy-egy mezőt foglalnak el.
    A klasszikus flotta hajói sorrendben 5, 4, 3, 3 és 2 mező hosszúak, és össze is érhetnek. Ha egy hajó elsüllyed, azt mindketten megtudjátok.
terminal-notes =
    Az egyszerű flotta hajóinak helyét sor,oszlop alakban add meg, egyenként vagy egy sorban: 1,1;2,5;4,4;7,9;10,10
    A klasszikus flottánál add meg a hajó bal vagy felső végét és az irányát: a 2,3,h jobbra, a 2,3,v lefelé nyúlik.
    Ha azt írod, hogy „véletlen”, a hátralévő hajóidat a szerver helyezi el.
    A térképen ■ a hajó, o a mellément lövés, X a találat, # az elsüllyedt hajó. A lövés a sor és az oszlop száma, például: 3,4

option-fleet = Flotta
option-fleet-simple = egyszerű
option-fleet-classic = klasszikus

own-sea = A te flottád
sea-of = { $player } flottája
ship = hajó
wreck = elsüllyedt hajó
hit = találat
splash = mellé
afloat = Megmaradt hajók – { $left }; { $right }.
ship-count = { $player }: { $count }
ships-by-length = { $player }: { $count } ({ $lengths })
still-placing = { $player } még a hajóit rendezi…
where-to-hide =
    { $left ->
        [1] Hová rejted az utolsó hajódat?
       *[other] Még { $left } hajót kell elrejtened. Hová kerüljenek?
    }
how-to-hide = sor,oszlop – például: 3,4 vagy 3,4;7,9 – vagy: véletlen
where-to-berth = Hol kezdődjön { AZ($length) } mező hosszú hajód?
how-to-berth = 3,4,h: jobbra; 3,4,v: lefelé – vagy: véletlen
which-way = Merre nyúljon?
across = jobbra
down = lefelé
place = Elhelyezem
place-at-random = Véletlen elhelyezés
typed-random = véletlen
where-to-fire = Hová lősz?
how-to-fire = sor,oszlop – például: 3,4

fleet-ready = { $player } flottája készen áll.
fired = { $player } lövése: { $target } – { $result }
missed = nem talált.
struck = talált!
sank = talált, süllyedt! Odalett egy { $length } mező hosszú hajó.
fleet-lost = { $player } egész flottája elsüllyedt, { $shots } lövés kellett hozzá.

not-simple-ships = A hajók helyét sor,oszlop alakban, pontosvesszővel elválasztva add meg (3,4;7,9), vagy írd be: véletlen
not-classic-ships = Add meg a sort, az oszlopot és az irányt (3,4,h: jobbra; 3,4,v: lefelé), vagy írd be: véletlen
too-many-ships = Ez túl sok: { $left } hajód vár elhelyezésre.
sticks-out = { CAPITAL(AZ($length)) } mező hosszú hajó így lelógna a tábláról: { $berth }.
cell-taken = Két hajó nem kerülhet ugyanarra a mezőre: { $cell }.
already-placed = A hajók már a helyükön vannak. Most lőnöd kell, például: 3,4
already-fired = Ide már lőttél: { $target }. Válassz másik mezőt!
no-target = Nincs már hová lőni.
