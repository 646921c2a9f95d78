## The connection

name-taken = Ez a név most foglalt: { $name }. Válassz másikat!
unknown-token = Ez a belépőkód ismeretlen.
table-is-broken = Belső hiba történt, ezért ez az asztal bezárt. Elnézést!
node-is-out = A terem most nem működik ({ $cause }). Magától helyreáll.
node-is-out-on-page = A terem most nem működik. Magától helyreáll.
node-stops-on-page = Átállás egy másik szerverre…
node-stops = Ez a szerver leáll, de a terem működik tovább. Csatlakozz újra, és ott folytatod, ahol abbahagytad.
node-is-silent = A terem egy másik szervere nem válaszol. Próbáld újra egy pillanat múlva!
not-read = A szerver most nem tudja olvasni az adatait ({ $cause }). Próbáld újra később!

## The lobby

lobby-prompt = Az előtérben vagy. Próbáld ki: jatekok, asztalok, uj amoba, sugo
hall-help =
    A ligetben (az előtérben perjel nélkül is):
      /jatekok            mivel lehet játszani
      /szabalyok JÁTÉK    egy játék szabályai
      /asztalok           a nyitott asztalok
      /kik                kik vannak itt
      /uj JÁTÉK           új asztal, például: /uj amoba --size 9 --bots 1
      /gyors JÁTÉK        játék azzal, aki ugyanezt kéri
      /beulok KÓD         leülsz egy asztalhoz
      /nez KÓD            nézőként figyeled a játékot
      /eldob KÓD          bezárod az asztalt, ahol egyedül játszol
      /csevego            beszélgetés a többiekkel
      /labirintus         bolyongás a labirintusban
      /eloter             vissza az előtérbe; a helyed megmarad
      /folytat BELÉPŐKÓD  egy korábbi kapcsolat folytatása
games =
    A játékok, és hogy hányan játsszák őket:
    { $list }
    Új asztal: /uj JÁTÉK, a gép ellen: /uj JÁTÉK --bots 1
    A beállítások: /uj JÁTÉK --help
which-game = Írd utána a játékot is, például: amoba. A játékok: /jatekok
no-such-game = Nincs „{ $name }” nevű játék. A játékok: /jatekok
who = Most { $count } játékos van itt: { $names }
tables =
    Az asztalok:
    { $list }
    Leülni: /beulok KÓD, nézni: /nez KÓD
no-tables = Most nincs nyitott asztal. Nyiss egyet, például: /uj amoba
table-waiting = társat vár
table-playing = folyik
table-unattended = mind távol
table-over = vége
table-yours = itt ülsz
table-your-turn = te jössz
table-opened = Az asztal kódja { $code }. A többiek így ülhetnek le: /beulok { $code }
table-link = Böngészőből: { $link }
game-has-begun = { $game }: elkezdődött a játékod. Így ülsz vissza: /beulok { $code }
game-has-begun-on-page = { "" }
won-while-away = { $game }: amíg nem voltál az asztalnál, megnyerted a játékot.
drew-while-away = { $game }: amíg nem voltál az asztalnál, a játék döntetlennel véget ért.
lost-while-away = { $game }: amíg nem voltál az asztalnál, elvesztetted a játékot.
turn-elsewhere = { $game }: te jössz, és a játék időre megy. Így ülsz vissza: /beulok { $code }
turn-in-slow-games = { $count } lassú játékban te jössz. A lista: /asztalok
too-many-slow-tables = Legfeljebb { $max } lassú játékod lehet, előbb állj fel egy befejezettől. A lista: /asztalok
too-many-slow-tables-on-page = Legfeljebb { $max } lassú játékod lehet, előbb állj fel egy befejezettől.
looking-or-not = Így írd: /figyelek be vagy /figyelek ki.
not-a-subscription = Ez nem értesítési feliratkozás: „endpoint” kell bele, és „keys”, abban „p256dh” és „auth”.
unknown-push-service = Ennek a böngészőnek az értesítési szolgáltatásán át a liget nem küld értesítést.
bad-push-keys = A feliratkozás kulcsai: egy P-256-os pont és 16 bájt, base64url kódolással.
not-yours-to-drop = Csak olyan asztalt zárhatsz be, ahol másnak nincs helye, és ahol éppen nem vagy ott.
which-table = Írd utána az asztal kódját is. Az asztalok: /asztalok
no-such-table = Nincs { $code } kódú asztal. Az asztalok: /asztalok
no-such-table-on-page = Nincs { $code } kódú asztal.
hall-is-full = A ligetben most nem fér el több asztal. Próbáld újra később!
too-many-tables = Egyszerre legfeljebb { $max } asztalnál ülhetsz, ezért előbb fejezd be vagy add fel az egyik játékodat. A listájuk: /asztalok
too-many-tables-on-page = Egyszerre legfeljebb { $max } asztalnál ülhetsz, ezért előbb fejezd be vagy add fel az egyik játékodat.
partner-found = Egy másik asztalnál valaki ugyanerre a játékra várt, ezért átülsz oda.
quick-is-for-strangers = A /gyors más játékosokkal ültet össze. Gép elleni játékhoz, zárt asztalhoz, kötetlen létszámhoz vagy saját listához ezt használd: /uj

