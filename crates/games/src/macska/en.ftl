name = Hearts
summary = Steer clear of hearts, and above all of the queen of spades.
rules =
    Two or four play with French cards. Everyone gets 13; with two, half the pack stays out, but the 2 of clubs is always dealt.
    Whoever holds the 2 of clubs leads it. You must follow suit, but need not play higher, and there are no trumps. The highest card of the suit led takes the trick, and its player leads next.
    You may not put points on the first trick, nor lead a heart before one has been played. Neither rule binds you if you hold nothing else.
    Each heart taken is 1 point, and the queen of spades, the black cat, is 13. Whoever takes all 26 in a deal scores 0, and everyone else 26.
    When someone reaches the target (100 unless you choose another), the lowest total wins. With two players a tie is a draw; with four, all who tie win. If someone resigns, the lowest of the other totals wins.
    If you play with passing, each deal begins with everyone secretly passing three cards. Four pass to the next seat, then to the one before, then across, and in every fourth deal not at all.
terminal-notes =
    A move is a card's position or name, such as: 3, Qs, queen of spades
    The original assignment speaks of both two and four players; we allow both.
    Passing is turned on by --pass. Type the three cards on one line, such as: 1 5 13

option-target = Target
option-pass = Passing three cards

heading = Deal { $deal }; the game goes to { $target }.
points = Points taken – { $points }
table = On the table
led-by = On the table ({ $player } led)
last-trick = Last trick ({ $player })
your-gift = You are passing { $cards } to { $player }.
pass = Pass these

what-to-pass = Which three cards go to { $player }?
how-to-pass = e.g. 1 5 13
open = You hold the 2 of clubs, so lead it.
follow = Follow { $suit }.
what-to-lead = What do you lead?
what-to-discard = You cannot follow suit. What do you discard?
how-to-play = e.g. { $position } or { $card }

chose = { $player } has chosen three cards.
received = { $player } passed you { $cards }.
led = { $player } led the { $card }.
played = { $player } played the { $card }.
took =
    { $points ->
        [0] { $player } took the trick, with no points in it.
        [1] { $player } took the trick, with one point in it.
       *[other] { $player } took the trick, with { $points } points in it.
    }
shot-the-moon = { $player } took all 26 points, and so scores 0, and everyone else 26!
entry = { $player }: { $total } (+{ $added })
deal-over = Deal { $deal } is over. Score – { $standing }.
target-reached = The target of { $target } is reached, and the lowest total wins.

must-open = The first trick must be led with the 2 of clubs.
must-follow = You must follow { $suit }, as you hold some.
no-points-yet = You may not put a heart or the queen of spades on the first trick while you hold anything else.
no-hearts-yet = No heart has been played yet, so you may not lead one while you hold another suit.
pass-three = Pass exactly three cards, typed on one line, such as: 1 5 13
play-one = Play a single card now.
no-cards = There is no card to play.
