name = Makaó
summary = Színre színt, értékre értéket: az nyer, akinek elsőként fogynak el a lapjai.
rules =
    2–6 játékos játssza 32 lapos magyar kártyával, öt játékostól két csomaggal. Mindenki öt lapot kap, egyet pedig felcsapunk; annak még nincs hatása. Az nyer, aki elsőként rakja le az utolsó lapját. A makaót nem kell bemondani.
    Ha te jössz, egyetlen lapot tehetsz le, amelynek a színe vagy az értéke megegyezik a felül lévőével. Ha nem tudsz vagy nem akarsz tenni, húzol egyet, és a következő jön.
    Hetes után a következő játékos vagy hetest tesz, vagy húz kettőt; a büntetések összeadódnak. Ász után a következő kimarad.
    A felsővel színt, az alsóval értéket kérsz (kérésre fordítva), de ezeknek is illeniük kell. A kérés addig él, amíg valaki nem teljesíti. Ászra, felsőre és alsóra nem lehet kontrázni.
    Ha elfogy a pakli, a legfelső kivételével újrakeverjük a lerakott lapokat. Ha így sincs mit húzni, kötelező tenni; aki nem tud, kimarad.
    Aki feladja, annak a lapjai a pakli aljára kerülnek, a rá váró büntetés elvész, a többiek pedig játszanak tovább.
terminal-notes =
    A lépés a lap sorszáma, például: 3; kéréssel: 3 piros vagy 3 király; a húzás: lapot
    A --suit-card also beállítással az alsó kér színt.

option-suit-card = Színt kérő lap
option-suit-card-felso = felső
option-suit-card-also = alsó

deck = Pakli
table = Az asztalon
table-with-request = Az asztalon (a kérés: { $request })
table-with-penalty = Az asztalon ({ $penalty } lap a büntetés)
draw =
    { $count ->
        [1] Húzok
       *[other] Felhúzok { $count } lapot
    }
what-to-ask = Mit kérsz?

needs-match = { CAPITAL($suit) } vagy { $rank } kell.
needs-suit = A kért szín: { $suit }.
needs-rank = A kért érték: { $rank }.
needs-seven = Tegyél hetest, vagy húzz { $penalty } lapot.
nothing-fits =
    { $count ->
        [1] Egyik lapod sem illik rá, húznod kell.
       *[other] Nincs hetesed, { $count } lapot kell húznod.
    }
how-to-play = például: { $example }
how-to-play-or-draw = például: { $example }; a húzás: lapot
how-to-draw = lapot

turned-up = A kezdőlap: { $card }.
laid = { $player } lerakott egy lapot: { $card }.
laid-and-asked = { $player } lerakott egy lapot: { $card }. A kérése: { $request }.
skipped = { $player } kimarad.
drew =
    { $count ->
        [1] { $player } húzott egy lapot.
       *[other] { $player } felhúzott { $count } lapot.
    }
you-drew = Ezt húztad: { $cards }.
reshuffled = Elfogyott a pakli, újrakevertük a lerakott lapokat.
stuck = { $player } se tenni, se húzni nem tud, ezért kimarad.
cards-go-under = { $player } lapjai a pakli aljára kerültek.
went-out = { $player } lerakta az utolsó lapját.

no-such-card = Nincs ilyen sorszámú lapod.
does-not-fit = { CAPITAL(AZ($card)) } nem illik rá. { $demand }
name-a-suit = { CAPITAL(AZ($card)) } mellé színt is kell kérned, például: { $position } piros
name-a-rank = { CAPITAL(AZ($card)) } mellé értéket is kell kérned, például: { $position } király
asks-nothing = Kérni csak felsővel és alsóval lehet. Ehhez a laphoz elég a sorszám: { $position }
not-a-request = Egyszerre egy lapot tehetsz, utána csak a kért szín vagy érték állhat, például: 3 piros vagy 3 király
nothing-to-draw = Nincs mit húzni, ezért tenned kell egy odaillő lapot.
