name = Hangman
summary = Find the word letter by letter before the gallows is built.
rules =
    The first player gives a word of 2–30 letters, of which the other sees only the length. In a rematch you swap roles.
    The guesser names letters. A right one appears wherever the word has it; a wrong one costs a life, and the gallows grows. The guesser wins by finding every letter, and loses with the last life.
    Accents count (ö is not o), but case does not. A digraph is two letters: sz is an s and a z. A letter that has been tried is refused, at no cost.
    Anything longer than one letter is the solution: it wins or loses at once.
terminal-notes =
    The word cannot be “feladom”, as that gives up the game; “resign” is an ordinary word here. A move is a word or a letter, such as: e

option-lives = Lives

gap = missing letter
lives-left = { $player }'s lives: { $left }/{ $lives }
misses = Not in it: { $letters }
the-word = The word: { $word }
thinking-of-a-word = { $player } is thinking of a word…
which-word = Which word is to be guessed?
how-to-give = { $min }–{ $max } letters
your-word = The word to guess
which-letter = Which letter?
how-to-guess = one letter; anything longer is your solution
your-letter = Letter
your-solution = Solution (a wrong one loses)

word-given = { $player } has given a word of { $length } letters.
guessed =
    { $player } guesses { $letter }. { $count ->
        [0] It is not in the word, and the gallows grows.
        [1] The word has it once.
        [2] The word has it twice.
       *[other] The word has it { $count } times.
    }
solution-given = { $player } offers a solution: { $solution }.
word-was = The word was: { $word }.
found = The word has been found: { $word }.
wrong-solution = The solution is wrong. The word was: { $word }.
hanged = The gallows is complete. The word was: { $word }.

wrong-length = The word must have from { $min } to { $max } letters.
already-guessed = The letter { $letter } has been tried. Name another; this cost no life.
no-idea = The word list has no word that would do.
