list = { $rest } és { $last }
error = Hiba: { $why }
hint = Tipp: { $words }
resign-command = /feladom

## Names

player-number = { $number }. játékos
nickname-adjectives = Fürge Bátor Vidám Ravasz Álmos Okos Kíváncsi Csendes Huncut Bölcs Jámbor Szemfüles
nickname-animals = Mókus Róka Sün Bagoly Rigó Borz Vidra Gólya Nyúl Hiúz Cinege Harkály Őz Pele
bot = Gép
bot-number = Gép { $number }
spectator = Néző
you = { $player } (te)
name-is-an-error = Ezt a nevet hibaüzenetnek néznék. Válassz másikat!
bad-name = A név legalább 1, legfeljebb { $max } látható karakterből állhat.

## Files

file-too-large = a fájl nagyobb, mint { $mebibytes } MiB
file-not-text = ez nem szöveg; mentsd a fájlt egyszerű szövegként vagy CSV-ként, UTF-8 kódolással
file-not-unicode = a fájl nem Unicode; { $encoding } kódolással olvasva { AZ($line) }. sora ez: „{ $sample }”; ha ez hibás, mentsd UTF-8 kódolással

## Options

option-players = Játékosok száma
option-bots = Gépi játékosok száma
option-level = A gép erőssége
option-best-seat = Gép ellen az érdekesebb hely a tiéd
option-private = Zárt asztal, amely nem szerepel a listában
option-clock = Óra: perc a játékra + másodperc lépésenként, például 5+3
option-days = Ennyi nap jut egy lépésre, legfeljebb 30; 0: nincs határidő
days-or-clock = vagy napok jutnak egy lépésre, vagy óra méri az időt.
option-rated = Rangsorolt játék
bad-clock = így add meg: 5+3, azaz perc (legfeljebb { $minutes }) és lépésenkénti másodperc (legfeljebb { $seconds }).
rated-needs-usual-start = a rangsorolt játék a szokásos állásból indul.
rated-needs-people = rangsorolt játékot csak emberek játszhatnak egymás ellen.
option-rounds = Fordulók száma
option-rules = Szabályváltozat
option-rules-simple = egyszerű
option-rules-full = teljes
option-deck = Előre rendezett pakli
option-words = Saját szólista
option-list = Az egyik saját listád azonosítója
list-not-taken = itt nem használhatsz saját listát.
option-refused = --{ $name }: { $cause }
option-refused-on-page = { CAPITAL($cause) }
option-needs-number = { $min } és { $max } közötti egész szám kell.
level-or-rating = 1, 2 vagy 3 kell, vagy egy { $least } és { $most } közötti Élő-pont.
rated-needs-level = rangsorolt játékban csak 1, 2 vagy 3 lehet.
option-needs-choice = ezek közül válassz: { $choices }.
option-needs-value = hiányzik az értéke.
option-takes-no-value = ehhez nem kell érték.
option-unknown = Nincs „{ $word }” beállítás. Ezek vannak: { $options }.
option-forbidden = fájlt megadni és a véletlent rögzíteni csak parancssorból lehet.
too-many-bots = legfeljebb { $most } gép ülhet le, mert egy hely a tiéd.

## Coming and going

you-sit = { $game }: { AZ($seat) }. helyen ülsz. Segítség: /szabalyok, /sugo
you-sit-on-page = { $game }: { AZ($seat) }. helyen ülsz.
you-watch = { $game }: nézőként követed a játékot.
joined = { $name } leült az asztalhoz.
left = { $name } felállt az asztaltól.
went-away = { $name } most nincs az asztalnál, de a helye megmarad.
you-are-back = { $game }: újra az asztalnál ülsz (kódja: { $code }).
came-back = { $name } visszatért.
table-full = Ennél az asztalnál nincs több hely. Nézőként követheted a játékot: /nez { $code }
table-full-on-page = Ennél az asztalnál nincs több hely.
no-seat-kept = Ennél az asztalnál már nincs helyed.
seat-not-passed = A fiókodnak is van helye ugyanabban a játékban, ezért az a hely a vendégé marad.
no-seat-for-bot = Nincs szabad hely, ahová gép ülhetne.
table-shelved = Az asztalt félretettük, amíg a játékosai vissza nem jönnek.
table-shut = Egy moderátor bezárta ezt az asztalt.
table-dropped = Ez az asztal bezárt.
replaced = { $name } öt perce nincs itt, ezért a gép lép helyette, amíg vissza nem jön.
stand-in-offered = { $name } még mindig nincs itt. Ha azt szeretnéd, hogy a gép lépjen helyette, amíg vissza nem jön: /gep
stand-in-offered-on-page = { $name } még mindig nincs itt.
you-are-patient = Ennél az asztalnál óra nélküli játékban miattad csak akkor áll be gép, ha beírod: /gep
stand-in-brought = { $name } helyett gép lép, amíg vissza nem tér.
waiting-for-start = Indítsátok el, ha mindenki megjött.
type-to-start =
    Az asztalnál: { $seats }.
    Ha mindenki megjött: /indul. Gép hívása: /ujgep. Másik hely: /hely N
