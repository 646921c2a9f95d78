name = Póker
summary = Öt lap, egy csere, és az erősebb kéz viszi a fordulót.
rules =
    Ketten játsszátok 52 lapos francia kártyával, tét nélkül. Minden fordulóban öt-öt lapot kaptok, és egyszer akárhányat kicserélhettek belőlük. Mindig az első helyen ülő cserél először; a másik csak azt látja, hány lapot.
    Ezután mindketten terítetek, és az erősebb kéz viszi a fordulót. Az nyer, aki több fordulót visz; egyenlő állásnál a játék döntetlen.
    A kezek a leggyengébbtől a legerősebbig: magas lap, egy pár, két pár, drill, sor, színflöss, full, póker, színsor, royalflöss.
    Azonos fajtájú kezek közül a magasabb nyer, azután a kísérő lapok döntenek; a színek egyenrangúak. Az ász a legmagasabb lap, de az A-2-3-4-5 is sor, mégpedig a legkisebb.
terminal-notes =
    A lépés a csere, például: csere 1 3, vagy névvel: csere As Td; ha mindet megtartod: csere 0
    A cserélt lapok számát nem kell beírni: a számok a lapok sorszámát jelentik.

your-hand = A lapjaid – { $combination }
last-hand = Előző forduló, { $player } – { $combination }
final-hand = { $player } – { $combination }
change = Kicserélem
keep = Mindet megtartom
what-to-change = Melyik lapokat cseréled?
typed-swap = csere { $cards }
how-to-change = például: csere 1 3; ha egyiket sem: csere 0

changed =
    { $count ->
        [0] { $player } nem cserélt.
       *[other] { $player } { $count } lapot cserélt.
    }
you-drew = Ezt kaptad: { $cards }.
shows = { $player } terített: { $cards } – { $combination }.

not-an-exchange = A csere szó után sorold fel a lapok sorszámát vagy nevét, például: csere 1 3; ha nem cserélsz: csere 0
