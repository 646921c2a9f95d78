name = Quiz
summary = Every answer is a number, and the nearer guess wins.
rules =
    In each round you all get the same question, and each of you guesses a number in secret. No question comes up twice in a game.
    The guess that is nearer to the answer wins the round; if you miss by exactly the same amount, the round is a draw. Whoever has won more rounds in the end wins.
    Up to eight can play. All who are nearest win the round, unless that is everyone, and those who tie for the lead share the game. If someone resigns, the rest play on.
    You may set off thousands with spaces. A lone comma or point is the decimal mark, but an English table asks again for a guess such as 1,500. Leave out the unit.
    The bot half remembers the answers to the built-in questions, and so does a hint.
terminal-notes =
    A move is a number, such as: 1848, 42 195 or 3.14
    At your own questions the bot only guesses.

option-questions = Custom questions

player = Player
guess = Guess
miss = Off by
send = Guess
recap = { $question } – { $answer }
your-guess-is = Your guess: { $guess }
what-is-your-guess = What is your guess?
how-to-guess = a number, e.g. 250 or 3.5

read-as-decimal = Careful! A comma or a point is the decimal mark, so your guess is { $guess }, not { $thousands }. Set off thousands with spaces.
guessed = { $player }: { $guess }
revealed = The answer is { $answer }. The guesses – { $guesses }.

not-a-number = Type one number of up to 30 digits, without a unit, such as: 1848, 42 195 or 3.14
which-number = That could be { $thousands } or { $decimal }. Write it as one of these.
no-question = There are no more questions.
too-few-questions = there are too few different questions for { $rounds } rounds: only { $count }.

file-no-numbers = it holds no question whose answer is a number
file-left-out = { $count ->
    [one] 1 question is left out, as its answer is not one number (line { $lines })
   *[other] { $count } questions are left out, as their answers are not one number (lines { $lines })
}
file-repeated = an earlier question has the same words, so this one is left out
