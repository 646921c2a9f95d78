list = { $rest } and { $last }
error = Error: { $why }
hint = Hint: { $words }
resign-command = /resign

## Names

player-number = Player { $number }
nickname-adjectives = Nimble Brave Merry Sly Sleepy Clever Curious Quiet Cheeky Wise Gentle Keen
nickname-animals = Squirrel Fox Hedgehog Owl Thrush Badger Otter Stork Hare Lynx Robin Woodpecker Deer Dormouse
bot = Bot
bot-number = Bot { $number }
spectator = Spectator
you = { $player } (you)
name-is-an-error = That name would be taken for an error message. Choose another.
bad-name = A name must have from 1 to { $max } visible characters.

## Files

file-too-large = the file is larger than { $mebibytes } MiB
file-not-text = this is not text; save the file as plain text or CSV, in UTF-8
file-not-unicode = this file is not Unicode, so it is read as { $encoding }, and line { $line } as “{ $sample }”; if that is wrong, save it as UTF-8

## Options

option-players = Players
option-bots = Bots
option-level = Bot strength
option-best-seat = Against bots, take the seat that is the most fun
option-private = Private table, left out of the lists
option-clock = Clock: minutes for the game + seconds a move, such as 5+3
option-days = Days for each move, up to 30; 0 is no limit
days-or-clock = a game has either days for a move or a clock.
option-rated = Rated game
bad-clock = write it as 5+3: minutes (up to { $minutes }), and seconds a move (up to { $seconds }).
rated-needs-usual-start = a rated game starts from the usual position.
rated-needs-people = only people playing each other can be rated.
option-rounds = Rounds
option-rules = Rules
option-rules-simple = simple
option-rules-full = full
option-deck = Stacked deck
option-words = Custom word list
option-list = The id of one of your own lists
list-not-taken = a list of your own cannot be used here.
option-refused = --{ $name }: { $cause }
option-refused-on-page = { CAPITAL($cause) }
option-needs-number = give a whole number from { $min } to { $max }.
level-or-rating = give 1, 2 or 3, or a rating from { $least } to { $most }.
rated-needs-level = a rated game takes only 1, 2 or 3.
option-needs-choice = choose one of { $choices }.
option-needs-value = its value is missing.
option-takes-no-value = it takes no value.
option-unknown = There is no option “{ $word }”. The options are: { $options }.
option-forbidden = only the command line can name a file or fix chance.
too-many-bots = there is room for at most { $most }, as one seat is yours.

## Coming and going

you-sit = { $game }: you have seat { $seat }. See /rules and /help.
you-sit-on-page = { $game }: you have seat { $seat }.
you-watch = { $game }: you are watching.
joined = { $name } joined.
left = { $name } left the table.
went-away = { $name } is away, but keeps the seat.
you-are-back = { $game }: you are back at table { $code }.
came-back = { $name } is back.
table-full = This table is full. You can watch: /watch { $code }
table-full-on-page = This table is full.
no-seat-kept = You no longer have a seat at this table.
seat-not-passed = Your account has a seat in the same game, so that one stays with the guest.
no-seat-for-bot = There is no free seat for a bot.
table-shelved = The table has been put away until its players come back.
table-shut = A moderator has closed this table.
table-dropped = This table has been closed.
replaced = { $name } has been away for five minutes, so a bot moves for them until they return.
stand-in-offered = { $name } is still away. To have a bot move for them until they return: /bot
stand-in-offered-on-page = { $name } is still away.
you-are-patient = At this table, in a game without a clock, no bot will stand in on your account unless you type /bot.
stand-in-brought = A bot moves for { $name } until they return.
waiting-for-start = Start when everyone is here.
type-to-start =
    At the table: { $seats }.
    When everyone is here: /start. For a bot: /addbot. For another seat: /seat N
type-to-sit = The players are gathering. To sit down: /join { $code }
changed-seat = { $name } moved to seat { $seat }.
seats-are-fixed = The seats of this table are fixed.
only-before-start = That can be done only before a game starts.
too-few-to-start = This game takes { $needed } players here. Wait for someone, or add a bot: /addbot
too-few-to-start-on-page = This game takes { $needed } players here.
no-bot-there = There is no such bot at the table.
which-seat = Add a seat's number, from 1 to { $seats }.
waiting =
    { $count ->
        [1] Waiting for one more player.
       *[other] Waiting for { $count } more players.
    }

## Playing

game-starts = { $game } begins.
game-starts-with = { $game } begins. { $options }.
your-turn = Your turn.
waiting-for = Waiting for { $players }…
not-your-turn = It is not your turn: we are waiting for { $players }.
not-started = The game has not begun: we are waiting for the others.
only-watching = You are only watching. To comment: /say TEXT
only-watching-on-page = You are only watching.
already-out = You are no longer in this game.
stale = That answers an earlier prompt, so it does not count.
bot-is-stuck = The bot has no idea this time.
resigned = { $player } resigned.
move-limit = The game is still undecided after { $moves } moves.
clock = Clock: { $clock }
days-a-move =
    { $days ->
        [0] No time limit
        [1] One day a move
       *[other] { $days } days a move
    }
days-left =
    { $days ->
        [0] Time left: { $hours } h.
       *[other] Time left: { $days } d { $hours } h.
    }
