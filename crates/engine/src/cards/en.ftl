card = { $rank } of { $suit }

clubs = clubs
diamonds = diamonds
hearts = hearts
spades = spades

red-hearts = hearts
bells = bells
leaves = leaves
acorns = acorns

jack = jack
queen = queen
under = Under
over = Over
king = king
ace = ace

your-hand = Your hand
their-hand = { $player }'s hand
played-by = { $card } ({ $player })
face-down = face-down card

not-a-card = Type the position or the name of one of your cards, such as: 1 or { $example }
not-held = You do not hold the { $card }. You have: { $hand }.
no-such-position =
    { $count ->
        [1] You have one card, and its position is 1.
       *[other] You have { $count } cards: type a position from 1 to { $count }.
    }
hand-is-empty = You have no cards.
picked-twice = You picked the { $card } twice.

unknown-card = this pack has no card called “{ $word }”.
repeated-card =
    { $packs ->
        [1] { $card } is listed twice.
       *[other] { $card } is listed more than { $packs } times.
    }

counted = { $title } ({ $total })
hit = Hit
stand = Stand
how-to-call = hit or stand
not-a-call = For one more card type: hit; to keep what you have: stand

high-card = high card ({ $top })
pair = one pair ({ $top })
two-pairs = two pairs ({ $top } and { $third })
three-of-a-kind = three of a kind ({ $top })
straight = straight ({ $last } to { $top })
flush = flush ({ $top } high)
full-house = full house ({ $top } over { $last })
four-of-a-kind = four of a kind ({ $top })
straight-flush = straight flush ({ $last } to { $top })
royal-flush = royal flush
