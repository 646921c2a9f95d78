name = Poker
summary = Five cards, one exchange, and the stronger hand takes the round.
rules =
    Two play with the 52 French cards, without betting. In each round you get five cards, and may swap any number of them once. Seat 1 always swaps first, and the other sees only how many.
    Then both hands are shown, and the stronger takes the round. Whoever takes more rounds wins; if you are level, the game is a draw.
    The hands from weakest to strongest: high card, one pair, two pairs, three of a kind, straight, flush, full house, four of a kind, straight flush, royal flush.
    Between hands of the same type the higher wins, and then the kickers decide; suits are equal. The ace is high, but A-2-3-4-5 is a straight too, the lowest one.
terminal-notes =
    For example: swap 1 3, or by name: swap As Td; to keep them all: swap 0
    You do not type how many cards you swap: numbers are positions in your hand.

your-hand = Your hand – { $combination }
last-hand = Last round, { $player } – { $combination }
final-hand = { $player } – { $combination }
change = Swap these
keep = Keep them all
what-to-change = Which cards do you swap?
typed-swap = swap { $cards }
how-to-change = e.g. swap 1 3; for none: swap 0

changed =
    { $count ->
        [0] { $player } swapped no cards.
        [1] { $player } swapped one card.
       *[other] { $player } swapped { $count } cards.
    }
you-drew = You got: { $cards }.
shows = { $player } showed { $cards } – { $combination }.

not-an-exchange = Type “swap” and the positions or names of the cards, such as: swap 1 3; to keep them all: swap 0