minutes-left = Time left: { $minutes } min.
expired = The game is called off, as nobody moved in time.
call-start = Your game has begun
call-turn = Your turn
call-deadline =
    { $hours ->
        [1] Less than an hour left to move
       *[other] { $hours } hours left to move
    }
seed-hash = Seed hash: { $hash }
out-of-time = { $player } ran out of time.
stayed-away = { $player } stayed away for five minutes.
called-off = The game is called off, as not everyone has made a first move.
took-hint = { $name } asked for a hint.
first-move-or-forfeit = Make your first move within { $seconds } seconds of your turn, or you lose.
first-move-or-call-off = The clocks start once everyone has moved. If a move takes over { $minutes } minutes before that, the game is called off.
not-in-event = That is not allowed in an event's game.
no-chat-here = You cannot chat at this table.
fixture-stopped = The event has stopped this game.
mixed-game-is-unrated = This game changes no rating, as people and programs are rated apart.
not-when-rated = That is not allowed in a rated game.
rules-have-changed = The game's rules have changed since, so it cannot be replayed.
not-readable = The stored data cannot be read: { $cause }

## Proposals

draw-proposed = { $player } offers a draw. To accept: /draw
draw-offered = { $player } offers a draw.
draw-declined = { $player } declined the draw.
draw-agreed = The players have agreed.
no-draw-with-bots = Only people can agree on a draw with each other.
undo-proposed = { $player } asks to take back a move. To allow it: /undo
undo-offered = { $player } asks to take back a move.
undo-declined = { $player } did not allow taking back the move.
nothing-to-decline = There is no offer for you to decline.
how-to-answer-draw = To accept: /draw. To decline: /decline
how-to-answer-undo = To accept: /undo. To decline: /decline
undone = { $player } took back a move.
already-proposed = You have already made an offer in this position.
hint-is-not-scored = With a hint, this game will not go on the score table.
no-undo-here = This game involves chance or secrets, so no move can be taken back.
nothing-to-undo = You have no move to take back.
too-many-undos = At most { $max } moves can be taken back in one game.

## The result

verdict-won =
    { $count ->
        [1] { $winners } wins!
       *[other] { $winners } win!
    }
verdict-draw = It is a draw.
verdict-not-won = No win this time.
verdict-void = It does not count.
rematch-offer =
    Games won – { $standing }.
    Another one? (again / end)
game-is-over = This game is over. Type “again” or “end”.
game-is-over-on-page = This game is over.
wants-rematch = { $name } would like another game.
wants-next-game = { $name } would like to play this next: { $game }. To agree: /next
wants-next-game-on-page = { $name } would like to play this next: { $game }.
agrees = { $name } is in.
other-game-offer = For another game: /next GAME
which-next-game = Name the next game too, such as: /next makao
which-next-game-on-page = No other game is proposed now.
no-such-next-game = There is no game called “{ $name }”. For the list: /games
only-this-game = This server has only the one game.
only-after-result = That can be done only when the game is over.
too-many-for-game = { $game }: it has no room for all { $people } of you.
table-keeps-its-pace = a table keeps the days that it was opened with.
table-stays-public = A public table cannot be made private.
bots-fill-next-game = Bots take the free seats by themselves. For more seats: --players N
rematch-withdrawn = { $name } no longer asks for another game.
nothing-to-cancel = You have not asked for another game.
ended-table = { $name } has closed the table.
final-standing =
    { $games ->
        [1] After one game – { $standing }.
       *[other] After { $games } games – { $standing }.
    }

## Commands

unknown-command = There is no command /{ $command }. For the list: /help
say-what = Add what you want to say, such as: /say Nice move!
move-what = Add the move after the command.
chat-too-long = A message can have at most { $max } characters.
table-help =
    At the table (type moves without a slash):
      /rules              how the game is played
      /board              the position once more
      /hint               what the bot would do
      /say TEXT           talk to the table
      /draw               offer or accept a draw
      /undo               ask for or allow taking back a move
      /decline            decline a draw or taking back a move
      /cancel             withdraw your request for another game
      /log                what has happened and been said so far
      /bot [LEVEL]        bots take the free seats
      /leave              leave the table; during a game this resigns
    To give up, type /resign or { $resign }
company-help =
    In company:
      /start              begin with whoever has come
      /addbot [LEVEL]     one more bot; /removebot sends one away
      /seat N             change places with seat N
      /next GAME          propose another game; /next alone agrees
      /patient            no bot stands in for the absent until you type /bot

## Reviews

review-graph = Who stood better: { $upper } above the line, { $lower } below it.
review-entry = Step { $step }, { $player }: { $played }?
review-win-proved = It threw away a win (proved). The winning move: { $better }
review-win-to-loss = It turned a win into a loss (proved). The winning move: { $better }
review-win = It seems to give away a winning position. { $better } was better.
review-draw-proved = It threw away a draw (proved). { $better } holds.
review-draw = It seems to lose the game. { $better } was better.
review-forced-loss = It loses by force. { $better } seems better.
review-is-clean = No move was found that threw away a win or a draw.
game-is-continued = This goes on from an earlier game, after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
  }.
nothing-to-play-on = Nobody is to move there. Give the number of an earlier step, or 0 for the start.
