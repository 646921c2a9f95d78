name = Sakk
summary = A királyok játéka: adj mattot az ellenfélnek.
rules =
    Az első helyen ülő játszik világossal, és ő kezd. A király bármerre léphet egyet. A bástya egyenesen, a futó átlósan, a vezér mindkét módon halad, amíg szabad az út. A huszár L alakban ugrik: kettőt egyenesen, egyet oldalra. Ütni úgy lehet, hogy az ellenfél bábujának helyére lépsz.
    A gyalog egyet lép előre, az alaphelyéről kettőt is léphet, és átlósan előre üt. A kettős lépés után rögtön úgy is leüthető, mintha csak egyet lépett volna (en passant). Az utolsó soron vezérré változik, hacsak nem kérsz helyette bástyát, futót vagy huszárt.
    Sáncoláskor a király kettőt lép a bástya felé, a bástya pedig átugorja. Csak akkor szabad, ha még egyikük sem lépett, üresek köztük a mezők, a király pedig nincs sakkban, nem halad át támadott mezőn, és nem is érkezik ilyenre.
    A teljes szabályok szerint a királyodat nem hagyhatod sakkban, és az nyer, aki mattot ad. A játszma automatikusan döntetlen, ha patt van, ha nem maradt elég bábu a matthoz, ha harmadszor áll elő ugyanaz az állás, vagy ha ötven lépéspáron át nincs sem ütés, sem gyaloglépés.
    Az egyszerű szabályok szerint a bábuk a szokott módon lépnek, de a sakkot nem kötelező elhárítani, sáncolás nincs, és az nyer, aki leüti a királyt. Ott is döntetlen, ha nincs lépés, ha háromszor ismétlődik az állás, vagy ha letelik az ötven lépés.
terminal-notes =
    A lépés két mező, például: e2e4 vagy e,2;e,4; sáncolás: e1g1; átváltozás: e7e8n. Az algebrai jelölés is jó, angol nagybetűkkel (K király, Q vezér, R bástya, B futó, N huszár): Nf3, exd5, O-O, e8=Q
    Az eredeti feladat a klasszikus szabályokat kéri, a játékot mégis a király leütésével zárja. Az előbbit a teljes, az utóbbit az egyszerű szabályok (--rules simple) követik.

option-rules-simple = egyszerű (a király leütéséig)
option-fen = Kezdőállás (FEN)

piece =
    { $piece ->
        [k] király
        [q] vezér
        [r] bástya
        [b] futó
        [n] huszár
       *[p] gyalog
    }
white = világos { $piece }
black = sötét { $piece }
captured = Leütve:
latest-moves = Lépések: { $moves }
which-move = Mit lépsz?
answer-check = Sakkban vagy. Mit lépsz?
how-to-move = például: { $uci } vagy { $san }
promote-to = Mivé változzon a gyalog?

moved = { $player } lépett: { $san } ({ $piece } { $from }–{ $to }).
castled = { $player } sáncolt: { $san }.
took =
    { $piece ->
        [k] Leütötte a királyt.
        [q] Leütött egy vezért.
        [r] Leütött egy bástyát.
        [b] Leütött egy futót.
        [n] Leütött egy huszárt.
       *[p] Leütött egy gyalogot.
    }
took-en-passant = Menet közben leütött egy gyalogot.
promoted = A gyalogból { $piece } lett.
check = Sakk!

checkmate = Sakk-matt.
king-taken = Elesett a király.
stalemate = Patt: a soron következő fél nem tud lépni.
insufficient-material = Nem maradt elég bábu a mattadáshoz.
repetition = Harmadszor állt elő ugyanaz az állás.
fifty-moves = Ötven lépés telt el ütés és gyaloglépés nélkül.

not-a-move = Két mezőt írj be (e2e4), vagy algebrai jelölést: a bábu angol nagybetű, a mező kisbetűs (Nf3, e4).
off-the-board = A mezők a1-től h8-ig tartanak.
ambiguous = Ez több lépést is jelenthet, írd be valamelyiket: { $moves }
none-can-go = Egyik szóba jövő { $piece } sem léphet { AZ($square) } mezőre.
no-piece-there = { CAPITAL(AZ($square)) } mezőn nem áll bábu.
not-your-piece = { CAPITAL(AZ($square)) } mezőn az ellenfél bábuja áll.
must-move = A bábunak el kell hagynia a helyét, passzolni nem lehet.
own-piece-there = { CAPITAL(AZ($square)) } mezőn a saját bábud áll.
path-blocked = { CAPITAL(AZ($square)) } mezőn álló bábu útban van.
how-it-moves =
    { $piece ->
        [k] A király bármerre léphet, de csak egyet.
        [q] A vezér egyenesen vagy átlósan léphet.
        [r] A bástya csak vízszintesen vagy függőlegesen léphet.
        [b] A futó csak átlósan léphet.
        [n] A huszár L alakban ugrik: kettőt egyenesen, egyet oldalra.
       *[p] A gyalog egyet (az alaphelyéről akár kettőt) léphet előre, üres mezőre; átlósan csak ütni tud.
    }
bad-promotion = Csak az utolsó sorra érő gyalog változik át: vezér (q), bástya (r), futó (b) vagy huszár (n) lehet belőle.
into-check = { CAPITAL(AZ($square)) } mezőn sakkban lenne a királyod.
still-in-check = A királyod sakkban maradna: lépj el vele, takard el, vagy üsd le a támadót.
pinned = Ez a { $piece } kötésben van: ha így lépnél, sakkba kerülne a királyod.
no-castling = Az egyszerű szabályok szerint nincs sáncolás.
castling-right-lost = Erre az oldalra már nem sáncolhatsz: a király vagy a bástya lépett, vagy a bástyát leütötték.
castling-blocked = Sáncolni csak akkor lehet, ha a király és a bástya között üresek a mezők.
castling-out-of-check = Sakkból nem lehet elsáncolni.
castling-through-check = Sáncoláskor a király nem érinthet támadott mezőt, márpedig { AZ($square) } mező támadás alatt áll.

fen-fields = a FEN hat, szóközzel elválasztott részből áll, és mind a hat idézőjelbe kerül: "{ $example }"
fen-fields-on-page = a FEN hat, szóközzel elválasztott részből áll, például: { $example }
fen-ranks = a táblához nyolc sor kell, perjellel elválasztva.
fen-rank = { AZ($rank) }. sornak nyolc mezőt kell kiadnia a KQRBNP és kqrbnp betűkből meg az 1–8 számjegyekből.
fen-turn = a soron következő fél jele w vagy b.
fen-castling = a sáncolási jog helyén „-” vagy a KQkq betűi közül néhány álljon; a hozzájuk tartozó királynak és bástyának az alaphelyén kell állnia.
fen-en-passant = az en passant helyén „-” vagy az a mező álljon, amelyet épp átlépett egy gyalog.
fen-counters = az utolsó két rész 0 és 65535 közötti egész szám.
fen-kings = mindkét félnek pontosan egy király kell.
fen-too-many = egy félnek legfeljebb 16 bábuja lehet, ebből legfeljebb 8 gyalog.
fen-pawn-on-edge = az első és az utolsó soron nem állhat gyalog.
fen-wrong-check = az a fél áll sakkban, amelyik nincs soron.
fen-is-over = ebben az állásban már véget ért a játszma. { $reason }
