error-label = Error:
hint-label = Hint:
line-too-long = The line is too long.
line-not-utf8 = The line is not in UTF-8.

no-tables = No table is open right now. Open one: /new GAME
free-seat = (free seat)
table-waiting = waiting
table-playing = playing
table-over = finished
