## The connection

greeting = Welcome to Liget!
offer-english = (For English, type: /lang en)
ask-name = What is your name?
welcome = Hello, { $name }!
welcome-with-token =
    Hello, { $name }! If your connection breaks, come back with:
      /resume { $token }
ask-admin-secret = What is the admin secret?
wrong-secret = That is not the secret.
name-is-fixed = Here, the name that you came in with cannot be changed.
goodbye = Goodbye!
outage = The hall has stopped for now. No time is lost, and it goes on by itself.
outage-is-over = The hall goes on.
server-stops = The server is stopping.
how-to-quit = To disconnect, type: /quit
fell-behind = Some messages were skipped, as your connection could not keep up.
slow-down = Your lines are coming too fast, so they are being taken more slowly.
too-slow-to-introduce = You did not say who you are within { $seconds } seconds. Connect again when you are ready.
line-not-ended = The last line had no line ending and may have been cut short, so it was not run.
line-too-long = The line is too long: the limit is { $max } bytes.

## Programs

bad-json = That is not a message of the protocol: { $cause }
say-hello = The first message must be a hello whose protocol is { $protocol }.
hello-again = Only the first message can be a hello.
unknown-type = Unknown message type; the types are: line, ping.
json-is-utf8 = This client always uses UTF-8.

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

unknown-in-lobby = “{ $line }” is not a command. For the list, type: help

## Accounts

never-mind = Cancelled. Nothing has changed.
