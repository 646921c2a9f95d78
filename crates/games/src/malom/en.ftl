name = Nine Men's Morris
summary = Line up three pieces, and take one of your opponent's.
rules =
    Each of you has nine pieces. Take turns to place one on an empty point; light begins.
    Three of your pieces along one line are a mill. Whoever makes one takes an opposing piece, as a separate move; two mills at once still take only one.
    Under the simple rules, which are the default, any piece may be taken. The game ends when all the pieces are placed and a last mill has taken its piece. Whoever has more on the board wins; equal numbers draw.
    Under the full rules the game goes on: you slide a piece along a line to the next point, if that is empty, and with only three pieces left you may fly to any empty point. A piece in a mill is safe while its owner has one that is not. Whoever is down to two pieces or cannot move loses. It is a draw when a position appears for the third time, or after 100 half-moves without a mill, placements included.
terminal-notes =
    To place, name a point: d2; to slide: d2-d3; to take: xd2
    For the full rules: --rules full

option-rules-simple = simple (placing only)

light-piece = light piece
dark-piece = dark piece
in-hand = In hand:
where-to-place = Where do you place a piece?
where-to-slide = Which piece do you move, and where?
where-to-fly = Which piece do you move? It may fly anywhere.
which-to-take = Which piece do you take?
how-to-move = e.g. { $example }

placed = { $player } placed a piece on { $point }.
slid = { $player } moved from { $from } to { $to }.
took = { $player } took the piece on { $point }.
mill = A mill!
all-placed = All the pieces are placed; from now on they slide along the lines.
flies = { $player } has three pieces left, and may now fly.

counted = All the pieces are placed: { $light } light and { $dark } dark are left on the board.
too-few = { $player } has only two pieces left.
blocked = { $player } cannot move.
repetition = The same position has appeared three times.
no-mills = A hundred half-moves have passed without a mill.

not-a-move = Name a point to place a piece (d2), two to slide one (d2-d3), or x and a point to take one (xd2).
no-such-point = There is no such point: pieces stand where the lines meet, from a1 to g7.
occupied = There is already a piece on { $point }.
no-mill = You may take a piece only when you have just made a mill.
not-theirs = You made a mill, so take an opposing piece; there is none on { $point }.
safe-in-mill = A piece in a mill is safe while your opponent has one that is not.
take-first = You made a mill, so take an opposing piece first: x and its point.
none-in-hand = You have no piece left to place; slide one, naming both points: d2-d3
no-sliding = Under the simple rules the pieces do not move; name one empty point.
place-first = Pieces slide only once all are placed; name one empty point.
not-yours = You have no piece on { $point }.
not-adjacent = A piece slides along a line to the next point; you may fly only with three pieces left.
