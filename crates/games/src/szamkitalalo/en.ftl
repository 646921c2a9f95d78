name = Guess the Number
summary = Think of a number, and find your opponent's first.
rules =
    At the start of each round you both think of a whole number from 1 to the limit, and give it to the server in secret.
    Then you take turns to guess each other's number. The other player says whether their number is smaller or larger than the guess, or that it is a hit. The first hit wins the round. The first guess alternates between rounds.
    The server checks every answer: a false one, even by mistake, loses the round at once.
    Whoever wins more rounds wins the game; equal scores are a draw.
terminal-notes =
    A secret or a guess is a number, such as: 42. An answer is smaller, larger or hit.

option-max = Largest number

smaller = smaller
larger = larger
hit = hit
thinking = thinking
secret = secret
own-number = { $player }'s number
past-number = { $player }'s last number
guesser-column = Player
guess-column = Guess
answer-column = Answer
which-number = Which number are you thinking of?
your-number = Your secret number
choose = That's my number
which-guess = What is your guess?
only-one-left = it can only be { $number } now
your-guess = Your guess
guess = Guess
which-answer = The guess is { $guess }. Your number, { $own }, is…?
how-to-answer = smaller, larger, hit

both-chose = Both numbers are in. { $player } guesses first.
guessed = { $player } guessed { $guess }.
answered = { $player } answered: { $answer }.
lied = That is not true! { $player } gave a false answer, and loses the round.
number-of = { $player }: { $number }
revealed = The numbers – { $numbers }.

number-expected = Type a whole number from 1 to { $max }.
answer-expected = Answer the guess ({ $guess }) now: smaller, larger or hit.
