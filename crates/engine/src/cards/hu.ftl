card = { $suit } { $rank }

clubs = treff
diamonds = káró
hearts = kőr
spades = pikk

red-hearts = piros
bells = tök
leaves = zöld
acorns = makk

jack = bubi
queen = dáma
under = alsó
over = felső
king = király
ace = ász

your-hand = A lapjaid
their-hand = { $player } lapjai
played-by = { $card } ({ $player })
face-down = lefordított lap

not-a-card = Egy lapod sorszámát vagy nevét írd be, például: 1 vagy { $example }
not-held = Nincs nálad { $card }. A lapjaid: { $hand }.
no-such-position =
    { $count ->
        [1] Egyetlen lapod van, a sorszáma 1.
       *[other] { $count } lapod van: 1 és { $count } közötti sorszámot írj.
    }
hand-is-empty = Nincs lap a kezedben.
picked-twice = Ezt a lapot kétszer választottad: { $card }.

unknown-card = nincs „{ $word }” nevű lap ebben a pakliban.
repeated-card =
    { $packs ->
        [1] ez a lap kétszer szerepel: { $card }.
       *[other] ebből a lapból csak { $packs } van: { $card }.
    }

counted = { $title } ({ $total } pont)
hit = Lapot kérek
stand = Megállok
how-to-call = lapot vagy megállok
not-a-call = Ha kérsz még egy lapot, írd be: lapot; ha nem: megállok

high-card = magas lap ({ $top })
pair = egy pár ({ $top })
two-pairs = két pár ({ $top } és { $third })
three-of-a-kind = drill ({ $top })
straight = sor ({ $last }–{ $top })
flush = színflöss ({ $top } a legnagyobb)
full-house = full ({ $top } és { $last })
four-of-a-kind = póker ({ $top })
straight-flush = színsor ({ $last }–{ $top })
royal-flush = royalflöss
