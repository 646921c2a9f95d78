taken-over = You have moved to another window, so you have left the room in this one.
room-has-closed = That table has just closed.
room-has-failed = This table has closed because of an internal error. Sorry!
not-stored = The server could not store that ({ $cause }), so it has not happened. Try again later.
you-are-muted = A moderator has muted you: you can play, but not chat.
chat-is-off = Chat is turned off in this hall.
