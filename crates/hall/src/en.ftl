## The connection

name-taken = Someone here is already called { $name }. Choose another name.
unknown-token = That token is not known here.
table-is-broken = This table has closed because of an internal error. Sorry!
node-is-out = The hall is out of service just now ({ $cause }). It comes back by itself.
node-is-out-on-page = The hall is out of service just now. It comes back by itself.
node-stops-on-page = Moving to another server…
node-stops = This server is stopping, but the hall goes on. Connect again to carry on where you were.
node-is-silent = Another of the hall's servers does not answer. Try again in a moment.
not-read = The server cannot read its data just now ({ $cause }). Try again later.

## The lobby

lobby-prompt = You are in the lobby. Try: games, tables, new amoba, help
hall-help =
    In the hall (in the lobby the slash is optional):
      /games              what there is to play
      /rules GAME         how a game is played
      /tables             the open tables
      /who                who is here
      /new GAME           a new table, such as: /new amoba --size 9 --bots 1
      /quick GAME         play whoever asks for the same
      /join CODE          sit down at a table
      /watch CODE         watch a table
      /drop CODE          close a table where you play alone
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
table-unattended = all away
table-over = finished
table-yours = yours
table-your-turn = your turn
table-opened = The table's code is { $code }. Others can sit down with: /join { $code }
table-link = In a browser: { $link }
game-has-begun = { $game }: your game has begun. Go back to it with: /join { $code }
game-has-begun-on-page = { "" }
won-while-away = { $game }: you have won the game that you were away from.
drew-while-away = { $game }: the game that you were away from has ended in a draw.
lost-while-away = { $game }: you have lost the game that you were away from.
turn-elsewhere = { $game }: it is your turn, against the clock. Go back to it with: /join { $code }
turn-in-slow-games =
    { $count ->
        [1] It is your turn in a slow game. To find it: /tables
       *[other] It is your turn in { $count } slow games. To list them: /tables
    }
too-many-slow-tables = You can have { $max } slow games at most, so leave a finished one first. To list them: /tables
too-many-slow-tables-on-page = You can have { $max } slow games at most, so leave a finished one first.
looking-or-not = Type /looking on or /looking off.
not-a-subscription = That is not a push subscription: it needs “endpoint”, and “keys” with “p256dh” and “auth”.
unknown-push-service = This hall does not send notifications through that browser's push service.
bad-push-keys = The subscription's keys must be a P-256 point and 16 bytes, in base64url.
not-yours-to-drop = You can drop a table only if nobody else has a seat there, and you are not at it.
which-table = Add the table's code. For the list: /tables
no-such-table = No table has the code { $code }. For the list: /tables
no-such-table-on-page = No table has the code { $code }.
hall-is-full = The hall has no room for another table now. Try again later.
too-many-tables = You can sit at { $max } tables at most, so finish or leave one first. To list them: /tables
too-many-tables-on-page = You can sit at { $max } tables at most, so finish or leave one first.
partner-found = Someone was waiting for the same game at another table, so you are moving there.
quick-is-for-strangers = /quick pairs you with other people. For bots, a private table, any number of players or your own list, use /new.

## Events and lists

event-help =
    For a whole group:
      /event new FORMAT   swiss, arena, knockout or round-robin, then a game; or quiz
      /event join CODE    take part; a name for the event may follow
      /event watch CODE   look on, or go back to your own
      /events             those that you have hosted or joined
events =
    Your events:
    { $list }
    To go to one: /event watch CODE
no-events = You have not hosted or joined any event. To open one: /event new swiss amoba
event-waiting = not begun
event-over = over
event-link = In a browser: { $link } (for a projector, add /screen)
which-event = Add the event's code.
no-such-event = No event has the code { $code }.
that-is-an-event = { $code } is an event. To take part: /event join { $code }
not-in-event = You are in no event. Type /event join CODE, or /event new FORMAT GAME
not-in-event-on-page = You are in no event.
event-is-broken = This event cannot be opened because of an internal error. Sorry!
no-room-for-event = The hall has no room for another event now. Try again later.
too-many-events = You can have { $max } events open at most, so delete one first, or try again later.
no-such-list = You have no list with the id { $id }.
needs-words = That is a list of questions, and this game takes a list of words.
needs-questions = That is a list of words, and questions are needed here.
list-too-large = A list can take up at most { $mebibytes } MiB once it is read. Split it into several.
too-many-lists = You can keep { $max } lists, of { $mebibytes } MiB in all, so delete one first.

