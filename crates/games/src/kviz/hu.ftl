name = Kvíz
summary = Minden kérdésre egy szám a válasz: az nyer, aki közelebb jár hozzá.
rules =
    Minden fordulóban ugyanazt a kérdést kapjátok, és mindenki titokban tippel egy számot. Egy játékban egy kérdés csak egyszer szerepel.
    A fordulót az nyeri, akinek a tippje közelebb van a helyes válaszhoz; ha pontosan ugyanannyit tévedtek, a forduló döntetlen. A végén az nyer, aki több fordulót vitt el.
    Legfeljebb nyolcan játszhattok. A fordulót a legközelebb járók mind megnyerik, kivéve, ha mindenki ugyanannyit tévedt; a végén holtversenyben az élen állók mind nyernek. Ha valaki feladja, a többiek játszanak tovább.
    Az ezreseket szóközzel tagolhatod; a magában álló vessző vagy pont tizedesjel, de angol nyelvű asztalnál az 1,500 alakú tippet újra kérjük. Mértékegységet ne írj.
    A gép félig-meddig emlékszik a beépített kérdések válaszaira, és ebből ad tanácsot is.
terminal-notes =
    A lépés egy szám, például: 1848, 42 195 vagy 3,14
    A saját kérdéseidnél a gép csak találgat.

option-questions = Saját kérdések

player = Játékos
guess = Tipp
miss = Eltérés
send = Tippelek
recap = { $question } – { $answer }
your-guess-is = A tipped: { $guess }
what-is-your-guess = Mi a tipped?
how-to-guess = egy szám, például: 250 vagy 3,5

read-as-decimal = Figyelem! A vessző és a pont tizedesjel, ezért a tipped { $guess }, nem pedig { $thousands }. Az ezreseket szóközzel tagold.
guessed = { $player }: { $guess }
revealed = A helyes válasz: { $answer }. A tippek – { $guesses }.

not-a-number = Egyetlen, legfeljebb 30 jegyű számot írj, mértékegység nélkül, például: 1848, 42 195 vagy 3,14
which-number = Ez lehet { $thousands } és { $decimal } is. Írd be valamelyik alakban!
no-question = Nincs több kérdés.
too-few-questions = { $rounds } fordulóhoz kevés a kérdés: csak { $count } különböző van.

file-no-numbers = nincs benne olyan kérdés, amelyre szám a válasz
file-left-out = { $count } kérdés kimarad, mert nem egyetlen szám rá a válasz (sor: { $lines })
file-repeated = egy korábbi kérdés szövege ugyanez, ezért ez kimarad
