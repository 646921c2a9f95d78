name = Heads or tails
summary = Guess which way up the coin lands.
rules =
    In each round the server tosses a coin, and you all guess in secret which side is up. After the last toss, whoever was right most often wins; if everyone is level, it is a draw.
    Up to eight can play. Those who tie for the lead share the win, and if someone resigns, the rest play on.
    You first get only the toss's fingerprint, and after the guesses the toss itself with its random salt. So the server cannot cheat either.
terminal-notes =
    The fingerprint is the SHA-256 of the text “fej:SALT” for heads or “iras:SALT” for tails, without a line break; SALT is 32 hexadecimal digits. To check it: printf fej:SALT | sha256sum
    A move is your guess, such as: tails
    Unlike the original assignment, we do not send the toss in advance, as a client could peek.

heads = heads
tails = tails
covered = covered coin
right = right
round = Round
coin = Coin
toss-was = Toss { $round }: { $side }
own-guess = Your guess: { $side }.
which-side = Which side is up?
how-to-guess = heads or tails
your-guess = Your guess

tossed = The coin is tossed. Its fingerprint, to check later that we did not cheat: { $commitment }
landed =
    { CAPITAL($side) }! { $count ->
        [0] Nobody guessed it.
        [1] { $winners } guessed it.
       *[other] Both guessed it.
    }
landed-for-some = { CAPITAL($side) }! { $winners } guessed it.
landed-for-all = { CAPITAL($side) }! Everyone guessed it.
proof = To check: printf { $opening } | sha256sum
right-of = { $player }:{ $right }/{ $tosses }
numbered = player{ $number }

not-a-side = A coin has two sides: type heads or tails.
