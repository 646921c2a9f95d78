name = Számkitaláló
summary = Gondolj egy számra, és találd ki az ellenfeledét, mielőtt ő a tiédet.
rules =
    Minden forduló elején mindketten gondoltok egy egész számra 1 és a megadott felső határ között, és titokban megadjátok a szervernek.
    Ezután felváltva tippeltek egymás számára. A másik megmondja, hogy az ő száma kisebb vagy nagyobb-e a tippnél, vagy hogy a tipp talált. Aki előbb talál, megnyeri a fordulót. Fordulónként felváltva kezdtek.
    A szerver minden választ ellenőriz: aki nem mond igazat, akár csak tévedésből, azonnal elveszíti a fordulót.
    A játékot az nyeri, aki több fordulót vitt el; egyenlő állásnál döntetlen.
terminal-notes =
    A gondolt szám és a tipp is egy szám, például: 42. A válasz: kisebb, nagyobb vagy talált.

option-max = A legnagyobb gondolható szám

smaller = kisebb
larger = nagyobb
hit = talált
thinking = gondolkodik
secret = titok
own-number = { $player } száma
past-number = { $player } előző száma
guesser-column = Játékos
guess-column = Tipp
answer-column = Válasz
which-number = Melyik számra gondolsz?
your-number = A titkos számod
choose = Erre gondolok
which-guess = Mi a tipped?
only-one-left = már csak ez lehet: { $number }
your-guess = A tipped
guess = Tippelek
which-answer = A tipp: { $guess }. Milyen ehhez képest a te számod ({ $own })?
how-to-answer = kisebb, nagyobb, talált

both-chose = Megvan mindkét szám. Elsőként { $player } tippel.
guessed = { $player } tippje: { $guess }.
answered = { $player } válasza: { $answer }.
lied = Ez nem igaz! { $player } hamis választ adott, ezért elveszíti a fordulót.
number-of = { $player }: { $number }
revealed = A gondolt számok – { $numbers }.

number-expected = Most egy egész szám kell 1 és { $max } között.
answer-expected = Most a tippre ({ $guess }) kell felelned: kisebb, nagyobb vagy talált.
