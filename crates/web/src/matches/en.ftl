no-such-record = No finished game has that code.
no-such-position = This game's positions go from 0 to { $last }.
no-such-seat = The seat is a number from 1 to { $seats }. Leave it out to see what a spectator saw.
played-by-other-rules = The rules have changed since this game was played, so its board cannot be shown. Its moves and result can still be read.
no-export = This game has no file format of its own.
no-score-table = No game of that name keeps a score table.
