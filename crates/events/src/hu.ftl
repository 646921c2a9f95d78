## Setting up

which-format = Írd utána a verseny fajtáját: svajci, arena, kieseses, kormerkozes vagy kviz. Például: /verseny uj svajci amoba
unknown-option = Ennek a versenyfajtának nincs „{ $word }” beállítása. Ezek vannak: { $options }. A játék beállításai a játék neve után jönnek.
order-of-words = A verseny saját beállításai a játék elé kerülnek, a szóközös cím pedig idézőjelbe.
order-of-words-on-page = { "" }
needs-value = hiányzik az értéke.
needs-number = { $min } és { $max } közötti egész szám kell.
needs-minutes = 0-nál nagyobb szám kell, legfeljebb { $max }.
title-too-long = a cím legfeljebb { $max } karakter lehet.
no-slow-games = Egy bajnokság játszmái nem tarthatnak napokig. Használd a --clock kapcsolót.
needs-two-players = Bajnoksághoz kétszemélyes játék kell.
bots-before-game = Ha a pár nélkül maradóval a gép játsszon, a --bots a játék neve elé kerül, szám nélkül.
list-too-large = Egy bajnokság listája legfeljebb { $kibibytes } KiB lehet, mert minden asztal kap belőle egy példányt.
too-few-questions = a listán csak { $count } van.
too-many-questions = Egy kvíz legfeljebb { $max } kérdésből állhat. Rövidítsd a listát, vagy add meg ezt: --questions
too-many-questions-on-page = Egy kvíz legfeljebb { $max } kérdésből állhat, ezért ez a lista túl hosszú.

## Joining

you-are-banned = A házigazda kitiltott erről a versenyről.
not-an-entrant = Nem neveztél erre a versenyre.
too-many-watchers = Ezen a versenyen nem fér el több néző.
is-locked = A házigazda lezárta a nevezést.
too-late-to-join = A sorsolás megvolt, ezért már nem nevezhetsz, de nézheted a versenyt.
is-full = A verseny betelt: legfeljebb { $max } résztvevője lehet.
name-taken = Ezen a versenyen már van ilyen név: { $name }. Válassz másikat: /verseny nevez KÓD NÉV
name-taken-on-page = Ezen a versenyen már van ilyen név: { $name }. Válassz másikat!
has-joined = { $name } nevezett.
you-have-left = Kiléptél a versenyből.
you-are-removed = A házigazda kivett a versenyből.
you-are-renamed = A házigazda átnevezett. Az új neved: { $name }.

## The host

help =
    Versenyen:
      /verseny                  az állás
      /verseny kilep            kilépsz; a folyó játszmádat elveszíted
      /verseny hazigazda KULCS  te is házigazda leszel
    A házigazdának:
      /verseny indit            kezdés
      /verseny tovabb           kérdés lezárása, új kérdés, vagy a pihenő vége
      /verseny eleg             csak a kérdés lezárása
      /verseny szunet           megáll az idő; folytatás: /verseny szunet ki
      /verseny leallit          azonnal véget ér
      /verseny atnevez RÉGI ÚJ, /verseny kivesz NÉV, /verseny kitilt NÉV
      /verseny lezar, /verseny csevego, /verseny becenevek   utána: be vagy ki
      /verseny torol            törlés a nevekkel és a játszmákkal együtt
unknown-order = A versenynek nincs „{ $word }” parancsa. A parancsok: /sugo
on-or-off = Írd utána: be vagy ki.
only-host = Ezt csak a verseny házigazdája teheti meg.
wrong-key = Ez nem ennek a versenynek a házigazdakulcsa.
not-started = A verseny még nem kezdődött el.
has-started = A verseny már elkezdődött.
too-few-entrants = Legalább { $min } résztvevőnek jelen kell lennie.
no-pause-to-skip = Most nincs pihenő: még folynak a játszmák.
which-entrant = Írd utána a résztvevő nevét is.
nobody-called = Ezen a versenyen nincs ilyen név: { $name }.
rename-how = Add meg a régi nevet, utána az újat.
rename-is-ambiguous = Ez több résztvevőre is illik. Tedd mindkét nevet idézőjelbe.
host-stays = Házigazdát nem lehet kitiltani.
is-paused = A házigazda szünetelteti a versenyt.
goes-on = A verseny folytatódik.
is-over = A verseny véget ért.
is-deleted = A házigazda törölte a versenyt.

## The quiz

no-game-now = Most nincs játszmád. A parancsok itt perjellel kezdődnek, például: /verseny
no-game-now-on-page = Most nincs játszmád.
host-needs-slash = A parancsok itt perjellel kezdődnek, például: /verseny tovabb
no-open-question = Most nincs nyitott kérdés.
answered-already = Erre a kérdésre már válaszoltál.
which-choice = Írd be az egyik válasz számát, 1 és { $count } között.
type-an-answer = Írd be a válaszodat.
type-a-number = Számmal válaszolj: számjegyekkel, mértékegység nélkül.
how-to-choose = Írd be a válaszod számát.
how-to-guess = Tippelj egy számot: a legközelebbi nyer.
question = { $number }/{ $count }. kérdés ({ $seconds } mp): { $text }
answer-taken = Megvan a válaszod.
right-answer = A helyes válasz: { $answers }
you-gained = Erre a kérdésre: +{ $points }.

## How things stand

swiss = Svájci rendszerű bajnokság
arena = Aréna
knockout = Kieséses bajnokság
round-robin = Körmérkőzés
quiz = Kvíz
bot = Gép
progress-waiting = még nem kezdődött el
progress-over = végeredmény
progress-paused = szünetel
progress-question = { $round }/{ $rounds }. kérdés
progress-round = { $round }/{ $rounds }. forduló
progress-minutes = még { $minutes } perc
switch-locked = a nevezés lezárva
switch-no-chat = csevegés nélkül
joined-so-far = Nevezett ({ $count }): { $names }
watch-game = { $players }: /nez { $table }
you-are-in = Ezen a néven neveztél: { $name }. Várd meg, amíg a házigazda elindítja a versenyt.
your-place = Helyezésed: { $rank }. Pontjaid: { $points }.
your-opponent = Ellenfeled: { $name }.
lot-decides = Két döntetlen után a sorsolás győztese: { $name }.
you-are-out = Kiestél, de a többieket nézheted.
you-have-bye = Erőnyerő vagy, ami győzelemnek számít.
host-waiting =
    A többiek így neveznek: /verseny nevez { $code }
    Házigazdaként máshonnan: /verseny nez { $code }
    majd: /verseny hazigazda { $key }
    Kezdés: /verseny indit
host-next = Folytatás: /verseny tovabb
how-to-leave = Vissza az előtérbe: /verseny kilep

## Spreadsheets

standings = Állás
games = Játszmák
answers = Válaszok
questions = Kérdések
bye = erőnyerő
column-rank = Helyezés
column-name = Név
column-points = Pont
column-played = Játszmák
column-reached = Elért forduló
column-round = Forduló
column-first = Első játékos
column-second = Második játékos
column-result = Eredmény
column-table = Asztal
column-question = { $number }. { $text } ({ $answers })
column-question-points = { $number }. Pont
template =
    Kérdés | A | B | C | D | Helyes válasz
    Hány lába van a póknak? | hat | nyolc | tíz | tizenkettő | B
    Melyik emlős? | bálna | cápa | denevér | pingvin | A, C
    A Duna átfolyik Bécsen. | Igaz | Hamis | | | A
    Mi Szlovénia fővárosa? | | | | | Ljubljana
    Hány percből áll egy nap? | | | | | 1440
