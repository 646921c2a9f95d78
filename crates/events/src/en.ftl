## Setting up

which-format = Name the kind of event: swiss, arena, knockout, round-robin or quiz. For example: /event new swiss amoba
unknown-option = This kind of event has no option “{ $word }”. Its options are: { $options }. A game's own options follow the game.
order-of-words = An event's own options go before the game, and a title with spaces in quotes.
order-of-words-on-page = { "" }
needs-value = its value is missing.
needs-number = give a whole number from { $min } to { $max }.
needs-minutes = give a number above 0, and up to { $max }.
title-too-long = a title can have at most { $max } characters.
no-slow-games = A tournament's games cannot take days. Use --clock instead.
needs-two-players = A tournament needs a game for two players.
bots-before-game = For a bot to play the odd one out, put --bots before the game's name, without a number.
list-too-large = A tournament's list can have at most { $kibibytes } KiB, as each of its tables gets a copy.
too-few-questions = the list has only { $count }.
too-many-questions = A quiz can ask at most { $max } questions. Shorten the list, or give --questions.
too-many-questions-on-page = A quiz can ask at most { $max } questions, so this list is too long.

## Joining

you-are-banned = The host has banned you from this event.
not-an-entrant = You have not joined this event.
too-many-watchers = This event has no room for more spectators.
is-locked = The host has closed joining.
too-late-to-join = The draw has been made, so you cannot join any more, but you can watch.
is-full = This event is full: it takes { $max } entrants.
name-taken = Someone in this event is already called { $name }. Choose another name: /event join CODE NAME
name-taken-on-page = Someone in this event is already called { $name }. Choose another name.
has-joined = { $name } has joined.
you-have-left = You have left the event.
you-are-removed = The host has removed you from the event.
you-are-renamed = The host has renamed you. You are now { $name }.

## The host

help =
    In an event:
      /event              how things stand
      /event leave        leave it; a running game is lost
      /event host KEY     become a host too
    For its host:
      /event start        begin
      /event next         close the question, ask the next, or skip a pause
      /event close        only close the question
      /event pause        stop the clock; /event pause off goes on
      /event stop         end it now
      /event rename OLD NEW, /event remove NAME, /event ban NAME
      /event lock, /event chat, /event nicknames   each with on or off
      /event delete       erase it, with its names and games
unknown-order = An event has no command “{ $word }”. For the list: /help
on-or-off = Add on or off.
only-host = Only the event's host can do that.
wrong-key = That is not the host's key of this event.
not-started = The event has not begun yet.
has-started = The event has begun already.
too-few-entrants = { $min ->
        [one] Someone has to join first.
       *[other] At least { $min } entrants have to be connected.
    }
no-pause-to-skip = There is no pause to skip: games are still being played.
which-entrant = Add the entrant's name.
nobody-called = Nobody in this event is called { $name }.
rename-how = Give the old name, and then the new one.
rename-is-ambiguous = Those words fit more than one entrant. Put both names in double quotes.
host-stays = A host cannot be banned.
is-paused = The host has paused the event.
goes-on = The event goes on.
is-over = The event is over.
is-deleted = The host has deleted the event.

## The quiz

no-game-now = You have no game just now. Commands start with a slash here, such as: /event
no-game-now-on-page = You have no game just now.
host-needs-slash = Commands start with a slash here, such as: /event next
no-open-question = No question is open just now.
answered-already = You have answered this question already.
which-choice = Type the number of a choice, from 1 to { $count }.
type-an-answer = Type your answer.
type-a-number = Answer with a number, in digits and without a unit.
how-to-choose = Type the number of your choice.
how-to-guess = Guess a number: the nearest wins.
question = Question { $number } of { $count } ({ $seconds } s): { $text }
answer-taken = Your answer is in.
right-answer = The right answer: { $answers }
you-gained = This question: +{ $points }.

## How things stand

swiss = Swiss tournament
arena = Arena
knockout = Knockout
round-robin = Round robin
quiz = Quiz
bot = Bot
progress-waiting = not begun
progress-over = final standings
progress-paused = paused
progress-question = question { $round } of { $rounds }
progress-round = round { $round } of { $rounds }
progress-minutes = { $minutes } min left
switch-locked = joining closed
switch-no-chat = chat off
joined-so-far = Joined ({ $count }): { $names }
watch-game = { $players }: /watch { $table }
you-are-in = You have joined as { $name }. Wait for the host to begin.
your-place = Your place: { $rank }. Your points: { $points }.
your-opponent = Your opponent: { $name }.
lot-decides = After two draws, a lot has decided for { $name }.
you-are-out = You are out, but you can watch the others.
you-have-bye = You have a bye, which counts as a win.
host-waiting =
    Others join with: /event join { $code }
    To host from elsewhere: /event watch { $code }
    and then: /event host { $key }
    To begin: /event start
host-next = To go on: /event next
how-to-leave = Back to the lobby: /event leave

## Spreadsheets

standings = Standings
games = Games
answers = Answers
questions = Questions
bye = bye
column-rank = Rank
column-name = Name
column-points = Points
column-played = Games
column-reached = Round reached
column-round = Round
column-first = First seat
column-second = Second seat
column-result = Result
column-table = Table
column-question = { $number }. { $text } ({ $answers })
column-question-points = { $number }. Points
template =
    Question | A | B | C | D | Correct answer
    How many legs has a spider? | six | eight | ten | twelve | B
    Which of these are mammals? | whale | shark | bat | penguin | A, C
    The Danube flows through Vienna. | True | False | | | A
    What is the capital of Slovenia? | | | | | Ljubljana
    How many minutes are there in a day? | | | | | 1440
