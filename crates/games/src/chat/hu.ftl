guest = { $number }. vendég
welcome-guest = A neved most { $name }. Másikat így választhatsz: /nev NÉV. A parancsok: /sugo
waiting = Egyelőre egyedül vagy: a szerver a második beszélgetőtársra vár.
company = Megérkezett a beszélgetőtársad.
rooms =
    A szobák, és hogy hányan vannak bennük:
    { $list }
    Válassz egyet így: szoba:NÉV
entered =
    { $count ->
        [0] Beléptél ide: { $room }. Más most nincs itt.
       *[other] Beléptél ide: { $room }. Itt van még: { $others }.
    }
came-in = { $name } belépett a szobába.
went-out = { $name } kiment a szobából.
numbered = Ez a név összetéveszthető máséval, ezért itt így szerepelsz: { $name }.
renamed = { $old } új neve: { $name }.
ended = { $name } véget vetett a beszélgetésnek.
help =
    A csevegőben (minden más sor üzenet a szobádnak):
      szoba:NÉV           átmész egy másik szobába
      /szobak             a szobák listája
      /mond SZÖVEG        akkor is üzenet, ha parancsnak látszik
      kilépek             kilépsz a csevegőből
      vége                az önálló csevegőt mindenki számára bezárod

choose-first = Előbb válassz szobát így: szoba:NÉV. A listájuk: /szobak
choose-first-on-page = Előbb válassz szobát!
no-such-room = Nincs „{ $name }” nevű szoba. Ezek vannak: { $rooms }.
wait-for-reply = Felváltva beszélgetünk: várd meg, amíg más is szól.
bad-room-name = „{ $name }”: a szobák neve különböző legyen, és ne legyen benne kettőspont.
