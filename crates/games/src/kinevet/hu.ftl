name = Ki nevet a végén
summary = Vidd célba a bábuidat, és üsd ki azt, aki az utadban áll.
rules =
    A teljes szabályok szerint ketten, hárman vagy négyen játszotok a kereszt alakú táblán, négy-négy bábuval; két játékos egymással szemben ül. Dobsz, majd kiválasztod, melyik bábud lépjen annyit. Ha egyik sem tud, a következő jön.
    Hatossal kiléphetsz az udvarodból a kezdőmeződre, vagy léphetsz egy kint lévő bábuval, és utána újra dobsz. A kör 40 mezője után a bábu befordul a négymezős házadba. Az nyer, akinek elsőként ér be mind a négy bábuja.
    Ha az ellenfél bábujára lépsz, az visszakerül az udvarába. Bármelyik bábut átugorhatod, de a sajátodra nem léphetsz, és a ház végén sem mehetsz túl. Aki feladja, annak a bábui lekerülnek a pályáról, a többiek pedig játszanak tovább.
    Az egyszerű szabályok szerint ketten játszotok, két-két bábuval, és mind a négy az 1. mezőről indul. Felváltva dobtok: a kockát a szerver gurítja, te pedig eldöntöd, melyik bábud lépjen annyit. Hatos után sem jár új dobás.
    Ha foglalt mezőre lépsz, az ott álló bábu visszakerül az 1. mezőre, akkor is, ha a sajátod.
    Amelyik bábu túljut a 49. mezőn, célba ért: nem lehet kiütni, és nem lép többet. Pontos dobás nem kell hozzá. Az nyer, akinek előbb ér célba mindkét bábuja.
terminal-notes =
    A lépés a bábu száma: 1 vagy 2. A teljes szabályok szerint 1–4, és előtte ezt írd be: dobok
    A teljes játék a --rules full, és három vagy négy játékoshoz ez kell: --rules full --players 4

needs-full-rules = kettőnél többen csak a --rules full beállítással játszhatnak.
needs-full-rules-on-page = kettőnél többen csak a teljes szabályokkal játszhatnak.

yellow = sárga
red = piros
piece = { $colour } { $piece }. bábu
die = dobókocka: { $roll }
at-home = célban
on-field = { $field }. mező
would-move = { $field } → { $landing }
would-come-home = { $field } → cél
which-piece = Melyik bábuval lépsz?
move-piece = { $piece }. bábu

rolled = { $player } dobása: { $roll }.
moved = { $player } { AZ($piece) }. bábujával { AZ($field) }. mezőre lépett.
came-home = { $player } célba ért { AZ($piece) }. bábujával.
knocked-back = Ütés! { $owner } { $piece }. bábuja visszakerül az 1. mezőre.
both-home = { $winner } mindkét bábuja célba ért, { $loser } vesztett.

not-a-piece = A bábu számát írd be: 1 vagy 2.
no-such-piece = Két bábud van: az 1. és a 2.
already-home = { CAPITAL(AZ($piece)) }. bábud már célba ért, lépj a másikkal.
