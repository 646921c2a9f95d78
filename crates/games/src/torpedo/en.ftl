name = Battleship
summary = Hide your fleet, and sink the other one first.
rules =
    You both hide five ships on your own 10×10 sea, at the same time. Then you fire in turn, hit or miss; the first player begins. No cell can be fired at twice. Whoever first sinks all the other's ships wins.
    The ships of the simple fleet take one cell each.
    The ships of the classic fleet are 5, 4, 3, 3 and 2 cells long, in that order, and may touch. You are both told when a ship sinks.
terminal-notes =
    Give the simple fleet's places as row,column, one by one or on one line: 1,1;2,5;4,4;7,9;10,10
    In the classic fleet, give a ship's left or top end and its heading: 2,3,h runs to the right, and 2,3,v down.
    If you type “random”, the server places the rest of your ships.
    On the chart ■ is a ship, o a miss, X a hit and # a sunken ship. A shot is a row and a column, such as: 3,4

option-fleet = Fleet
option-fleet-simple = simple
option-fleet-classic = classic

own-sea = Your fleet
sea-of = { $player }'s fleet
ship = ship
wreck = sunken ship
hit = hit
splash = miss
afloat = Ships afloat – { $left }; { $right }.
ship-count = { $player }: { $count }
ships-by-length = { $player }: { $count } ({ $lengths })
still-placing = { $player } is still placing ships…
where-to-hide =
    { $left ->
        [1] Where do you hide your last ship?
       *[other] You have { $left } ships to hide. Where do they go?
    }
how-to-hide = row,column, e.g. 3,4 or 3,4;7,9 – or: random
where-to-berth = Where does your ship of { $length } cells start?
how-to-berth = 3,4,h: to the right; 3,4,v: down – or: random
which-way = Which way does it run?
across = to the right
down = down
place = Place them
place-at-random = Place at random
typed-random = random
where-to-fire = Where do you fire?
how-to-fire = row,column, e.g. 3,4

fleet-ready = { $player }'s fleet is ready.
fired = { $player } fires at { $target } – { $result }
missed = a miss.
struck = a hit!
sank = hit and sunk! A ship of { $length } cells goes down.
fleet-lost = { $player }'s whole fleet was sunk in { $shots } shots.

not-simple-ships = Give each ship as row,column, with semicolons between them (3,4;7,9), or type: random
not-classic-ships = Give the row, the column and the heading (3,4,h: to the right; 3,4,v: down), or type: random
too-many-ships = That is too many: you have { $left } left to place.
sticks-out = A ship of { $length } cells would run off the board at { $berth }.
cell-taken = Two ships cannot share a cell: { $cell }.
already-placed = The ships are all in place. Now fire, such as: 3,4
already-fired = You have already fired at { $target }. Choose another cell.
no-target = There is nowhere left to fire.
