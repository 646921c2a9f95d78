name = Gomoku
summary = Line up five marks on squared paper.
rules =
    Take turns to put your mark on an empty square. X begins.
    The first to line up five marks across, down or diagonally wins; a longer line wins too. If the board fills up without a five, it is a draw.
terminal-notes =
    A move is the row and the column, counted from the top left, such as: 3,4
option-size = Board size

cross = cross
nought = nought
which-square = Which square?
how-to-mark = row,column, e.g. 3,4

marked = { $player } marked row { $row }, column { $column }.
five-in-a-row = Five in a row.
paper-is-full = The board is full.

square-is-taken = Square { $square } is taken; choose an empty one.