## Events and lists

event-help =
    Egy egész csoportnak:
      /verseny uj FAJTA   svajci, arena, kieseses vagy kormerkozes és egy játék; vagy kviz
      /verseny nevez KÓD  nevezés; utána írhatod, milyen néven
      /verseny nez KÓD    nézed a versenyt, vagy visszatérsz a sajátodhoz
      /versenyek          amelyeket te tartottál, vagy amelyekre neveztél
events =
    A versenyeid:
    { $list }
    Megnyitás: /verseny nez KÓD
no-events = Még nem tartottál versenyt, és nem is neveztél egyre sem. Így nyithatsz: /verseny uj svajci amoba
event-waiting = még nem kezdődött el
event-over = véget ért
event-link = Böngészőből: { $link } (kivetítőhöz írd a végére: /screen)
which-event = Írd utána a verseny kódját is.
no-such-event = Nincs { $code } kódú verseny.
that-is-an-event = Ez egy verseny kódja. Így nevezhetsz: /verseny nevez { $code }
not-in-event = Most nem vagy versenyen. Nevezés: /verseny nevez KÓD, új verseny: /verseny uj FAJTA JÁTÉK
not-in-event-on-page = Most nem vagy versenyen.
event-is-broken = Belső hiba miatt ezt a versenyt nem lehet megnyitni. Elnézést!
no-room-for-event = A ligetben most nem fér el több verseny. Próbáld újra később!
too-many-events = Egyszerre legfeljebb { $max } versenyed lehet nyitva, ezért előbb törölj egyet, vagy próbáld újra később.
no-such-list = Nincs { $id } azonosítójú listád.
needs-words = Ez kérdéslista, ehhez a játékhoz pedig szólista kell.
needs-questions = Ez szólista, ide pedig kérdések kellenek.
list-too-large = Egy lista beolvasva legfeljebb { $mebibytes } MiB lehet. Bontsd többfelé!
too-many-lists = Legfeljebb { $max } listád lehet, összesen { $mebibytes } MiB, ezért előbb törölj egyet.

## Accounts

account-help =
    Az eredményeid:
      /toplista JÁTÉK     a rangsorolt játékok legjobbjai (/gyors JÁTÉK --rated)
                          --bots: a programok listája
      /elozmenyek         a pontszámaid és a legutóbbi játékaid
      /elemzes [KÓD]      hol ment el egy parti; az /innen onnan folytatja
      /regisztracio       jelszóval véded a nevedet és a pontjaidat
      /belepes NÉV        belépsz a fiókodba; van /kijelentkezes és /jelszo is
      /helyreallit        új jelszót adsz meg a helyreállító kódoddal
      /egyesit NÉV        belépsz, és viszed a mostani helyeidet, játékaidat
