name = Tolmács
summary = Jussatok megegyezésre, pedig egyikőtök magyarul beszél, másikótok MAGYARUL.
rules =
    Először nyelvet választotok: a magyar csupa kisbetűből áll, a MAGYAR csupa nagybetűből. Akárhogy írtok, a tolmács mindenkinek a saját nyelvén adja át az elhangzottakat, az ékezetes betűkkel együtt.
    Az első játékos felszólal (legfeljebb 1023 karakter), a második reagál rá (legfeljebb 255), aztán fordítva. A reagálás kihagyható.
    Ezután titokban szavaztok: igen, nem vagy tartózkodom. Két igennel megszületik a megegyezés, és mindketten nyertek; különben minden kezdődik elölről az első felszólalással.
terminal-notes =
    Aki nem akar reagálni, egyetlen kötőjelet ír.
    Az érvénytelen szavazat tartózkodásnak számít.
    Ha a sorban csak annyi áll, hogy „feladom”, a tárgyalás győztes nélkül véget ér.
    A lépés a nyelv, a mondandód vagy a szavazatod, például: Javaslom, hogy tartsunk szünetet.

yes = igen
no = nem
abstain = tartózkodom
ballot = { CAPITAL($vote) }
no-language-yet = még nem választott nyelvet
welcome = A tolmács készen áll. A tárgyalás a nyelvek kiválasztásával kezdődik.
minutes = Jegyzőkönyv, { $round }. kör
own-vote = A szavazatod: { $vote }.
which-language = Melyik nyelven beszélsz?
how-to-pick = magyar vagy MAGYAR
your-language = A nyelved
ask-speech = Tiéd a szó: mit javasolsz?
how-to-speak = legfeljebb { $max } karakter
your-speech = A felszólalásod
has-the-floor = { $player } felszólalása következik…
ask-reaction = Mit szólsz hozzá?
how-to-react = legfeljebb { $max } karakter; ha semmit: -
your-reaction = A válaszod
skip = Nem reagálok
ask-vote = Elfogadod a javaslatot?
how-to-vote = igen, nem vagy tartózkodom

picked = { $player } nyelve: { $language }.
spoke = { $player } felszólal: { $words }
reacted = { $player } reagál: { $words }
has-spoken = { $player } felszólalt.
has-reacted = { $player } reagált.
skipped = { $player } nem kíván reagálni.
voted = { $player }: { $vote }
votes = A szavazás eredménye – { $votes }.
no-agreement = Nincs megegyezés, a tárgyalás elölről kezdődik.
agreed = Megszületett a megegyezés.

propose-break = Javaslom, hogy tartsunk ebédszünetet, mert éhesen nem lehet tárgyalni.
propose-trees = Indítványozom, hogy ültessünk tíz új fűzfát a ligetben.
propose-dictionary = Adjunk ki közös szótárt, hogy végre tolmács nélkül is megértsük egymást.
react-agree = Egyetértek az előttem szólóval.
react-praise = Kitűnő gondolat, magam sem mondhattam volna szebben.
react-consider = Megfontoltam, és támogatni tudom.

not-a-language = Csupa kisbetűvel vagy csupa nagybetűvel írd be a nyelved: magyar vagy MAGYAR.
empty-speech = A felszólalás nem lehet üres.
empty-reaction = Írd be a válaszod, vagy ha nem akarsz reagálni, egy kötőjelet: -
too-long = Ez túl hosszú: { $length } karakter, pedig legfeljebb { $max } lehet.
