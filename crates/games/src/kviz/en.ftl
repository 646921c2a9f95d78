name = Quiz
summary = Every answer is a number, and the nearer guess wins.
rules =
    In each round you both get the same question, and each of you guesses a number in secret. No question comes up twice in a game.
    The guess that is nearer to the answer wins the round; if you miss by exactly the same amount, the round is a draw. Whoever has won more rounds in the end wins.
    You may set off thousands with spaces; a lone comma or point is always the decimal mark. Leave out the unit.
    The bot half remembers the answers to the built-in questions, and so does /hint; at your own questions it only guesses.
    A move is a number, such as: 1848, 42 195 or 3.14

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
no-question = There are no more questions.
too-few-questions = there are too few different questions for { $rounds } rounds: only { $count }.

file-no-questions = it holds no question; give a question and a number a row, separated by a comma, a semicolon or a tab
file-incomplete = the question or the answer is missing (or a closing quote is); start comments with #
file-too-many-cells = there are too many cells; quote a question or a number that contains the separator, or name the columns in a header (question, answer)
file-question-too-long = a question can have at most { $max } characters
file-not-a-number = the answer “{ $value }” is not a number; write it in digits without a unit, and quote a question that contains the separator
file-ambiguous = “{ $value }” may be a whole number or a decimal; write { $whole } or { $value }0
file-contradiction = line { $first } has the same question with another answer
