name = Ludo
summary = Bring your pieces home, and knock back whoever is in the way.
rules =
    By the full rules, two to four play on the cross-shaped board with four pieces each; two sit opposite each other. Roll the die, then pick the piece that moves that far. If none can, the turn passes.
    A six brings a piece from your yard to your start field, or moves one that is out, and then you roll again. After the 40 fields of the ring, a piece turns into your home lane of four. The first with all four in the lane wins.
    Landing on an opponent's piece sends it back to its yard. You may jump over any piece, but may not land on your own, or go past the end of the lane. If you resign, your pieces leave the board and the others play on.
    By the simple rules, two play with two pieces each, and all four start on field 1. In each turn the server rolls the die, and you choose which of your pieces moves that far. A six gives no extra roll.
    If you land on an occupied field, the piece there goes back to field 1, even if it is your own.
    A piece that passes field 49 is home: it cannot be hit, and moves no more. It needs no exact roll. The first to bring both pieces home wins.
terminal-notes =
    A move is the piece's number: 1 or 2. By the full rules it is 1 to 4, and first you type: roll
    The full rules are --rules full, and three or four need them: --rules full --players 4

needs-full-rules = more than two can only play with --rules full.
needs-full-rules-on-page = more than two can only play by the full rules.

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
