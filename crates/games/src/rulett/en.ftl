name = Roulette
summary = Ten numbers and a few chips: who ends up with more?
rules =
    The wheel has the numbers 0 to 9. In each round you secretly stake 1, 2 or 3 chips, no more than you hold, on one, two or three different numbers.
    If one of them comes up, you get back six times the stake for one number, three times for two and twice for three, the stake included. Otherwise the stake is lost.
    The game ends after the last round, when someone has no chips left, or when either of you chooses to stop. You may do so at any time; an open bet is returned. Whoever has more chips wins; equal chips are a draw. The bot never stops early.
    Up to eight can play. Whoever has no chips, stops or resigns bets no more, and the rest go on while two of them can. Chips that you stop with still count in the end, and those who tie for the most share the win.
terminal-notes =
    A move is the chips, a semicolon, and the numbers. Two chips on three and five: 2;3,5
    To stop, type: stop

option-chips = Starting chips

wheel = roulette wheel
round = Round
number = Number
chips =
    { $chips ->
        [1] 1 chip
       *[other] { $chips } chips
    }
bet =
    { $chips ->
        [1] 1 chip
       *[other] { $chips } chips
    } on { $count ->
        [1] number
       *[other] numbers
    } { $numbers }
outcome = { $gain } on { $numbers }
own-bet = Your bet is { $bet }. A hit returns { $prize } chips.
which-bet = How many chips, and on which numbers?
how-to-bet = chips;numbers, e.g. 2;3,5 – to end the game: stop
how-to-bet-or-cash-out = chips;numbers, e.g. 2;3,5 – to keep what you have: stop
your-stake = Your stake
place-bet = Place the bet
stop = End the game
typed-stop = stop
really-stop = End the game now?
cash-out = Stop betting
really-cash-out = Stop betting for the rest of the game? Your chips still count.

spun = The winning number is { $number }.
settled =
    { $payout ->
        [0] { $player } loses { $bet }.
       *[other] { $player } hits with { $bet }, and gets { $payout } chips.
    }
holding = { $player }: { $chips }
standing = Chips after round { $round } – { $holdings }.
bet-returned = The open bet is returned.
stopped = { $player } ended the game.
broke =
    { $count ->
        [1] { $players } has no chips left.
       *[other] Neither player has any chips left.
    }
is-out = { $player } has no chips left, and is out.
cashed-out = { $player } stops betting, and keeps { $chips }.
too-few-bettors = Fewer than two are left to bet.
last-round-is-over = That was the last round.
final-chips = { $cause } The chips stand at { $first }–{ $second }.
final-holdings = { $cause } The chips – { $holdings }.

not-betting = You are no longer betting.
not-a-bet = Type the number of chips, a semicolon and then the numbers, such as: 2;3,5
wrong-stake = A stake is 1, 2 or 3 chips.
too-few-chips = You cannot stake more than the { $chips } that you hold.
not-on-the-wheel = The wheel only has the numbers 0 to 9.
too-many-numbers = You can bet on three numbers at most.
number-twice = A number can only be in a bet once.
