"""What a whole process costs, as the user waits for it."""

import subprocess
import sys
from typing import NamedTuple

# A child's peak memory starts at that of the process that forked it, so a small one does the forking.
_WATCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(1000 * (time.perf_counter() - began), resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    milliseconds: float
    peak_memory: float


def cost_of(*arguments, lines=""):
    command = [sys.executable, "-c", _WATCHER, sys.executable, *map(str, arguments)]
    watched = subprocess.run(command, check=True, input=lines, capture_output=True, text=True)
    return Cost(*map(float, watched.stdout.split()))


def command_cost(save, *arguments, lines=""):
    return cost_of("-m", "tracker", "--save", save, *arguments, lines=lines)
