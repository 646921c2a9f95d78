name = Ki nevet a végén
summary = Vidd célba mindkét bábudat, és üsd ki azt, aki az utadban áll.
rules =
    Mindkettőtöknek két bábuja van, és mind a négy az 1. mezőről indul. Felváltva dobtok: a kockát a szerver gurítja, te pedig eldöntöd, melyik bábud lépjen annyit. Hatos után sem jár új dobás.
    Ha foglalt mezőre lépsz, az ott álló bábu visszakerül az 1. mezőre, akkor is, ha a sajátod.
    Amelyik bábu túljut a 49. mezőn, célba ért: nem lehet kiütni, és nem lép többet. Pontos dobás nem kell hozzá. Az nyer, akinek előbb ér célba mindkét bábuja.
terminal-notes =
    A lépés a bábu száma: 1 vagy 2.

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
