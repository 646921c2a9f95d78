guest = Guest { $number }
welcome-guest = You are { $name } for now. To choose a name: /name NAME. For the commands: /help
waiting = You are alone for now: the server is waiting for a second person.
company = Someone has come to talk.
rooms =
    The rooms, and how many are in each:
    { $list }
    Choose one with: /room NAME
entered =
    { $count ->
        [0] You are in { $room }. Nobody else is here.
       *[other] You are in { $room }, with { $others }.
    }
came-in = { $name } came in.
went-out = { $name } left the room.
numbered = That name could be taken for someone else's, so here you are { $name }.
renamed = { $old } is now called { $name }.
ended = { $name } has ended the chat.
help =
    In the chat (any other line is a message to your room):
      /room NAME          go to another room (also szoba:NAME)
      /rooms              list the rooms
      /say TEXT           say it, even if it reads like a command
      /leave, kilépek     leave the chat
      vége                end a stand-alone chat for everyone

choose-first = Choose a room first, with /room NAME. For the list: /rooms
choose-first-on-page = Choose a room first.
no-such-room = There is no room called “{ $name }”. The rooms are: { $rooms }.
wait-for-reply = People take turns here: wait until someone else has spoken.
bad-room-name = “{ $name }”: the rooms' names must differ, and have no colon.
