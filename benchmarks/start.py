"""From the command `wolfmoot serve` to an answer at /healthz, and the memory then in use.

Run it on Linux, from the repository's root: python -m benchmarks.start
"""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from benchmarks.crowd import report

RUNS = 5


def healthy(port):
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port)) as http:
        http.request("GET", "/healthz")
        return http.getresponse().status == 200
    return False


def start(folder):
    """Seconds, and the most megabytes that were resident."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [Path(sys.executable).with_name("wolfmoot"), "serve", "--port", str(port)]
    environment = {"PATH": os.environ["PATH"], "WOLFMOOT_DATABASE": "wolfmoot.db"}
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, env=environment, **streams) as server:
        try:
            while not healthy(port):
                if server.poll() is not None:
                    sys.exit(server.stderr.read())
                time.sleep(0.01)
            seconds = time.perf_counter() - began
            status = Path(f"/proc/{server.pid}/status").read_text()
        finally:
            server.terminate()
    return seconds, int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024


def main():
    first, later = [], []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as folder:
            first.append(start(folder))
            later.append(start(folder))
    report(
        first_start_s=round(median(seconds for seconds, _ in first), 2),
        start_s=round(median(seconds for seconds, _ in later), 2),
        memory_mb=round(max(megabytes for _, megabytes in first + later)),
    )


if __name__ == "__main__":
    main()
