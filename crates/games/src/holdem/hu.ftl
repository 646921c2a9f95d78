name = Texas hold'em
summary = Két saját lap, öt közös, és zsetonok a téthez meg a blöffhöz.
rules =
    Limit nélküli póker 2–8 játékosnak, 52 lapos francia kártyával. A zsetonok semmit sem érnek: sem megvenni, sem beváltani nem lehet őket.
    Minden leosztásban az osztógomb után ülő két játékos beteszi a kis- és a nagyvakot, és mindenki két lapot kap lefordítva. Ezután öt közös lap jön: három (flop), egy (turn) és még egy (river). A flop előtt és mindhárom után egy-egy licitkör van.
    Ha te jössz, bedobhatod a lapjaidat, passzolhatsz, ha nincs mit fizetned, tarthatod a legnagyobb tétet, vagy emelhetsz. Az emelés összege a teljes téted abban a körben. Legalább annyival kell emelned, amennyi a kör legnagyobb nyitása vagy emelése volt, és legalább a nagyvakkal, kivéve, ha mindenedet beteszed (all in). Ha már szóltál, csak akkor emelhetsz újra, ha a tét azóta legalább ennyivel nőtt.
    Ha mindenki más dob, tiéd a kassza, és nem kell terítened. Különben a hét lapodból a legjobb öt számít. A leggyengébbtől a legerősebbig: magas lap, egy pár, két pár, drill, sor, színflöss, full, póker, színsor, royalflöss. A színek egyenrangúak, és az A-2-3-4-5 a legkisebb sor.
    Ha mindenedet betetted, mindenkitől legfeljebb annyit nyerhetsz, amennyit te tettél be; a többi mellékkassza lesz a többieknek. Az egyenlő kezek osztoznak, a maradék zsetonokat pedig az osztógombtól balra legközelebb ülők kapják. Amit senki sem tart, az visszajár.
    Az osztógomb minden leosztás után továbbmegy, a vakok pedig tíz leosztásonként duplázódnak, ha nem választotok mást. Két játékos közül az osztó teszi be a kisvakot; a flop előtt ő szól először, utána ő szól utoljára.
    Akinek elfogy a zsetonja, kiesik. Az nyer, akinek utolsóként marad zsetonja, vagy akinek a megbeszélt számú leosztás után a legtöbb van. Ha feladod, a zsetonjaid kikerülnek a játékból, a többiek pedig folytatják.
terminal-notes =
    A lépések: dobom, passz, tartom, emelem 20, mindent
    A játékosok sorában a zsetonjaik állnak, zárójelben pedig a tétjük ebben a körben. A D az osztógomb.

option-chips = Zseton fejenként
option-stacks = Zseton helyenként, ha eltérő
option-blinds = Kis- és nagyvak
option-double-every = Ennyi leosztásonként duplázódnak a vakok (0 = soha)
option-hands = Leosztások száma (0 = nincs korlát)
bad-stacks = 2–8 számot adj meg, minden helyre egyet, 1 és { $most } között, például: 250,68,32
stacks-for-others = { $count } számot adtál meg, de { $players } játékos van. Minden helyre egy kell.
bad-blinds = előbb a kisvakot add meg, aztán a nagyot, 1 és { $most } között, például: 1,2

hand = { $number }. leosztás
hand-of = { $number }. leosztás (összesen { $hands })
heading = { $hand } · vakok: { $small }/{ $big }
no-value = A zsetonok semmit sem érnek.
dealer-button = osztógomb
pot = Kassza
main-pot = Főkassza
side-pot = Mellékkassza
numbered-side-pot = { $number }. mellékkassza
is-out = kiesett
is-all-in = all in
has-folded = dobott
has-checked = passzolt
has-called = tartotta
has-bet = nyitott
has-raised = emelt

check-or-bet = Nincs mit fizetned.
call-or-fold = { $chips } zsetonért maradhatsz játékban.
how-to-raise = emelem { $min }–{ $max }
fold = Dobom
really-fold = Ingyen passzolhatsz. Mégis eldobod a lapjaidat?
check = Passz
call = Tartom: { $chips }
open = Nyitok
raise = Emelem
all-in-for = All in: { $total }
your-total = A teljes téted ebben a körben
least = Min.
half-pot = ½ kassza
whole-pot = Kassza
all-in = All in
typed-fold = dobom
typed-check = passz
typed-call = tartom
typed-raise = emelem { $total }

hand-begins = { $number }. leosztás, az osztó { $button }. Vakok – { $small }: { $small_bet }, { $big }: { $big_bet }.
blinds-double = A vakok emelkednek: { $small }/{ $big }.
you-got = A lapjaid: { $cards }.
folded = { $player } dobott.
checked = { $player } passzolt.
called = { $player } tartotta a tétet ({ $chips }).
called-all-in = { $player } minden zsetonjával tartotta a tétet ({ $chips }).
bet = { $player } { $total } zsetonnal nyitott.
raised = { $player } { $total } zsetonra emelt.
went-all-in = { $player } mindenét betette, a tétje { $total }.
uncalled = { $player } visszakapott { $chips } zsetont, amelyet senki sem tartott.
flop = A flop: { $cards }.
turn = A turn: { $cards }.
river = A river: { $cards }.
shows = { $player } terített: { $cards } – { $combination }.
takes =
    { $count ->
        [1] { $pot }: { $winners } nyert { $chips } zsetont.
       *[other] { $pot }: { $winners } osztozott { $chips } zsetonon.
    }
busted = { $player } minden zsetonját elvesztette, és kiesett.
last-with-chips = Már csak { $player } maradt játékban.
hands-played =
    { $hands ->
        [1] A leosztás véget ért, és a legtöbb zseton nyer.
       *[other] Lement { $hands } leosztás, és a legtöbb zseton nyer.
    }

not-a-move = Ezek egyikét írd be: dobom, passz, tartom, emelem 20, mindent
raise-to-what = Írd oda, mennyi legyen a teljes téted ebben a körben, például: emelem { $total }
not-seated = Nincs helyed ennél az asztalnál.
cannot-check = Nem passzolhatsz, mert van tét: tartsd ({ $chips }), vagy dobd be a lapjaidat.
nothing-to-call = Nincs tét, amelyet tarthatnál, ezért passzolhatsz.
raise-between = Legalább { $min }, legfeljebb { $max } zsetonra emelhetsz. Ez a teljes téted ebben a körben.
only-all-in = Csak úgy emelhetsz, ha mindenedet beteszed: { $max } zsetonra.
too-few-to-raise = Az emeléshez kevés a zsetonod. Tartsd a tétet azzal, amid van, vagy dobd be a lapjaidat.
nobody-to-raise = Nem emelhetsz, mert egyik ellenfeled sem tudná tartani.
not-reopened = Nem emelhetsz újra: amióta szóltál, a tét egy teljes emelésnél kevesebbel nőtt.