## Accounts

account-help =
    Your results:
      /top GAME           the best in rated games (/quick GAME --rated); --bots: programs
      /history            your ratings and your latest games
      /review [CODE]      where a finished game was lost; /playon plays on from there
      /register           keep your name and ratings with a password
      /login NAME         come back to them; also /logout and /password
      /recover            set a new password with your recovery code
      /merge NAME         log in, and bring your present seats and games
name-is-registered = The name { $name } belongs to an account. Choose another, or type: /login { $name }
name-is-registered-on-page = The name { $name } belongs to an account. Choose another, or log in.
account-name-is-fixed = An account keeps its name.
name-first = Give your name first; /register then makes it yours.
which-account = Add your name, such as: /login Anna
no-such-account = No account has that name. Give the name alone; the password is asked for next.
no-such-account-on-page = No account has that name.
password-is-asked-for = Type the command alone. The password is asked for next, so that it does not show.
ask-password = What is your password?
ask-old-password = What is your current password?
ask-new-password = Choose a password:
ask-password-again = Once more, please:
password-too-short = A password needs at least { $min } characters. Nothing has changed.
passwords-differ = The two passwords differ. Nothing has changed.
wrong-password = That is not the password.
password-not-checked = The server cannot work on passwords just now. Nothing has changed; try again later.
too-many-guesses = Too many wrong passwords were tried for this account. Try again in { $seconds } s.
registered = The name is now yours. Next time, type: /login { $name }
registered-on-page = The name is now yours.
registered-already = You have an account already. For a new password, type: /password
registered-already-on-page = You have an account already.
not-logged-in = You are not logged in. Type /login NAME, or /register
not-logged-in-on-page = You are not logged in.
password-changed = Your password has changed, and your other logins have ended.
password-changed-elsewhere = Your password has been changed, so this login has ended.
logged-out = You have logged out.
ask-recovery-code = What is your recovery code?
unknown-recovery-code = That code is not known here. It may have been used, or have ended.
name-was-given = A moderator has given you this name, so it stays.
not-with-them = You cannot sit down at that table, as you or one of its players has blocked the other.

## Reviews

which-record = Name a finished game as /history lists it: its table's code, and #2 or the like for an earlier one.
no-such-finished-game = That table has no such finished game. A game can be reviewed once it is over.
no-review = That game has no review. These have, up to 1,200 moves: { $games }.
too-many-reviews = Many games are being reviewed just now. Try again in a minute.
review-progress = Reviewing… { $bar }
review-play-on = To play on against the computer after step { $step }: /playon { $game } { $step }
how-to-play-on = Type /playon CODE STEPS: the finished game, and how many of its steps to keep. The computer’s level may follow.
bad-level = For the computer’s level, { $cause }

## Results

top =
    { $game }, the best players (a rating with a ? is provisional, and ranks lower):
    { $list }
top-row = { $place } { $rating }  { $name } ({ $games ->
        [one] 1 game
       *[other] { $games } games
    })
top-programs =
    { $game }, the best programs (a rating with a ? is provisional, and ranks lower):
    { $list }
top-anchor = { $place } { $rating }  { $name } (built in; its rating is fixed)
as-program = { $game }, as a program
not-contested = { $game } has no opponents, so it has no list of programs.
which-top = Type /top GAME for people, or /top GAME --bots for programs.
top-is-empty = { $game }: nobody with an account has played a rated game yet. To be the first: /register, then /quick { $id } --rated
your-ratings =
    Your ratings:
    { $list }
rating-row = { $rating }  { $game } ({ $games ->
        [one] 1 game
       *[other] { $games } games
    })
history =
    Your games:
    { $list }
history-goes-on = For earlier ones: /history { $last }
history-is-empty = There is no finished game to list.
which-history = Type /history alone, or with the number that the last list ended with.
history-won = won
history-drew = drew
history-lost = lost
history-bot = the computer
new-rating = Your { $game } rating is now { $rating } ({ $change }).

## The operator

no-operator = This hall has no operator: it was started without --admin-secret-file.
no-operator-on-page = This hall has no operator.
order-done = Done.
announcement = *** Announcement: { $words }
