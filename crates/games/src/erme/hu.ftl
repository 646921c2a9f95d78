name = Fej vagy írás
summary = Tippeld meg, melyik oldalára esik az érme.
rules =
    A szerver minden fordulóban feldob egy érmét, ti pedig titokban megtippelitek, melyik oldala van felül. Az utolsó dobás után az nyer, aki többször találta el; egyenlő állásnál a játék döntetlen.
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
proof = Ellenőrzés: printf { $opening } | sha256sum
standing = játékos1:{ $first }/{ $tosses } ; játékos2:{ $second }/{ $tosses }
standing-by-name = { $one }:{ $first }/{ $tosses } ; { $other }:{ $second }/{ $tosses }

not-a-side = Az érmének két oldala van: írd be, hogy fej vagy írás.