name-is-registered = Ez a név egy fiókhoz tartozik. Válassz másikat, vagy lépj be: /belepes { $name }
name-is-registered-on-page = Ez a név egy fiókhoz tartozik. Válassz másikat, vagy lépj be!
account-name-is-fixed = A fiók neve nem változtatható meg.
name-first = Előbb add meg a nevedet; utána a /regisztracio paranccsal lesz a tiéd.
which-account = Írd utána a nevedet is, például: /belepes Anna
no-such-account = Ilyen nevű fiók nincs. Csak a nevet írd be; a jelszót utána kérdezzük.
no-such-account-on-page = Ilyen nevű fiók nincs.
password-is-asked-for = Csak a parancsot írd be. A jelszót utána kérdezzük, hogy ne látsszon.
ask-password = Mi a jelszavad?
ask-old-password = Mi a mostani jelszavad?
ask-new-password = Válassz jelszót:
ask-password-again = Írd be még egyszer:
password-too-short = A jelszó legalább { $min } karakter legyen. Semmi sem változott.
passwords-differ = A két jelszó eltér. Semmi sem változott.
wrong-password = Hibás jelszó.
password-not-checked = A szerver most nem tud jelszót kezelni. Semmi sem változott; próbáld újra később.
too-many-guesses = Ehhez a fiókhoz túl sok hibás jelszó érkezett. Próbáld újra { $seconds } másodperc múlva!
registered = A név mostantól a tiéd. Legközelebb így lépsz be: /belepes { $name }
registered-on-page = A név mostantól a tiéd.
registered-already = Már van fiókod. Új jelszót így adhatsz meg: /jelszo
registered-already-on-page = Már van fiókod.
not-logged-in = Még nem léptél be. Lépj be (/belepes NÉV), vagy regisztrálj (/regisztracio)!
not-logged-in-on-page = Még nem léptél be.
password-changed = A jelszavad megváltozott, ezért a többi eszközödön kiléptettünk.
password-changed-elsewhere = A jelszavad megváltozott, ezért innen kiléptettünk.
logged-out = Kijelentkeztél.
ask-recovery-code = Mi a helyreállító kódod?
unknown-recovery-code = Ez a kód ismeretlen. Lehet, hogy már felhasználták, vagy lejárt.
name-was-given = Ezt a nevet moderátortól kaptad, ezért nem változtatható meg.
not-with-them = Ehhez az asztalhoz nem ülhetsz le, mert te vagy az egyik játékosa letiltotta a másikat.

## Reviews

which-record = Adj meg egy befejezett partit úgy, ahogy az /elozmenyek mutatja: az asztal kódját, korábbi partinál utána például #2.
no-such-finished-game = Annál az asztalnál nincs ilyen befejezett parti. Elemezni csak a parti vége után lehet.
no-review = Ehhez a partihoz nincs elemzés. Ezekhez van, 1200 lépésig: { $games }.
too-many-reviews = Most sok parti vár elemzésre. Próbáld újra egy perc múlva!
review-progress = Elemzés… { $bar }
review-play-on = Folytatás a gép ellen ennyi lépés után ({ $step }): /innen { $game } { $step }
how-to-play-on = Így add meg: /innen KÓD LÉPÉSEK, vagyis a befejezett parti, és hogy hány lépése maradjon meg. Utána jöhet a gép szintje.
bad-level = A gép szintjéhez { $cause }

## Results

top =
    { $game } – a legjobbak (a kérdőjeles pontszám még bizonytalan, ezért hátrébb kerül):
    { $list }
top-row = { $place } { $rating }  { $name } ({ $games } játék)
top-programs =
    { $game } – a legjobb programok (a kérdőjeles pontszám még bizonytalan, ezért hátrébb kerül):
    { $list }
top-anchor = { $place } { $rating }  { $name } (beépített, a pontszáma állandó)
as-program = { $game }, programként
not-contested = { $game }: ebben nincs ellenfél, ezért programok listája sincs.
which-top = Az emberek listája: /toplista JÁTÉK, a programoké: /toplista JÁTÉK --bots
top-is-empty = { $game }: fiókkal még senki sem játszott rangsorolt játékot. Légy te az első: /regisztracio, majd /gyors { $id } --rated
your-ratings =
    A pontszámaid:
    { $list }
rating-row = { $rating }  { $game } ({ $games } játék)
history =
    A játékaid:
    { $list }
history-goes-on = A korábbiak: /elozmenyek { $last }
history-is-empty = Nincs megjeleníthető befejezett játék.
which-history = Írd be a parancsot önmagában (/elozmenyek), vagy azzal a számmal, amely az előző lista végén állt.
history-won = győzelem
history-drew = döntetlen
history-lost = vereség
history-bot = a gép
new-rating = Az új pontszámod ({ $game }): { $rating } ({ $change }).

## The operator

no-operator = Ennek a ligetnek nincs üzemeltetője: --admin-secret-file nélkül indult.
no-operator-on-page = Ennek a ligetnek nincs üzemeltetője.
order-done = Kész.
announcement = *** Közlemény: { $words }
