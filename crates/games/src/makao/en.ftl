name = Makaó
summary = Match the suit or the rank, and be the first to run out of cards.
rules =
    Two to four play with the 32 Hungarian cards, and five or six with two such packs. Everyone gets five, and one is turned up, with no effect. Whoever first plays their last card wins. You need not call makaó.
    On your turn, play a single card of the same suit or rank as the top one. If you cannot or would rather not, draw one, which ends your turn.
    After a VII the next player either plays a VII or draws two, and the penalties add up. After an ace the next player is skipped.
    An Over asks for a suit and an Under for a rank (or the other way round, if you choose), but they too must fit. A request stands until someone meets it. Aces, Overs and Unders cannot be countered.
    When the deck runs out, the cards played are shuffled into a new one, all but the top card. If there is still nothing to draw you must play, and if you cannot, you are skipped.
    If you resign, your cards go under the deck, any penalty that you faced lapses, and the others play on.
terminal-notes =
    A move is a card's position, such as: 3; with a request: 3 hearts or 3 king; to take a card: draw
    --suit-card also makes the Under ask for a suit.

option-suit-card = Card that asks for a suit
option-suit-card-felso = Over
option-suit-card-also = Under

deck = Deck
table = On the table
table-with-request = On the table (asked for: { $request })
table-with-penalty = On the table (a penalty of { $penalty } cards)
draw =
    { $count ->
        [1] Draw
       *[other] Draw { $count } cards
    }
what-to-ask = What do you ask for?

needs-match = Play { $suit } or any { $rank }.
needs-suit = The suit asked for is { $suit }.
needs-rank = The rank asked for is { $rank }.
needs-seven = Play a VII, or draw { $penalty } cards.
nothing-fits =
    { $count ->
        [1] None of your cards fits, so you must draw.
       *[other] You have no VII, so you must draw { $count } cards.
    }
how-to-play = e.g. { $example }
how-to-play-or-draw = e.g. { $example }; or: draw
how-to-draw = draw

turned-up = The first card is the { $card }.
laid = { $player } played the { $card }.
laid-and-asked = { $player } played the { $card }, and asked for: { $request }.
skipped = { $player } is skipped.
drew =
    { $count ->
        [1] { $player } drew a card.
       *[other] { $player } drew { $count } cards.
    }
you-drew = You drew: { $cards }.
reshuffled = The deck ran out, so the cards played were shuffled into a new one.
stuck = { $player } can neither play nor draw, and is skipped.
cards-go-under = { $player }'s cards went under the deck.
went-out = { $player } has no cards left.

no-such-card = You have no card in that position.
does-not-fit = The { $card } does not fit. { $demand }
name-a-suit = With the { $card } you must ask for a suit, such as: { $position } hearts
name-a-rank = With the { $card } you must ask for a rank, such as: { $position } king
asks-nothing = Only Overs and Unders ask for something. For this card, just type: { $position }
not-a-request = Play one card at a time. Only the suit or rank that you ask for may follow it, such as: 3 hearts or 3 king
nothing-to-draw = There is nothing to draw, so you must play a card that fits.
