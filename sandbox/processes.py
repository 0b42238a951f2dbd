"""Child processes that log to a file and never outlive their parent, and ports for them."""

import contextlib
import fcntl
import functools
import os
import random
import signal
import socket
import subprocess
import tempfile
import threading
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Self

import urllib3

from sandbox.waiting import wait_for

# Below the kernel's ephemeral range, so no outgoing connection takes a port while its server restarts.
_PORTS = range(20000, 30000)
_taken_ports: set[int] = set()
_ports_lock = threading.Lock()

# Its input closes when the parent dies, however that happens. It then kills its own process group.
_WATCHDOG = ("/bin/sh", "-c", "trap '' HUP; read _; kill -KILL 0")


class ProcessFailed(RuntimeError):
    """A process exited, or never became ready; the message ends with its log."""


class Process:
    """A child process with its output in `log`; as a context manager it starts and stops itself."""

    def __init__(self, argv: Sequence[str | Path], log: Path, env: Mapping[str, str] | None = None) -> None:
        """`env` is the child's whole environment; by default it inherits this one."""
        self.argv = [str(part) for part in argv]
        self.name = Path(self.argv[0]).name
        self.log = log
        self._env = env
        self._child: subprocess.Popen[bytes] | None = None
        self._watchdog: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()

    @property
    def pid(self) -> int:
        """The id of the process as last started."""
        if self._child is None:
            raise ProcessFailed(f"{self.name} was never started")
        return self._child.pid

    @property
    def running(self) -> bool:
        """Whether it was started and has not exited."""
        return self._child is not None and self._child.poll() is None

    def start(self) -> Self:
        """Start it unless it is running, appending to the log."""
        if self.running:
            return self
        self._end_group()
        self._watchdog = subprocess.Popen(
            _WATCHDOG,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        self._child = self._spawn(self._watchdog.pid)
        return self

    def _spawn(self, group: int) -> subprocess.Popen[bytes]:
        with self.log.open("ab") as log:
            return subprocess.Popen(
                self.argv,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
                env=self._env,
                process_group=group,
            )

    def wait_until(self, ready: Callable[[], object], timeout: float = 180) -> None:
        """Wait for `ready()` to be truthy; fail at once, with the log's tail, if the process exits."""
        try:
            wait_for(lambda: not self.running or ready(), self.name, timeout)
        except TimeoutError:
            raise ProcessFailed(f"{self.name} was not ready in {timeout:g} s:\n{self.tail()}") from None
        if not self.running:
            raise ProcessFailed(f"{self.name} exited:\n{self.tail()}")

    def tail(self, lines: int = 20) -> str:
        """The end of the log."""
        return "\n".join(self.log.read_text(errors="replace").splitlines()[-lines:])

    def send_signal(self, number: signal.Signals) -> None:
        """Signal the process, for example with SIGSTOP to make it hang."""
        if self._child is not None:
            self._child.send_signal(number)

    def stop(self, grace: float = 10) -> int | None:
        """Ask it to stop, kill it after `grace` seconds, and return its exit status."""
        if self._child is not None:
            self._child.terminate()
            self._child.send_signal(signal.SIGCONT)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(grace)
        return self.kill()

    def kill(self) -> int | None:
        """End it and its children at once, as a crash would, and return its exit status."""
        self._end_group()
        if self._child is None:
            return None
        self._child.kill()
        return self._child.wait()

    def _end_group(self) -> None:
        if self._watchdog is not None:
            self._watchdog.communicate()
            self._watchdog = None


def answers_ok(url: str) -> bool:
    """Whether a GET is answered with 200."""
    try:
        return urllib3.request("GET", url, timeout=10, retries=False).status == 200
    except urllib3.exceptions.HTTPError:
        return False


def free_port() -> int:
    """A free loopback port that no other caller, in any process, is given while this process lives."""
    with _ports_lock:
        for port in random.SystemRandom().sample(_PORTS, 500):
            if port not in _taken_ports and _reserve(port):
                _taken_ports.add(port)
                return port
    raise ProcessFailed(f"No free port between {_PORTS.start} and {_PORTS.stop}")


@functools.cache
def closed_port() -> int:
    """One reserved port on which nothing listens, so that a call to it is always refused."""
    return free_port()


def _reserve(port: int) -> bool:
    try:
        fcntl.lockf(_reservations(), fcntl.LOCK_EX | fcntl.LOCK_NB, 1, port)
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", port))
    except OSError:
        return False
    return True


@functools.cache
def _reservations() -> int:
    """A file whose byte N is locked by the process that was given port N."""
    path = Path(tempfile.gettempdir()) / f"unstuck-ports-{os.getuid()}.lock"
    return os.open(path, os.O_RDWR | os.O_CREAT | os.O_NOFOLLOW, 0o600)
