name = Sudoku
summary = Fill in the grid together, or solve it alone.
rules =
    Fill the grid so that every row, column and 3×3 box has each digit from 1 to 9 exactly once. You are one team, and take turns.
    In a turn you write a digit in an empty cell, erase one that was written in, or pass. The givens cannot be erased.
    A wrong digit may be entered; the board shows if it clashes with another. Only a correct solution ends the game, so a full but wrong grid must be corrected. Whoever gives up leaves, and the other goes on alone.
    An easy puzzle only needs you to find each digit's place in its box; a medium one makes you look at rows, columns and single cells too; a hard one also needs candidates to be ruled out. None needs a guess.
terminal-notes =
    The column (x) comes first and then the row (y), from the top left. For example: fill (3,1,7), erase (3,1), pass
    An apostrophe tells entries from the givens: 5'.

option-difficulty = Difficulty
option-difficulty-easy = easy
option-difficulty-medium = medium
option-difficulty-hard = hard
option-puzzle = Custom puzzle (the first in the file)

given = { $digit }, given
entry = { $digit }, written in
digit = Digit
erase = Erase
pass = Pass
what-to-fill = Which cell do you fill?
what-to-erase = The grid is wrong. Which digit do you erase?
typed-fill = fill ({ $cell },{ $digit })
typed-erase = erase ({ $cell })
how-to-move = fill column,row,digit; erase column,row; pass

filled = { $player } wrote { $digit } at ({ $cell }).
erased = { $player } erased ({ $cell }).
passed = { $player } passed.
full-but-wrong = The grid is full, but wrong: erase some digits and try again.
goes-on-alone = { $player } goes on alone.
solved = The solution is correct.
abandoned = The puzzle is left unsolved.

not-a-move = Type fill (column,row,digit), erase (column,row) or pass, such as: fill (3,1,7)
no-such-digit = Only the digits 1 to 9 can be written in.
is-given = The { $digit } at ({ $cell }) is a given, and cannot be changed. The column comes first, then the row.
is-filled = That cell already has a digit. Erase it first: erase ({ $cell })
is-empty = ({ $cell }) is empty, so there is nothing to erase.

file-no-puzzle = it holds no puzzle; give 9 lines of 9 cells, or one line of 81, with a dot or a zero for each blank
file-cell-count = the number of cells on this line is { $count }, but must be 9 (or 81, for a whole puzzle)
file-row-count = the number of rows in the grid that ends here is { $count }, but must be 9
file-symbol = “{ $symbol }” is neither a digit nor a blank (a dot or a zero)
file-clash = the puzzle has no solution: the { $digit } in row { $row }, column { $column } is repeated in its row, column or box
file-unsolvable = the puzzle that starts here has no solution
file-already-solved = the puzzle that starts here has no empty cell
