#!/usr/bin/env python3
"""A liget bot that plays any game whose moves are listed. Make `choose` cleverer.

In the arena:  liget arena negyes --player 'cmd:python3 bot.py' --player bot:1
In a hall:     python3 bot.py localhost:2323 '/new negyes --bots 1'
On the web:    python3 bot.py wss://liget.example.org '/new negyes --bots 1'
"""

import json
import os
import random
import socket
import ssl
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from typing import Any
from urllib.parse import urlsplit

NAME = "Starter"  # In a hall, give yours a name of its own.

Connection = tuple[Iterable[bytes], Callable[[bytes], object]]


def choose(state: dict[str, Any]) -> str:
    """state["legal"] lists your moves, and state["view"] is all that your seat knows."""
    return str(random.choice(state["legal"] or ["/resign"]))


def play(connection: Connection, commands: list[str], is_in_hall: bool) -> None:
    incoming, write = connection

    def send(**message: object) -> None:
        write(json.dumps(message).encode() + b"\n")

    send(type="hello", protocol=1, name=NAME, lang="en", bot=True)
    for command in commands:
        send(type="line", text=command)
    answered = None
    for message in (json.loads(line) for line in incoming if line.startswith(b"{")):
        if message["type"] in ("error", "not_admitted") and message.get("code") != "stale":
            sys.exit(message["text"])
        elif message["type"] in ("message", "top"):
            print(message["text"], file=sys.stderr)
        elif message.get("ask") not in (None, answered):  # A state may come twice; answer each prompt once.
            answered = message["ask"]
            send(type="line", text=choose(message), ask=answered)
        elif message.get("phase") == "playing":
            answered = answered or 0
        elif message.get("result") and answered is not None:  # A login first brings back the last game's result.
            answered = None  # The arena may have another game for it.
            if is_in_hall:
                print(message["result"]["verdict"], file=sys.stderr)
                return
    if is_in_hall:
        sys.exit(
            "The connection has ended. Give the hall's telnet address, or its web address with http:// or https://."
        )


def by_telnet(address: str) -> Connection:
    host, _, port = address.rpartition(":")
    hall = socket.create_connection((host, int(port)))
    return hall.makefile("rb"), hall.sendall


def by_websocket(address: str) -> Connection:
    """As much of RFC 6455 as a hall needs, so that there is nothing to install."""
    url = urlsplit(address)
    is_secure = url.scheme in ("wss", "https")
    hall = socket.create_connection((url.hostname, url.port or (443 if is_secure else 80)))
    if is_secure:
        hall = ssl.create_default_context().wrap_socket(hall, server_hostname=url.hostname)
    path, key = url.path.rstrip("/").removesuffix("/ws") + "/ws", b64encode(os.urandom(16)).decode()
    upgrade = f"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: {key}"
    hall.sendall(f"GET {path} HTTP/1.1\r\nHost: {url.netloc}\r\n{upgrade}\r\n\r\n".encode())
    stream = hall.makefile("rb")
    if b" 101 " not in (status := stream.readline()):
        sys.exit(f"{address} is no hall: {status!r}")
    while stream.readline().strip():
        pass

    def write(data: bytes, opcode: int = 1) -> None:
        size = bytes([0x80 | len(data)]) if len(data) < 126 else b"\xfe" + len(data).to_bytes(2, "big")
        mask = os.urandom(4)
        hall.sendall(bytes([0x80 | opcode]) + size + mask + bytes(byte ^ mask[i % 4] for i, byte in enumerate(data)))

    def read() -> Iterator[bytes]:
        message = b""
        while len(head := stream.read(2)) == 2 and (opcode := head[0] & 15) != 8:  # 8 closes, and 9 is a ping.
            size = head[1] if head[1] < 126 else int.from_bytes(stream.read(2 if head[1] == 126 else 8), "big")
            data = stream.read(size)
            if opcode == 9:
                write(data, opcode=10)
            elif opcode < 8:
                message += data
                if head[0] & 0x80:
                    yield message
                    message = b""

    return read(), write


if len(sys.argv) > 1:
    connect = by_websocket if "://" in sys.argv[1] else by_telnet
    play(connect(sys.argv[1]), sys.argv[2:], is_in_hall=True)
else:
    play((sys.stdin.buffer, lambda line: os.write(sys.stdout.fileno(), line)), [], is_in_hall=False)
