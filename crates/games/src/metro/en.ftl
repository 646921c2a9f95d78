name = Metro
summary = Build lines from gate to gate, with as many of your own tiles as you can.
rules =
    Around the 10×10 board, every outer side of a cell is a gate. Take turns to lay one of your six tiles; you cannot see the other hand. You get a new tile for each that you lay.
    The types are 1 └ (up and right), 2 ┌ (right and down), 3 ┐ (down and left), 4 ┘ (left and up), 5 │ (vertical) and 6 ─ (horizontal). Tiles cannot be turned.
    Under the full rules one end of the tile must meet a gate or the open end of a line; under the simple rules any empty cell will do.
    Each of your tiles on a line from gate to gate is a point, whoever finished the line. The higher score wins.
    Instead of laying a tile you may offer to stop. If the other agrees, the game is over; any other reply declines, and you must then lay a tile. A player who cannot lay one passes; when neither can, the game is over.
terminal-notes =
    A move is the row, the column and the tile's type, such as: 1,4,5
    Unlike in the original assignment, the server draws the new tiles and counts the score. Passing, and having to lay a tile after a declined offer, are our additions.
    In a terminal the first player's track is single, the second's is double, a star marks the tiles that score, and a dot the latest.
    To offer to stop, or to agree: end

tile =
    { $number ->
        [1] type 1 (north–east)
        [2] type 2 (east–south)
        [3] type 3 (south–west)
        [4] type 4 (west–north)
        [5] type 5 (north–south)
       *[6] type 6 (west–east)
    }
owned = { $player }: { $tile } tile
type = Type
your-tiles = Your tiles
which-tile = Which tile do you lay, and where?
how-to-lay = row,column,type, e.g. { $example }
how-to-lay-or-end = row,column,type, e.g. { $example }; to stop: end
end-it = Shall the game end as it stands?
how-to-answer = end or no
typed-end = end
typed-no = no
offer = Offer to end
accept = End the game
decline = Play on

laid = { $player } laid a { $tile } tile at { $at }.
gain = { $player }: +{ $points }
route-finished = A line now runs from gate to gate! { $gains }.
must-pass = { $player } cannot lay any tile, and passes.
offered = { $player } offered to end the game.
accepted = { $player } accepted the offer.
declined = { $player } wants to play on.
agreed = The game ends by agreement.
blocked = Nobody can lay another tile.
result = { $why } The final score is { $first }–{ $second }.

not-a-move = Type the row, the column and the tile's type, such as: 1,4,5. To offer to stop, type: end
no-such-tile = The types of tile run from 1 to 6.
taken = That cell already has a tile; choose an empty one.
not-held = You have no tile of that type. You hold: { $hand }.
not-connected = Neither end of a { $tile } tile would meet a gate or the open end of a line there.
must-lay = Your offer was declined, so you must lay a tile now.
nothing-to-decline = There is no offer to decline: lay a tile.
