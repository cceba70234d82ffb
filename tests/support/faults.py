"""Faults that the operating system really causes, even for root."""

import ctypes
import os
import signal
import sys
import time
import traceback
from contextlib import contextmanager

import pytest

needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="there is no fork here")


@contextmanager
def full_disk(_path, room=1024):
    """The kernel refuses to write any file beyond `room` bytes."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(path):
    mode = path.stat().st_mode
    path.chmod(mode & ~0o222)
    try:
        with _bound_by_permissions():
            if os.access(path, os.W_OK, effective_ids=os.access in os.supports_effective_ids):
                pytest.skip("this user can write whatever the permissions say")
            yield
    finally:
        path.chmod(mode)


def read_only_folder(path):
    return read_only(path.parent)


@contextmanager
def _bound_by_permissions():
    """On Linux, root can lay aside its power to ignore permissions, and take it up again."""
    if sys.platform != "linux":
        yield
        return
    version_3, dac_override = 0x20080522, 1 << 1
    libc, header, held = ctypes.CDLL(None), (ctypes.c_uint32 * 2)(version_3, 0), (ctypes.c_uint32 * 6)()
    libc.capget(header, held)
    libc.capset(header, (ctypes.c_uint32 * 6)(held[0] & ~dac_override, *held[1:]))
    try:
        yield
    finally:
        libc.capset(header, held)


class Child:
    """Runs `work(acknowledge)` in a fork of this process, which has imported everything already."""

    def __init__(self, work):
        self._pipe, writing = os.pipe()
        self._pid = os.fork()
        if self._pid == 0:
            try:
                os.write(writing, b"!")
                work(lambda: os.write(writing, b"."))
            except BaseException:
                traceback.print_exc()
                os._exit(1)
            os._exit(0)
        os.close(writing)
        os.read(self._pipe, 1)

    def kill_after(self, seconds):
        time.sleep(seconds)
        os.kill(self._pid, signal.SIGKILL)
        return self.wait()

    def wait(self):
        """Whether it was killed before it was done, and how many inputs it acknowledged."""
        with os.fdopen(self._pipe, "rb") as pipe:
            acknowledged = len(pipe.read())
        code = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        assert code in (0, -signal.SIGKILL)
        return code != 0, acknowledged
