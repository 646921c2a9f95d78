name = Nim
summary = Take the matches, but leave the last one to your opponent.
rules =
    Matches lie on the table in rows. Take turns to remove some: always from a single row, at least one, and the whole row if you like.
    Whoever takes the last match loses.
terminal-notes =
    A move is the row and how many, such as: 4,2. The row alone takes one.
    The original assignment speaks of one match at a time; we follow the classic rule. It is a game for two, and your opponent may be a bot (/bot, or --bots 1 on the command line).

option-rows = Matches in each row
bad-rows = give the lengths of up to { $rows } rows, each from 1 to { $matches }, such as: 1,3,5,7

match = match
row = Row { $row }
goal = Whoever takes the last match loses.
which-matches = From which row, and how many?
how-to-take = row,count, e.g. { $example }

took =
    { $count ->
        [1] { $player } took a match from row { $row }.
       *[other] { $player } took { $count } matches from row { $row }.
    }
took-the-last = { $player } took the last match.

not-a-move = Type the row and how many to take, such as: 1,1
no-such-row =
    { $rows ->
        [1] There is only row 1.
       *[other] There is no such row: type a number from 1 to { $rows }.
    }
bad-count = Take at least one match, and no more than the row holds.
too-few-left =
    { $left ->
        [0] Row { $row } is empty; choose another.
       *[other] Row { $row } has only { $left } left.
    }
