name = Missionaries and Cannibals
summary = Get everyone across the river without anyone being eaten.
rules =
    As many missionaries (M) as cannibals (K, from the Hungarian kannibál) wait on the left bank. Bring them all to the right bank, in as few crossings as you can.
    The boat holds only so many, and does not leave empty: someone must row.
    Wherever there is a missionary, the cannibals may not outnumber the missionaries. That holds on both banks, and in the boat too. A crossing that breaks a rule is not made, and does not count.
    Not every setting can be solved. If you are stuck, you can ask for a hint or give up.
terminal-notes =
    A move is how many missionaries and how many cannibals cross, such as: 1,1. Their letters work too: M K
    The original assignment's sample program does not check the boat; we do, as its rule covers the boat too.
    For a hint: /hint; to give up: resign

option-people = People of each kind
option-boat = Seats in the boat

missionary = missionary
cannibal = cannibal
party =
    { $missionaries ->
        [1] 1 missionary
       *[other] { $missionaries } missionaries
    } and { $cannibals ->
        [1] 1 cannibal
       *[other] { $cannibals } cannibals
    }
boat = boat for { $seats }
history = Crossings
legend = M: missionary, K: cannibal. The boat holds { $boat }.
who-crosses = Who crosses?
how-to-cross = missionaries,cannibals, e.g. { $example }
cross = Cross

crossed = Crossing { $number }: { $crossing }
all-across = Everyone is across, in { $crossings } crossings. The shortest way takes { $fewest }.
all-across-in-fewest =
    { $crossings ->
        [1] Everyone is across, in a single crossing.
       *[other] Everyone is across, in { $crossings } crossings. It cannot be done in fewer.
    }
was-solvable =
    { $fewest ->
        [1] This setting can be solved in a single crossing.
       *[other] This setting can be solved in { $fewest } crossings.
    }
no-way = There is no way: { $people } of each cannot get across in a boat for { $boat }.

not-a-crossing = Type two numbers, the missionaries and the cannibals who cross, such as: 1,1
negative-count = The number of passengers cannot be negative.
no-rower = Nobody is rowing. At least one person must get in.
overloaded = We don't fit in the boat! It holds only { $boat }.
not-there = This bank has only { $there }.
outnumbered-in-boat = Cannibals may not outnumber missionaries in the boat either: it would hold { $party }.
outnumbered-behind = Don't leave us here! This bank would be left with { $party }, and missionaries may not be outnumbered.
outnumbered-on-arrival = Not so fast! The far bank would have { $party }, and missionaries may not be outnumbered.

category =
    { $id ->
        [simple] Simple (2 of each, boat for 2)
        [classic] Classic (3 of each, boat for 2)
        [medium] Medium (4 of each, boat for 3)
        [hard] Hard (5 of each, boat for 3)
        [easy] Easy (any number, boat for 4)
       *[custom] Custom (any other setting; some are impossible)
    }
otter = Otter
beaver = Beaver
snail = Snail
