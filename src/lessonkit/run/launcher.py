"""A process that imports the heavy libraries once, then starts and watches a process per job.

It reads a job's folder per line, and answers with the folder and an exit status. When its input closes,
as it does however the build ends, it kills what is running and leaves.
"""

import gc
import importlib
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import threading
import time
import warnings
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from lessonkit.run import environment
from lessonkit.run.child.execute import execute
from lessonkit.run.forking import needs_fresh_process
from lessonkit.run.job import Ending, Job

POLL_SECONDS = 0.004
IMPORT_SECONDS = 600  # the most that importing libraries may add to a timeout


class Process:
    """A job's process, which leads a group that holds whatever it starts."""

    def __init__(self, job: Job, fork: bool, private_files: tuple[int, ...]) -> None:
        self.job = job
        self._polled = time.monotonic()
        self._deadline = self._polled + job.program.settings.timeout
        self._last_deadline = self._deadline + IMPORT_SECONDS
        self._fresh: subprocess.Popen[bytes] | None = None
        if sys.platform != "win32" and fork:
            with warnings.catch_warnings(action="ignore"):  # our one other thread holds no lock
                self._pid = os.fork()
            if self._pid == 0:
                try:
                    os.setsid()
                    for descriptor in private_files:
                        os.close(descriptor)
                    execute(job, forked=True)
                finally:
                    os._exit(1)
        else:
            command = environment.python_command("child.execute", str(job.folder))
            self._fresh = subprocess.Popen(command, start_new_session=True)
            self._pid = self._fresh.pid

    def status(self) -> int | None:
        """None while it may go on. Otherwise it has ended, with all that it started."""
        status = self._wait(block=False)
        ended = status is not None
        if not ended and self.job.printed_too_much():
            status = Ending.PRINTED_TOO_MUCH
        elif not ended and self._is_overdue():
            status = Ending.TIMED_OUT
        elif not ended and self.job.cancellation.exists():
            status = Ending.CANCELLED
        if status is not None:
            self.kill(ended)
        return status

    def _is_overdue(self) -> bool:
        before, self._polled = self._polled, time.monotonic()
        if self.job.importing.exists():
            self._deadline += self._polled - before
        return self._polled > min(self._deadline, self._last_deadline)

    def kill(self, ended: bool = False) -> None:
        if sys.platform == "win32":
            if not ended:
                subprocess.run(["taskkill", "/T", "/F", "/PID", str(self._pid)], capture_output=True)
        else:
            if not ended:  # it may be too young to have its group
                os.kill(self._pid, signal.SIGKILL)
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._pid, signal.SIGKILL)
        if not ended:
            self._wait(block=True)

    def _wait(self, block: bool) -> int | None:
        if self._fresh:
            return self._fresh.wait() if block else self._fresh.poll()
        assert sys.platform != "win32"
        pid, status = os.waitpid(self._pid, 0 if block else os.WNOHANG)
        return os.waitstatus_to_exitcode(status) if pid else None


class Launcher:
    def __init__(self, scratch: str) -> None:
        self._scratch = scratch
        # Programs get an empty input, and nothing that a library prints can pass for an answer.
        self._requests: BinaryIO = os.fdopen(os.dup(0), "rb", buffering=0)
        self._answers = os.dup(1)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self._inbox: queue.Queue[Job | None] = queue.Queue()
        self._serving = False
        self._running: list[Process] = []
        threading.Thread(target=self._listen, daemon=True).start()

    def serve(self, fork: bool) -> None:
        waiting: deque[Job] = deque()
        self._serving = True
        while True:
            with suppress(queue.Empty):
                job = self._inbox.get(timeout=POLL_SECONDS if self._running else None)
                if job is None:
                    return
                waiting.append(job)
            self._reap()
            while waiting and len(self._running) < environment.CORES:
                job = waiting.popleft()
                private_files = self._requests.fileno(), self._answers
                self._running.append(Process(job, fork and not needs_fresh_process(job.work), private_files))

    def leave(self) -> None:
        for process in self._running:
            with suppress(OSError):
                process.kill()
        shutil.rmtree(self._scratch, ignore_errors=True)
        os._exit(0)  # an orderly shutdown of TensorFlow takes a second

    def _listen(self) -> None:
        try:
            for line in self._requests:
                self._inbox.put(Job.load(json.loads(line)))
        finally:
            if not self._serving:  # do not finish an import that nobody waits for
                self.leave()
            self._inbox.put(None)

    def _reap(self) -> None:
        for process in list(self._running):
            if (status := process.status()) is not None:
                self._running.remove(process)
                os.write(self._answers, json.dumps([str(process.job.folder), status]).encode() + b"\n")


def _preload(modules: tuple[str, ...]) -> None:
    """Imports only: after one TensorFlow op here, Keras would hang in every child."""
    gc.disable()  # an import makes little garbage, and looking for it is slow
    for module in modules:
        with suppress(Exception):  # the program's own import will report it, at its line
            importlib.import_module(module)
    gc.freeze()
    gc.enable()


def _fork_off(preloaded: tuple[str, ...], scratch: str, requests: int, replies: int, shared: int) -> None:
    """Starts a second launcher, which has only the first `shared` of the libraries."""
    assert sys.platform != "win32"
    _preload(preloaded[:shared])
    if is_offshoot := os.fork() == 0:
        os.dup2(requests, 0)
        os.dup2(replies, 1)
    os.close(requests)
    os.close(replies)
    if is_offshoot:
        os.environ.update(environment.variables(Path(scratch)))
        main(scratch, "null", *preloaded[:shared])


def main(scratch: str, offshoot: str, *preloaded: str) -> None:
    """With nothing to preload, each job gets a fresh process instead of a fork."""
    if second := json.loads(offshoot):
        _fork_off(preloaded, *second)
    launcher = Launcher(scratch)
    try:
        _preload(preloaded)
        launcher.serve(fork=bool(preloaded))
    finally:
        launcher.leave()
