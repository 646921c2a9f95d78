name = Ludo
summary = Bring both your pieces home, and knock back whoever is in the way.
rules =
    You have two pieces each, and all four start on field 1. In each turn the server rolls the die, and you choose which of your pieces moves that far. A six gives no extra roll.
    If you land on an occupied field, the piece there goes back to field 1, even if it is your own.
    A piece that passes field 49 is home: it cannot be hit, and moves no more. It needs no exact roll. The first to bring both pieces home wins.
terminal-notes =
    A move is the piece's number: 1 or 2.

yellow = yellow
red = red
piece = { $colour } piece { $piece }
die = die: { $roll }
at-home = home
on-field = field { $field }
would-move = { $field } → { $landing }
would-come-home = { $field } → home
which-piece = Which piece do you move?
move-piece = Piece { $piece }

rolled = { $player } rolled a { $roll }.
moved = { $player } moved piece { $piece } to field { $field }.
came-home = { $player } brought piece { $piece } home.
knocked-back = A hit! { $owner }'s piece { $piece } goes back to field 1.
both-home = { $winner } has both pieces home, and { $loser } has lost.

not-a-piece = Type the number of a piece: 1 or 2.
no-such-piece = You have two pieces: 1 and 2.
already-home = Your piece { $piece } is already home; move the other.
