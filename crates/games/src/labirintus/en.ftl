## Players

welcome = Welcome to the labyrinth, { $name }! For the commands, type: help
name-needed = You need a name to enter the labyrinth.
name-taken = The name { $name } is in use. Choose another.
renamed = { $old } is now called { $name }.
not-inside = You are not in the labyrinth.
nothing-asked = The labyrinth has asked nothing, so that answer does not count.
unknown-command = Unknown command: “{ $line }”. For the commands, type: help
usage = That command goes like this: { $example }
example-put = put gold in chest
nothing-to-repeat = You have not given a command yet, so there is nothing to repeat.
no-way = You cannot go that way. To see where you can, type: exits
exits = Exits: { $exits }
no-exits = There is no way out.
others-here = Also here: { $names }
quoted = “{ $name }”
arrived = { $name } has arrived.
departed = { $name } has left.
say-what = Put your words after the command: say Hello!
speech-too-long = A message may have { $max } characters at most.
who = Players ({ $count }): { $names }
explored = The rooms you have seen (? marks an exit to one you have not):
mark-here = (you are here)
mark-chest = (your chest)
you-are-kicked = An admin has removed you from the labyrinth.
player-help =
    Find gold, and bring it to your chest. You can carry one piece at a time.
      north, south, east, west, up, down   go that way
      n, s, e, w, u, d    the same, for short
      look, l             look around
      exits               the ways out
      take gold           pick up a piece
      put gold in chest   put it away
      score               how much you have gathered
      top                 the richest players
      map                 what you have explored
      say TEXT            speak to those in the room
      who                 who is in the labyrinth
      i                   the last command again
      quit                leave the labyrinth

## Gold

gold-here = { $gold ->
    [one] There is 1 piece of gold here.
   *[other] There are { $gold } pieces of gold here.
}
chest-here = Your treasure chest is here.
score = { $gold ->
    [one] Your chest holds 1 piece of gold.
   *[other] Your chest holds { $gold } pieces of gold.
}
picked-up = You pick up a piece of gold.
put-in-chest = You put the gold in your chest.
hands-full = You are already carrying a piece of gold. Take it to your chest first.
hands-empty = You are not carrying any gold.
no-gold-here = There is no gold here.
chest-elsewhere = Your chest is not here: it stands where you started. To find it, type: map
carrying = You are also carrying a piece, which counts once it is in your chest.
top-list = The richest players:
top-list-empty = Nobody has any gold in their chest yet.
top-row = { $rank }. { $name }: { $gold } gold

## Creatures

creature-says = { $name } says: "{ $saying }".
creature-gives = { $name } gives you a piece of gold.
creature-takes = { $name } takes your gold.
magpie = Magpie
magpie-says = If it glitters, it is mine
ghost = Bogey
ghost-says = Oooo, who has taken my corkscrew

## Admins

admin-welcome = You are here as an admin. For the commands, type: help
edits-are-not-kept = Your edits will be lost when the server stops, as it was started without a map file.
ask-description = Type the description, and close it with this line: end-description
description-interrupted = This description will not be used. To go on, press Ctrl-C again or type: end-description
description-dropped = The description was dropped, and nothing has changed.
description-empty = A description cannot be empty.
description-too-long = A description may take { $kibibytes } KiB at most.
description-holds-its-end = A description cannot hold the line that marks its end.
not-an-id = Expected a room's id, a whole number of up to 18 digits, but found “{ $word }”.
not-a-direction = “{ $word }” is not a direction. The directions are: { $all }.
no-such-room = There is no room { $id }.
no-such-exit = Room { $from } has no exit { $direction }.
room-exists = There is a room { $id } already.
last-room = The last room cannot be deleted.
room-has-player = Room { $id } cannot be deleted, as a player is in it.
room-has-chest = Room { $id } cannot be deleted, as a chest is in it.
room-is-start = Room { $id } cannot be deleted, as players start there.
map-too-large = The map would not fit in a file of { $mebibytes } MiB.
room-added = Room { $id } has been added.
room-removed = Room { $id } has been deleted, with the exits that led to it.
room-described = The description of room { $id } has been changed.
exit-added = The exit { $direction } of room { $from } now leads to room { $to }.
exit-replaced = The exit { $direction } of room { $from } now leads to room { $to } instead of room { $old }.
exit-removed = The exit { $direction } of room { $from } has been deleted.
way-back-exists = The way back is there already.
way-back-is-taken = There is no way back, as the exit { $direction } of room { $from } leads to room { $to }.
undone = Undone: { $command }
not-undone = “{ $command }” cannot be undone. { $why } The next undo takes back the change before it.
nothing-to-undo = There is nothing to undo.
saved = The map has been saved (rooms: { $rooms }).
always-saved = Here every change is saved as it is made.
no-file = This labyrinth was started without a map file, so there is nowhere to save it.
example-new-creature = new-creature Ghost 5 Boo
bad-interval = A creature steps every 0.1 to 86400 seconds, and “{ $word }” is not such a number.
too-many-creatures = The labyrinth holds { $max } creatures at most.
no-such-creature = No creature is called { $name }.
creature-added = { $name } has come to life in room { $id }.
creature-removed = { $name } is gone from the labyrinth.
creature-row = { $name } is in room { $id }, steps every { $seconds } s, says "{ $saying }"
no-creatures = There are no creatures.
player-row = { $name } is in room { $id }, with { $gold } gold in the chest
no-players = Nobody is playing.
no-such-player = No player is called { $name }.
kicked = { $name } has been removed from the labyrinth.
admin-help =
    An admin's commands:
      rooms                       list the rooms
      look 1                      a room's description
      exits 1                     a room's exits
      new-room 1                  add a room; then its text, then: end-description
      describe 1                  rewrite it; then its text, then: end-description
      delete-room 1               delete a room
      new-exit 1 north 2          add a one-way exit
      way-back 1 north            give that exit its way back
      delete-exit 1 north         delete an exit
      new-creature Ghost 5 Boo    add a creature that steps every 5 seconds
      delete-creature Ghost       delete a creature
      creatures, players          who is where
      top                         the richest players
      kick NAME                   send a player out
      undo                        take the last change back
      save                        write the map to its file
      i                           the last command again
      quit                        close the connection

## Map files

map-no-count = A map starts with a line that holds the number of its rooms, 1 or more.
map-wrong-count = The room count is { $stated } here, but the file holds { $found }.
map-unfinished = The file ends before this room's “{ $end }” line.
map-stray-end = This “iranyok-vege” is inside a description; a “leiras-vege” line is missing above it.
map-not-an-exit = Expected an exit such as “eszak 2”, or “iranyok-vege”, but found “{ $line }”.
map-exit-twice = This room has an exit “{ $direction }” already.
map-unreachable = Room { $id } is unreachable from room { $start }.
map-dead-end = Room { $id } is a dead end: no exit leads out of it.
damaged = The stored data is damaged: { $cause }
not-an-edit = This line is not an edit: { $cause }
