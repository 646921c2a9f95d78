name = Mastermind
summary = Crack the four hidden colours before your opponent does.
rules =
    The server hides a code of four pegs, the same one for both of you. There are six colours: 1 red, 2 blue, 3 green, 4 yellow, 5 white, 6 black. A colour may repeat.
    Take turns to guess. You both see every guess and every answer, and the first to hit the code wins.
    An answer is two numbers: the pegs in place (●), and the further pegs of a right colour in a wrong place (○). Each peg counts once. If the code is 1123, the guess 1111 has two in place and none misplaced.
    So that the whole history can always be shown, the game is a draw after 60 wrong guesses.
terminal-notes =
    A move is four digits or four colours, such as: 1123 or red red blue green
    In the original assignment the second number could include the first; as in the classic game, ours does not.

option-secret = Code set in advance

colour =
    { $colour ->
        [1] red
        [2] blue
        [3] green
        [4] yellow
        [5] white
       *[6] black
    }
secret = Code
hidden-peg = hidden peg
pin-in-place = right colour, in place
pin-misplaced = right colour, wrong place
pin-none = miss
pins-explained = Black pin: right colour in place. White pin: right colour in a wrong place.
pin-signs = ● black pin, ○ white pin
colours-explained = 1 red, 2 blue, 3 green, 4 yellow, 5 white, 6 black
nth-peg = Peg { $place }
guess = Guess
which-code = What is your guess?
how-to-guess = e.g. 1123 or red red blue green

guessed = { $player } guessed { $code }. In place: { $in_place }, misplaced: { $misplaced }.
cracked = The code is cracked: { $code }.
uncracked = { $guesses } guesses did not crack it. The code was { $code }.
revealed = The code was { $code }.
nothing-fits = No code fits the answers.

not-a-code = Type four digits (1–6) or four colours: red, blue, green, yellow, white, black.
no-such-colour = The colours run from 1 to 6.
