name = Rulett
summary = Tíz szám, néhány zseton: kinek marad több a végére?
rules =
    A keréken tíz szám van, 0-tól 9-ig. Minden fordulóban titokban felteszel 1, 2 vagy 3 zsetont – legfeljebb annyit, amennyid van – egy, két vagy három különböző számra.
    Ha valamelyik számod kijön, egy számnál a tét hatszorosát, kettőnél a háromszorosát, háromnál a kétszeresét kapod vissza, a tétet is beleértve. Különben a tét elvész.
    A játék az utolsó forduló után ér véget, vagy ha valakinek elfogy a zsetonja, vagy ha bármelyikőtök befejezi. Ezt bármikor megteheted; a még nyitott tét visszajár. Az nyer, akinek több a zsetonja; egyenlő állásnál a játék döntetlen. A gép sosem száll ki idő előtt.
    Legfeljebb nyolcan játszhattok. Aki kifogy a zsetonból, befejezi vagy feladja, nem tesz több tétet, a többiek pedig folytatják, amíg legalább ketten maradnak. Aki befejezi, annak a zsetonjai a végén is számítanak; holtversenyben az élen állók mind nyernek.
terminal-notes =
    A lépés a zsetonok száma, egy pontosvessző, majd a számok. Két zseton a hármasra és az ötösre: 2;3,5
    A befejezéshez írd be: befejezem

option-chips = Zsetonok száma induláskor

wheel = rulettkerék
round = Forduló
number = Szám
chips = { $chips } zseton
bet =
    { $chips } zseton { $count ->
        [1] erre
       *[other] ezekre
    }: { $numbers }
outcome = { $gain } (tipp: { $numbers })
own-bet = A téted { $bet }. Ha bejön, { $prize } zsetont kapsz.
which-bet = Hány zsetont teszel, és mely számokra?
how-to-bet = zseton;számok – például: 2;3,5 – kiszállás: befejezem
how-to-bet-or-cash-out = zseton;számok – például: 2;3,5 – megállás: befejezem
your-stake = A téted
place-bet = Felteszem
stop = Befejezem a játékot
typed-stop = befejezem
really-stop = Most befejezed a játékot?
cash-out = Befejezem
really-cash-out = Nem teszel többet ebben a játékban? A zsetonjaid a végén is számítanak.

spun = A nyerőszám: { $number }.
settled =
    { $payout ->
        [0] { $player } tétje elveszett ({ $bet }).
       *[other] { $player } tétje bejött ({ $bet }): { $payout } zsetont kap.
    }
holding = { $player }: { $chips }
standing = Zsetonok { AZ($round) }. forduló után – { $holdings }.
bet-returned = A nyitott tét visszajár.
stopped = { $player } befejezte a játékot.
broke =
    { $count ->
        [1] { $players } minden zsetonját elvesztette.
       *[other] Mindkét játékos zsetonjai elfogytak.
    }
is-out = { $player } minden zsetonját elvesztette, és kiesett.
cashed-out = { $player } { $chips } zsetonnal befejezte, nem tesz több tétet.
too-few-bettors = Nem maradt két játékos, aki tétet tehetne.
last-round-is-over = Ez volt az utolsó forduló.
final-chips = { $cause } A zsetonok állása { $first }:{ $second }.
final-holdings = { $cause } A zsetonok – { $holdings }.

not-betting = Te már nem teszel tétet.
not-a-bet = Írd be a zsetonok számát, majd pontosvessző után a számokat, például: 2;3,5
wrong-stake = Egy fordulóban 1, 2 vagy 3 zsetont tehetsz fel.
too-few-chips = Csak { $chips } zsetonod van, ennél többet nem tehetsz fel.
not-on-the-wheel = A keréken csak 0 és 9 közötti számok vannak.
too-many-numbers = Legfeljebb három számra tehetsz.
number-twice = Egy szám csak egyszer szerepelhet a tétben.
