yellow = yellow
blue = blue
red = red
green = green
yellow-letter = Y
blue-letter = B
red-letter = R
green-letter = G
piece = { $colour } piece { $piece }
die = die: { $roll }
die-to-roll = roll the die

please-roll = Roll the die.
roll-again = After a six you roll again.
typed-roll = roll
which-piece = You rolled a { $roll }. Which piece do you move?
would-come-out = { $name } can come out
would-move = { $name } can move
would-hit = { $name } can hit { $victim }
would-come-home = { $name } can come home

cannot-move = { $player } cannot move.
came-out = { $player } brought piece { $piece } out.
moved = { $player } moved piece { $piece } by { $roll }.
came-home = { $player } brought piece { $piece } home.
knocked-back = A hit! { $owner }'s piece { $piece } goes back to the yard.
pieces-leave = { $player }'s pieces leave the board.
all-home = { $winner } has all four pieces home.

roll-first = Roll the die first: type roll
roll-first-on-page = Roll the die first.
already-rolled = You have rolled a { $roll }; now pick a piece.
not-a-piece = Type the number of a piece, from 1 to 4.
no-such-piece = Your pieces are 1, 2, 3 and 4.
needs-six = Piece { $piece } is in the yard, and only a six brings it out.
past-the-lane = Piece { $piece } would go past the end of your lane.
onto-own = Piece { $piece } would land on your own piece { $own }.
