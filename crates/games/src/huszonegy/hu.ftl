name = Huszonegy
summary = Magyar kártyás huszonegyezés a bankár ellen, takart lapokkal.
rules =
    Legalább ketten, legfeljebb hatan játsszátok 32 lapos magyar kártyával. Az utolsó helyen ülő a bankár, és mindenki ellene játszik; új játéknál a bank továbbmegy. Egy-egy lapot kaptok, és a játék végéig mindenki csak a sajátjait látja.
    Az alsó 2, a felső 3, a király 4, az ász 11 pont, a többi lap annyi, amennyi rá van írva. Ha az első két lapod ász, az 21-nek számít.
    Előbb sorban a játékosok kérnek lapot, ahányszor akarnak, aztán a bankár. 21-nél automatikus a megállás, így a többiek is megtudják, hogy megvan a 21. A tét egy pont: a nagyobb összeg viszi, egyenlőség esetén a játék döntetlen.
    Aki túllépi a 21-et, az fuccs, és azonnal elveszíti a tétet. Aki 15 alatt áll meg, renonszot követ el, és azonnal a tét kétszeresét fizeti.
    Ha kettőnél többen vagytok, az így vesztő vagy feladó játékos felfedi a lapjait, a többiek pedig játszanak tovább. Ha a bankár veszít így vagy adja fel, minden bent maradt játékosnak fizet. Mindenki nyer, aki nyereséggel zár.
terminal-notes =
    Ha kérsz még: lapot; ha nem: megállok
    Nálunk pontosan 15-tel már meg szabad állni. Ha úgy ismered, hogy csak 16-tól: --stand-from 16

option-stand-from = A megálláshoz szükséges pontszám

player = játékos
banker = bankár
out = kiesett
as-banker = { $player } (bankár)
outcome = { $total } ({ $gain })
your-hand = A lapjaid
values = Az alsó 2, a felső 3, a király 4, az ász 11 pont.
another = { $own } pontod van. Kérsz még lapot?
must-draw = Kérsz lapot? { $limit } pont alatt megállni renonsz: dupla tétbe kerül.

holds-the-bank = { $banker } adja a bankot, { $player } kezd.
drew = { $player } lapot kért.
you-drew = Ezt kaptad: { $card }, ez összesen { $own }.
stood = { $player } megállt.
turned-up = { $player } lapjai: { $cards }.

fuccs = { $player } túllépte a 21-et: { $own } pont, fuccs.
renonsz = { $player } { $own } ponttal állt meg: ez renonsz, a tét kétszeresét fizeti.
totals = { $player }: { $own } pont, { $banker }: { $bank } pont.
bank-stood = { $banker }, a bankár: { $bank } pont.
