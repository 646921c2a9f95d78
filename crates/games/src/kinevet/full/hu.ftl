yellow = sárga
blue = kék
red = piros
green = zöld
yellow-letter = S
blue-letter = K
red-letter = P
green-letter = Z
piece = { $colour } { $piece }. bábu
die = dobókocka: { $roll }
die-to-roll = dobás a kockával

please-roll = Dobj a kockával!
roll-again = Hatos után újra dobsz.
typed-roll = dobok
which-piece = A dobásod: { $roll }. Melyik bábuval lépsz?
would-come-out = { $name } kiléphet
would-move = { $name } léphet
would-hit = { $name } üthet: { $victim }
would-come-home = { $name } beérhet

cannot-move = { $player } nem tud lépni.
came-out = { $player } kilépett { AZ($piece) }. bábujával.
moved = { $player } { AZ($piece) }. bábujával { $roll } mezőt lépett.
came-home = { $player } beért a házba { AZ($piece) }. bábujával.
knocked-back = Ütés! { $owner } { $piece }. bábuja visszakerül az udvarba.
pieces-leave = { $player } bábui lekerülnek a pályáról.
all-home = { $winner } mind a négy bábuja beért.

roll-first = Előbb dobnod kell. Írd be: dobok
roll-first-on-page = Előbb dobnod kell.
already-rolled = Már dobtál ({ $roll }), most válassz bábut.
not-a-piece = A bábu számát írd be, 1-től 4-ig.
no-such-piece = Négy bábud van: az 1., a 2., a 3. és a 4.
needs-six = { CAPITAL(AZ($piece)) }. bábud az udvarban áll, onnan csak hatossal léphet ki.
past-the-lane = { CAPITAL(AZ($piece)) }. bábud túlmenne a ház végén.
onto-own = { CAPITAL(AZ($piece)) }. bábud a saját { $own }. bábudra lépne.
