#!/usr/bin/env python3
"""A liget bot that plays any game whose moves are listed. Make `choose` cleverer.

In the arena:  liget arena negyes --player 'cmd:python3 bot.py' --player bot:1
In a hall:     python3 bot.py localhost:2323 '/new negyes --bots 1'
"""

import io
import json
import random
import socket
import sys
from typing import Any, TextIO


def choose(state: dict[str, Any]) -> str:
    """state["legal"] lists your moves, and state["view"] is all that your seat knows."""
    return str(random.choice(state["legal"] or ["/resign"]))


def play(incoming: TextIO, outgoing: TextIO, commands: list[str]) -> None:
    def send(**message: object) -> None:
        print(json.dumps(message), file=outgoing, flush=True)

    send(type="hello", protocol=1, name="Starter", lang="en")
    for command in commands:
        send(type="line", text=command)
    answered = None
    for message in (json.loads(line) for line in incoming if line.startswith("{")):
        if message["type"] == "error":
            sys.exit(message["text"])
        elif message["type"] == "message":
            print(message["text"], file=sys.stderr)
        elif message.get("result"):
            print(message["result"]["verdict"], file=sys.stderr)
            return
        elif message.get("ask") not in (None, answered):  # A state may come twice; answer each prompt once.
            answered = message["ask"]
            send(type="line", text=choose(message), ask=answered)


if len(sys.argv) > 1:
    host, _, port = sys.argv[1].rpartition(":")
    hall = socket.create_connection((host, int(port)))
    play(hall.makefile(encoding="utf-8"), hall.makefile("w", encoding="utf-8"), sys.argv[2:])
else:
    play(io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8"), sys.stdout, [])