type-to-sit = Gyülekeznek a játékosok. Ha beülnél: /beulok { $code }
changed-seat = { $name } átült ide: { $seat }. hely.
seats-are-fixed = Ennél az asztalnál kötöttek a helyek.
only-before-start = Ezt csak a játék kezdete előtt lehet.
too-few-to-start = Ehhez itt { $needed } játékos kell. Várj még valakire, vagy hívj gépet: /ujgep
too-few-to-start-on-page = Ehhez itt { $needed } játékos kell.
no-bot-there = Nincs ilyen gép az asztalnál.
which-seat = Add meg a hely számát is, 1 és { $seats } között.
waiting =
    { $count ->
        [1] Még egy játékosra várunk.
       *[other] Még { $count } játékosra várunk.
    }

## Playing

game-starts = Kezdődik a játék: { $game }.
game-starts-with = Kezdődik a játék: { $game }. { $options }.
your-turn = Te jössz.
waiting-for = { $players } még gondolkodik…
not-your-turn = Várd meg a sorodat: { $players } még gondolkodik.
not-started = A játék még nem kezdődött el: várjuk a többieket.
only-watching = Csak néző vagy. Hozzászólni így tudsz: /mond SZÖVEG
only-watching-on-page = Csak néző vagy.
already-out = Ebben a játékban már nem veszel részt.
stale = Ez a válasz egy korábbi kérdésre szólt, ezért nem számít.
bot-is-stuck = A gépnek most nincs ötlete.
resigned = { $player } feladta.
move-limit = A játék { $moves } lépés alatt sem dőlt el.
clock = Óra: { $clock }
days-a-move =
    { $days ->
        [0] Nincs határidő
       *[other] Lépésenként { $days } nap
    }
days-left =
    { $days ->
        [0] Hátralévő idő: { $hours } óra.
       *[other] Hátralévő idő: { $days } nap { $hours } óra.
    }
minutes-left = Hátralévő idő: { $minutes } perc.
expired = A játék eredmény nélkül ért véget, mert senki sem lépett időben.
call-start = Elkezdődött a játékod
call-turn = Te jössz
call-deadline =
    { $hours ->
        [1] Egy órád sincs már a lépésre
       *[other] Még { $hours } órád van a lépésre
    }
seed-hash = Sorsolás: { $hash }
out-of-time = { $player } ideje lejárt.
stayed-away = { $player } öt percig távol maradt.
called-off = A játék elmarad, mert nem mindenki tette meg az első lépését.
took-hint = { $name } tippet kért.
first-move-or-forfeit = Az első lépésedre { $seconds } másodperced van, különben veszítesz.
first-move-or-call-off = Az órák akkor indulnak, ha már mindenki lépett. Ha addig egy lépés { $minutes } percnél tovább tart, a játék elmarad.
not-in-event = Versenyen ezt nem lehet.
no-chat-here = Ennél az asztalnál nem lehet csevegni.
fixture-stopped = A verseny leállította ezt a játszmát.
mixed-game-is-unrated = Ez a játék nem számít a rangsorba, mert az embereknek és a programoknak külön rangsoruk van.
not-when-rated = Rangsorolt játékban ezt nem lehet.
rules-have-changed = A játék szabályai azóta megváltoztak, ezért nem játszható újra.
not-readable = A tárolt adat nem olvasható: { $cause }

## Proposals

draw-proposed = { $player } döntetlent ajánl. Elfogadás: /dontetlen
draw-offered = { $player } döntetlent ajánl.
draw-declined = { $player } nem fogadta el a döntetlent.
draw-agreed = A játékosok megegyeztek.
no-draw-with-bots = Döntetlenben csak emberek egyezhetnek meg egymással.
undo-proposed = { $player } visszalépést kér. Elfogadás: /vissza
undo-offered = { $player } visszalépést kér.
undo-declined = { $player } nem engedte a visszalépést.
nothing-to-decline = Nincs olyan ajánlat, amelyet elutasíthatnál.
how-to-answer-draw = Elfogadás: /dontetlen; elutasítás: /elutasit
how-to-answer-undo = Elfogadás: /vissza; elutasítás: /elutasit
undone = { $player } visszavette az utolsó lépését.
already-proposed = Ebben az állásban már tettél ajánlatot.
hint-is-not-scored = Tippet kértél, ezért ez a játék nem kerül fel az eredménytáblára.
no-undo-here = Ebben a játékban szerepe van a véletlennek vagy a titkoknak, ezért nem lehet visszalépni.
nothing-to-undo = Nincs olyan lépésed, amelyet visszavehetnél.
too-many-undos = Egy játékban legfeljebb { $max } alkalommal lehet visszalépni.

