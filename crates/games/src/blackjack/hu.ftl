name = Blackjack
summary = Kerülj közelebb a 21-hez, mint a bank, de ne lépd túl.
rules =
    Egyedül játszol a bank ellen, 52 lapos francia kártyával, tét nélkül. Felváltva kaptok két-két lapot; a bank első lapja lefordítva marad, amíg meg nem állsz.
    A számozott lapok annyit érnek, amennyi rájuk van írva, a bubi, a dáma és a király tízet. Az ász 11, de ha így túllépnéd a 21-et, akkor csak 1.
    Addig kérsz lapot, amíg jónak látod. 21-nél automatikusan megállsz, fölötte azonnal veszítesz.
    Utánad a bank húz, amíg el nem éri a 17-et; 17-nél akkor is megáll, ha ász van nála. Ha túllépi a 21-et, nyertél, különben a nagyobb összeg nyer, egyenlőség esetén pedig a játék döntetlen.
    A két lapból álló 21 a blackjack: ez minden más 21-nél erősebb. A győzelem 1 pont, a döntetlen 0, a vereség −1.
terminal-notes =
    Ha kérsz még: lapot; ha nem: megállok

bank = Bank
bank-so-far = Bank ({ $bank } pont és egy lefordított lap)
another = { $own } pontod van. Kérsz még lapot?
another-soft = { $own } pontod van, de az ász 1-et is érhet. Kérsz még lapot?

drew = { $player } lapot kért: { $card }, ez összesen { $own }.
stood = { $player } megállt, { $own } pontja van.
bank-turned = A bank felfordította a lapját: { $card }, ez összesen { $bank }.
bank-drew = A bank húzott: { $card }, ez összesen { $bank }.

bust = { $player } besokallt: { $own } pont. A bank nyert.
bank-bust = A bank besokallt: { $bank } pont.
blackjack = Blackjack: 21 két lapból!
bank-blackjack = A banknak blackjackje van.
two-blackjacks = Mindkét oldalon blackjack van: döntetlen.
level = Mindkét oldalon { $own } pont van: döntetlen.
totals = { $player }: { $own } pont, a bank: { $bank } pont.
