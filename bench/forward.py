#!/usr/bin/env python3
"""Measures `liget forward` beside HAProxy with splice on, all on loopback.

Needs Linux and Debian's haproxy, iperf3, nginx-light and wrk. Exits with 1 if liget misses a target.
"""

import argparse
import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

HOST = "127.0.0.1"
GBITS, GIGABYTES, CONNECTIONS = "Gbit/s", "GB a CPU-second", "connections a CPU-second"
TARGETS = {GBITS: 1.0, CONNECTIONS: 1.0}

HAPROXY = """
global
    maxconn 1000
defaults
    mode tcp
    option splice-request
    option splice-response
    timeout connect 10s
    timeout client 60s
    timeout server 60s
listen forward
    bind {host}:{front}
    server real {host}:{back}
"""

NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{ listen {host}:{port}; return 200 "ok"; }}
}}
"""

Figures = dict[str, float]
# The command that forwards the first port to the second.
Forwarder = Callable[[int, int], list[str]]


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind((HOST, 0))
        return int(probe.getsockname()[1])


def listening(port: int) -> bool:
    """Does not connect, as iperf3 would take that for a test."""
    with open("/proc/net/tcp") as table:
        return any(f":{port:04X} 00000000:0000 0A" in line for line in table)


@contextmanager
def serving(command: list[str], port: int) -> Iterator[int]:
    """Yields the process's id. Its log goes to a file, so that writing it is part of the cost."""
    with tempfile.TemporaryFile("w+") as log, subprocess.Popen(command, stdout=log, stderr=log) as process:
        try:
            deadline = time.monotonic() + 20
            while not listening(port):
                if process.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    sys.exit(f"{command[0]} did not start:\n{log.read()}")
                time.sleep(0.05)
            yield process.pid
        finally:
            process.kill()


def cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def load(command: list[str], pid: int, seconds: int) -> tuple[str, float]:
    """The command's output, and the CPU-seconds that it cost the process."""
    before = cpu_seconds(pid)
    output = subprocess.run(command, capture_output=True, text=True, check=True, timeout=seconds + 30).stdout
    return output, cpu_seconds(pid) - before


def throughput(forwarder: Forwarder, seconds: int) -> Figures:
    back = free_port()
    with serving(["iperf3", "--server", "--bind", HOST, "--port", str(back)], back):
        front = free_port()
        with serving(forwarder(front, back), front) as pid:
            client = ["iperf3", "--client", HOST, "--port", str(front), "--time", str(seconds), "--json"]
            output, cpu = load(client, pid, seconds)
    received = json.loads(output)["end"]["sum_received"]
    return {GBITS: received["bits_per_second"] / 1e9, GIGABYTES: received["bytes"] / 1e9 / cpu}


def connections(forwarder: Forwarder, seconds: int, folder: Path) -> Figures:
    back = free_port()
    (folder / "nginx.conf").write_text(NGINX.format(host=HOST, port=back))
    with serving(["nginx", "-e", "stderr", "-p", str(folder), "-c", "nginx.conf"], back):
        front = free_port()
        with serving(forwarder(front, back), front) as pid:
            client = ["wrk", "-t1", "-c32", f"-d{seconds}s", "-H", "Connection: close", f"http://{HOST}:{front}/"]
            output, cpu = load(client, pid, seconds)
    served = re.search(r"(\d+) requests in", output)
    if not served or "Socket errors" in output or "Non-2xx" in output:
        sys.exit(f"some requests failed:\n{output}")
    return {CONNECTIONS: int(served[1]) / cpu}


def report(ours: list[Figures], theirs: list[Figures]) -> bool:
    """Prints medians, and tells whether the targets are met. Each ratio comes from a single round."""
    print("| | liget | HAProxy | ratio | range of ratios |\n| --- | --- | --- | --- | --- |")
    met = True
    for name in ours[0]:
        ratios = [our[name] / their[name] for our, their in zip(ours, theirs, strict=True)]
        places = 0 if name == CONNECTIONS else 1
        medians = " | ".join(f"{median(run[name] for run in runs):,.{places}f}" for runs in (ours, theirs))
        print(f"| {name} | {medians} | {median(ratios):.2f} | {min(ratios):.2f} to {max(ratios):.2f} |")
        met &= median(ratios) >= TARGETS.get(name, 0)
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/liget")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 21), metavar="1..20")
    parser.add_argument("--seconds", type=int, default=4, choices=range(1, 31), metavar="1..30", help="for each run")
    options = parser.parse_args()
    os.environ["PATH"] += ":/usr/sbin"
    if missing := [name for name in (options.binary, "haproxy", "iperf3", "nginx", "wrk") if not shutil.which(name)]:
        sys.exit(f"not found: {', '.join(missing)}")

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def liget(front: int, back: int) -> list[str]:
            return [options.binary, "forward", str(front), HOST, str(back)]

        def haproxy(front: int, back: int) -> list[str]:
            (folder / "haproxy.cfg").write_text(HAPROXY.format(host=HOST, front=front, back=back))
            return ["haproxy", "-db", "-f", str(folder / "haproxy.cfg")]

        runs: dict[Forwarder, list[Figures]] = {liget: [], haproxy: []}
        for number in range(options.rounds):
            for forwarder in (haproxy, liget) if number % 2 else (liget, haproxy):
                figures = throughput(forwarder, options.seconds) | connections(forwarder, options.seconds, folder)
                runs[forwarder].append(figures)
        return 0 if report(runs[liget], runs[haproxy]) else 1


if __name__ == "__main__":
    sys.exit(main())