## The result

verdict-won =
    { $count ->
        [1] { $winners } nyert!
       *[other] A győztesek: { $winners }!
    }
verdict-draw = Döntetlen.
verdict-not-won = Ezúttal nem sikerült nyerni.
verdict-void = Nem számít bele az eredményekbe.
rematch-offer =
    Megnyert játékok – { $standing }.
    Még egyet? (újra / vége)
game-is-over = Ez a játék véget ért. Írd be: újra vagy vége.
game-is-over-on-page = Ez a játék véget ért.
wants-rematch = { $name } játszana még egyet.
wants-next-game = { $name } ezzel folytatná: { $game }. Ha benne vagy: /tovabb
wants-next-game-on-page = { $name } ezzel folytatná: { $game }.
agrees = { $name } benne van.
other-game-offer = Másik játék: /tovabb JÁTÉK
which-next-game = Nevezd meg a következő játékot is, például: /tovabb makao
which-next-game-on-page = Most senki sem javasol másik játékot.
no-such-next-game = Nincs „{ $name }” nevű játék. A lista: /jatekok
only-this-game = Ezen a szerveren csak ez az egy játék van.
only-after-result = Ezt csak a játék vége után lehet.
too-many-for-game = { $game }: { $people } játékos nem fér el benne.
table-keeps-its-pace = az asztalnál annyi nap jut egy lépésre, amennyivel megnyitották.
table-stays-public = Nyilvános asztalból nem lehet zárt.
bots-fill-next-game = A szabad helyekre magától ül gép. Ha több hely kell: --players N
rematch-withdrawn = { $name } mégsem kér új játékot.
nothing-to-cancel = Nem kértél új játékot.
ended-table = { $name } bezárta az asztalt.
final-standing = Összesítés { $games } játék után – { $standing }.

## Commands

unknown-command = Nincs /{ $command } parancs. A parancsok: /sugo
say-what = Írd utána, amit mondanál, például: /mond Szép lépés!
move-what = Írd a parancs után a lépést is.
chat-too-long = Egy üzenet legfeljebb { $max } karakter lehet.
table-help =
    Az asztalnál (a lépést perjel nélkül írd be):
      /szabalyok          a játék szabályai
      /tabla              az állás még egyszer
      /tipp               mit lépne a gép
      /mond SZÖVEG        üzenet az asztalnak
      /dontetlen          döntetlent ajánlasz vagy elfogadsz
      /vissza             visszalépést kérsz vagy engedélyezel
      /elutasit           nem fogadod el a döntetlent vagy a visszalépést
      /megsem             mégsem kérsz új játékot
      /naplo              ami eddig történt és elhangzott
      /gep [SZINT]        gép ül a szabad helyekre
      /felallok           otthagyod az asztalt; játék közben ez feladás
    Feladni így tudsz: { $resign }
company-help =
    Társaságban:
      /indul              kezdés azokkal, akik megjöttek
      /ujgep [SZINT]      még egy gép; a /gepki elküld egyet
      /hely N             átülsz az N. helyre
      /tovabb JÁTÉK       másik játékot javasolsz; magában: elfogadod
      /turelmes           távollévő helyett csak a /gep parancsodra lép gép

## Reviews

review-graph = Ki állt jobban: a vonal fölött { $upper }, alatta { $lower }.
review-entry = { $step }. lépés, { $player }: { $played }?
review-win-proved = Ezzel elment a győzelem (bizonyított). A nyerő lépés: { $better }
review-win-to-loss = Nyerő állásból vesztő lett (bizonyított). A nyerő lépés: { $better }
review-win = Úgy tűnik, ezzel elment a nyerő állás. Jobb lett volna: { $better }
review-draw-proved = Ezzel elment a döntetlen (bizonyított). A mentő lépés: { $better }
review-draw = Úgy tűnik, itt ment el a parti. Jobb lett volna: { $better }
review-forced-loss = Ez bizonyítottan veszít. Jobbnak tűnik: { $better }
review-is-clean = Az elemzés nem talált olyan lépést, amely győzelembe vagy döntetlenbe került volna.
game-is-continued = Ez egy korábbi parti folytatása, { $moves } lépés után.
nothing-to-play-on = Ott már senki sem lép. Adj meg egy korábbi lépésszámot; a 0 a kezdőállás.
