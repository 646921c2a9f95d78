list = { $rest } and { $last }
error = Error: { $why }
hint = Hint: { $line }

## Names

player-number = Player { $number }
bot = Bot
bot-number = Bot { $number }
spectator = Spectator
you = { $player } (you)
name-is-an-error = That name would be taken for an error message. Choose another.
bad-name = A name has from 1 to { $max } visible characters.

## Files

file-too-large = the file is larger than { $mebibytes } MiB
file-not-text = this is not text; save the file as plain text or CSV

## Options

option-players = Players
option-bots = Bots
option-level = How well they play
option-private = Leave the table out of the lists
option-rounds = Rounds
option-rules = Rules
option-rules-simple = simple
option-rules-full = full
option-deck = Stacked deck
option-words = Own word list
option-needs-number = give a whole number from { $min } to { $max }.
option-needs-choice = choose one of { $choices }.
option-needs-value = its value is missing.
option-takes-no-value = it takes no value.
option-unknown = There is no option “{ $word }”. These exist: { $options }.
option-forbidden = only the command line can name a file or fix chance.
too-many-bots = there is room for at most { $most }, as one seat is yours.

## Coming and going

you-sit = { $game }: you have seat { $seat }. See /rules for the rules, /help for commands.
you-watch = { $game }: you are watching.
joined = { $name } joined.
left = { $name } left the table.
went-away = { $name } is away, and keeps the seat.
came-back = { $name } is back.
table-full = This table is full. You can watch: /watch { $code }
no-seat-kept = You no longer have a seat at this table.
no-seat-for-bot = There is no free seat for a bot.
table-abandoned = The table has closed, as its players did not come back.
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
already-out = You are no longer in this game.
stale = That answers an earlier prompt, so it does not count.
bot-is-stuck = The bot has no idea this time.
resigned = { $player } resigned.
move-limit = { $moves } moves did not decide it.

## The result

verdict-won =
    { $count ->
        [1] { $winners } wins!
       *[other] { $winners } win!
    }
verdict-draw = It is a draw.
verdict-not-won = No win this time.
rematch-offer =
    Games won – { $standing }.
    Another one? (again / end)
game-is-over = This game is over. Type again or end.
wants-rematch = { $name } would like another game.
ended-table = { $name } has closed the table.
final-standing =
    { $games ->
        [1] After one game – { $standing }.
       *[other] After { $games } games – { $standing }.
    }

## Commands

unknown-command = There is no command /{ $command }. For the list: /help
say-what = Add what you want to say, such as: /say Nice move!
chat-too-long = A message can have at most { $max } characters.
table-help =
    At the table (type moves without a slash):
      /rules              how the game is played
      /board              the position once more
      /hint               what the bot would do
      /say TEXT           talk to the table
      /bot [1-3]          bots take the free seats
      /leave              leave the table; during a game this resigns
    To give up, type /resign or { $resign }
