name = Fej vagy írás
summary = Tippeld meg, melyik oldalára esik az érme.
rules =
    A szerver minden fordulóban feldob egy érmét, ti pedig titokban megtippelitek, melyik oldala van felül. Az utolsó dobás után az nyer, aki a legtöbbször találta el; ha mindenki egyformán áll, a játék döntetlen.
    Legfeljebb nyolcan játszhattok. Holtversenyben az élen állók mind nyernek, és ha valaki feladja, a többiek játszanak tovább.
    A dobásnak előre csak a lenyomatát kapjátok meg, a tippek után pedig magát a dobást és a hozzá tartozó véletlen sót. Így a szerver sem csalhat.
terminal-notes =
    A lenyomat a „fej:SÓ” vagy az „iras:SÓ” szöveg SHA-256-kivonata, ékezet és sorvége nélkül; a SÓ 32 hexadecimális számjegy. Így ellenőrizheted: printf fej:SÓ | sha256sum
    A lépés a tipped, például: írás
    Az eredeti feladattól eltérve a dobást nem küldjük el előre, mert a kliens megleshetné.

heads = fej
tails = írás
covered = letakart érme
right = eltalálta
round = Forduló
coin = Érme
toss-was = { $round }. dobás: { $side }
own-guess = A tipped: { $side }.
which-side = Melyik oldala van felül?
how-to-guess = fej vagy írás
your-guess = A tipped

tossed = Az új dobás lenyomata (ezzel ellenőrizheted majd, hogy nem csalunk): { $commitment }
landed =
    { CAPITAL($side) }! { $count ->
        [0] Senki sem találta el.
        [1] { $winners } eltalálta.
       *[other] Mindketten eltalálták.
    }
landed-for-some = { CAPITAL($side) }! { $winners } találta el.
landed-for-all = { CAPITAL($side) }! Mindenki eltalálta.
proof = Ellenőrzés: printf { $opening } | sha256sum
right-of = { $player }:{ $right }/{ $tosses }
numbered = játékos{ $number }

not-a-side = Az érmének két oldala van: írd be, hogy fej vagy írás.
