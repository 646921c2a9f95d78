name = Twenty-one
summary = Count to 21 against the banker, with Hungarian cards and hidden hands.
rules =
    Two to six play with the 32 Hungarian cards. The last seat is the banker, against whom each of the others plays, and the bank moves on for the next game. You get one card each, and see only your own until the end.
    An Under is 2, an Over 3, a king 4 and an ace 11; the rest count what they show. Two aces as your first two cards make 21.
    First each player in turn takes as many cards as they like, then the banker. At 21 you stand automatically, which shows the others that you have 21. The stake is one point: the higher total wins it, and equal totals are a draw.
    Going over 21 is fuccs, and loses the stake at once. Standing below 15 is renonsz, and loses twice the stake at once.
    With more than two, a player who loses so, or resigns, turns their cards up, and the rest play on. A banker who does pays every player who is still in. Everyone who ends with a gain wins.
terminal-notes =
    For another card: hit; to keep what you have: stand
    We let you stand on exactly 15. If you know it as 16, use: --stand-from 16

option-stand-from = Lowest total to stand on

player = player
banker = banker
out = out
as-banker = { $player } (banker)
outcome = { $total } ({ $gain })
your-hand = Your hand
values = An Under is 2, an Over 3, a king 4 and an ace 11.
another = You have { $own }. Another card?
must-draw = Another card? Standing below { $limit } is renonsz, and costs double.

holds-the-bank = { $banker } holds the bank, and { $player } begins.
drew = { $player } took a card.
you-drew = You got the { $card }, which makes { $own }.
stood = { $player } stood.
turned-up = { $player }'s cards: { $cards }.

fuccs = { $player } went over with { $own }: fuccs.
renonsz = { $player } stood on { $own }: that is renonsz, and costs twice the stake.
totals = { $player } has { $own }, and { $banker } has { $bank }.
bank-stood = { $banker }, the banker, has { $bank }.
