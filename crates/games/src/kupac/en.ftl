name = Three Heaps
summary = Take from the heaps so that the last pebble is yours.
rules =
    Three heaps of pebbles lie on the table, all the same size at first. Take turns to remove some, always from a single heap.
    You must take at least one. You may not take more than the limit set at the start, nor more than the heap holds.
    Whoever takes the last pebble off the table wins.
terminal-notes =
    A move is the heap and how many, such as: 2,3

option-stones = Pebbles in each heap
option-max = Most taken at once

pebble = pebble
heap = Heap { $heap }
goal = Take at most { $max } at once. The last pebble wins.
which-pebbles = From which heap, and how many?
how-to-take = heap,count, e.g. { $example }

took =
    { $count ->
        [1] { $player } took a pebble from heap { $heap }.
       *[other] { $player } took { $count } pebbles from heap { $heap }.
    }
took-the-last = { $player } took the last pebble.

not-a-move = Type the heap and how many to take, such as: 2,1
no-such-heap = There is no such heap: type a number from 1 to { $heaps }.
bad-count =
    { $max ->
        [1] Take exactly one pebble at a time.
       *[other] Take from 1 to { $max } pebbles at a time.
    }
too-few-left =
    { $left ->
        [0] Heap { $heap } is gone; choose another.
       *[other] Heap { $heap } has only { $left } left.
    }
