no-commands = This is a games hall, and it runs no commands. To play, connect without one.
