## The connection

greeting = Welcome to Liget!
offer-english = (For English, type: /lang en)
ask-name = What is your name?
welcome = Hello, { $name }!
welcome-with-token =
    Hello, { $name }! If your connection breaks, come back with:
      /resume { $token }
name-taken = Someone here is already called { $name }. Choose another name.
ask-admin-secret = What is the admin secret?
wrong-secret = That is not the secret.
name-is-fixed = Here, the name that you came in with cannot be changed.
unknown-token = That token is not known here.
goodbye = Goodbye!
server-stops = The server is stopping.
how-to-quit = To disconnect, type: /quit
taken-over = You are carrying on in another window, so this one has stepped out.
room-has-closed = That table has just closed.
room-has-failed = This table has closed because of an internal error. Sorry!
not-read = The server cannot read its data just now ({ $cause }). Try again later.
not-stored = The server could not store that ({ $cause }), so it has not happened. Try again later.
fell-behind = Some messages were skipped, as your connection could not keep up.
slow-down = Your lines are coming too fast, so they are being taken more slowly.
line-too-long = The line is too long: the limit is { $max } bytes.
nickname-adjectives = Nimble Brave Merry Sly Sleepy Clever Curious Quiet Cheeky Wise Gentle Keen
nickname-animals = Squirrel Fox Hedgehog Owl Thrush Badger Otter Stork Hare Lynx Robin Woodpecker Deer Dormouse

## Programs

bad-json = That is not a message of the protocol: { $cause }
say-hello = The first message must be a hello whose protocol is { $protocol }.
hello-again = Only the first message can be a hello.
unknown-type = Unknown message type; these exist: line, ping.
json-is-utf8 = This client always uses UTF-8.
no-such-record = No finished game has that code.
bad-qr-text = The parameter text is required, and can have at most { $max } bytes.

## Settings

which-lang = Choose /lang hu or /lang en
lang-set = English it is.
which-encoding = Choose /encoding utf8, latin2, cp852 or ascii
encoding-set = The encoding is now { $encoding }. A test: árvíztűrő tükörfúrógép
which-color = Choose /color on or /color off
color-on = Colours are on.
color-off = Colours are off.
general-help =
    Anywhere:
      /name NAME          change your name
      /lang hu|en         Hungarian or English
      /encoding NAME      utf8, latin2, cp852 or ascii
      /color on|off       coloured text
      /quit               disconnect

## The lobby

lobby-prompt = You are in the lobby. Try: games, tables, new amoba, help
unknown-in-lobby = “{ $line }” is not a command. For the list, type: help
hall-help =
    In the hall (in the lobby the slash is optional):
      /games              what there is to play
      /rules GAME         how a game is played
      /tables             the open tables
      /who                who is here
      /new GAME           a new table, such as: /new amoba --size 9 --bots 1
      /join CODE          sit down at a table
      /watch CODE         watch a table
      /chat               talk to the others
      /labirintus         wander the labyrinth
      /lobby              back to the lobby; your seat is kept
      /resume TOKEN       carry on from an earlier connection
games =
    The games, and how many play them:
    { $list }
    For a table: /new GAME, or against the computer: /new GAME --bots 1
    For its options: /new GAME --help
which-game = Name a game too, such as amoba. For the list: /games
no-such-game = There is no game called “{ $name }”. For the list: /games
who = Here now ({ $count }): { $names }
tables =
    The tables:
    { $list }
    To sit down: /join CODE, to look on: /watch CODE
no-tables = No table is open. Open one, such as: /new amoba
table-waiting = waiting
table-playing = playing
table-yours = yours
table-opened = The table's code is { $code }. Others can sit down with: /join { $code }
table-link = In a browser: { $link }
which-table = Add the table's code. For the list: /tables
no-such-table = No table has the code { $code }. For the list: /tables
hall-is-full = The hall has no room for another table now. Try again later.
too-many-tables = You can sit at { $max } tables at most. Leave one of them first: /tables
