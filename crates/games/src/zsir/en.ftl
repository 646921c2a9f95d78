name = Zsír
summary = Match the card led, and bring home the aces and tens.
rules =
    Two or four play with the 32 Hungarian cards; with four, seats 1 and 3 are partners against 2 and 4. Everyone gets five cards (or four, if you choose), and the rest are the talon. Seat 1 leads first.
    Play any card: there are no trumps, and you need not follow suit. A card of the rank led, or any VII, takes the trick over, and whoever does so last wins it.
    If the other side holds the trick when a round ends, the leader may start another round with that rank or a VII, or pass and let it go. A leader with any cards left is always asked, so the question gives nothing away.
    You draw only once the trick is won, one card at a time. Its winner draws first, and leads. The end of the talon is shared equally.
    Aces and tens are the fat (zsír): whoever brings home more of the eight wins, and partners count together. At four each, the last trick decides. A side without a trick is left bald (kopasz).
terminal-notes =
    A move is a card's position or name, such as: 3, ace of hearts, tok-7; to let a trick go: pass

option-hand = Cards in a hand
option-partners = With four, the first two to arrive are partners

talon = Talon
table = On the table
held-by = On the table ({ $player } holds it)
last-trick = Last trick ({ $player })
pair = pair { $number }
partner = your partner
opponent = opponent
partners-hand = { $player } (partner)
pass = Pass

what-to-lead = What do you lead?
what-to-play = What do you play?
go-on = Do you go on? The rank led: { $rank }.
cannot-go-on = You have nothing to go on with, so let the trick go.
how-to-play = a position or a name, e.g. { $position } or { $card }
how-to-go-on = e.g. { $position }; if not: pass

pairs = { $one } play against { $other }.
led = { $player } led the { $card }.
matched = { $player } holds the trick with the { $card }.
played = { $player } played the { $card }.
passed = { $player } passed.
took =
    { $fat ->
        [0] { $player } took the trick, with no fat in it.
        [1] { $player } took the trick, with one fat card in it.
       *[other] { $player } took the trick, with { $fat } fat cards in it.
    }
drew = You drew: { $cards }.

more-fat = The cards are played out, and the fat went { $won }–{ $lost }.
last-trick-decides = The fat went 4–4, so the last trick decided.
bald = { $losers } took no trick: kopasz, left bald.

cannot-pass = You must play a card. Only the leader may pass, when a round ends with the other side holding the trick.
cannot-go-on-with = You can only go on with the rank led ({ $rank }) or a VII. To let the trick go: pass
