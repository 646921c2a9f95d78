name = Akasztófa
summary = Találd ki a szót betűnként, mielőtt felépül az akasztófa.
rules =
    Az első játékos megad egy 2–30 betűs szót, amelyből a másik csak annyit lát, hogy hány betűből áll. Új játékban szerepet cseréltek.
    A kitaláló betűket mond. A jó betű mindenütt megjelenik, ahol a szóban szerepel; a rossz egy életbe kerül, és tovább épül az akasztófa. Ha minden betű megvan, a kitaláló nyer; ha elfogynak az életei, veszít.
    Az ékezet számít (az ö nem o), a kis- és a nagybetű között nincs különbség. A kétjegyű betű két betűnek számít: az sz egy s és egy z. A már elhangzott betűt nem fogadjuk el, de életet sem veszítesz vele.
    Ami egy betűnél hosszabb, az megfejtés: ha jó, azonnal nyersz, ha rossz, azonnal veszítesz.
terminal-notes =
    A „feladom” nem lehet feladvány, mert azzal a játékot adod fel. A lépés egy szó vagy egy betű, például: é

option-lives = Életek száma

gap = hiányzó betű
lives-left = { $player } életei: { $left }/{ $lives }
misses = Nincs benne: { $letters }
the-word = A feladvány: { $word }
thinking-of-a-word = { $player } még a feladványon gondolkodik…
which-word = Mi legyen a feladvány?
how-to-give = { $min }–{ $max } betű
your-word = A feladvány
which-letter = Melyik betűt kéred?
how-to-guess = egy betű; ami hosszabb, az már megfejtés
your-letter = Betű
your-solution = Megfejtés (ha rossz, veszítesz)

word-given = { $player } megadta a szót: { $length } betűből áll.
guessed =
    { $player } tippje: { $letter }. { $count ->
        [0] Nincs a szóban, épül az akasztófa.
        [1] Egy helyen szerepel a szóban.
       *[other] { $count } helyen is szerepel a szóban.
    }
solution-given = { $player } megfejtése: { $solution }.
word-was = A szó ez volt: { $word }.
found = Megvan a szó: { $word }.
wrong-solution = Rossz a megfejtés. A szó ez volt: { $word }.
hanged = Felépült az akasztófa. A szó ez volt: { $word }.

wrong-length = A szó legalább { $min }, legfeljebb { $max } betűből állhat.
already-guessed = Ez a betű már volt: { $letter }. Életet nem vesztettél, mondj másikat!
no-idea = A szólistában nincs ide illő szó.
