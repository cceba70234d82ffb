"""When Python's garbage collector runs. Left alone, it slows the launch and stalls the odd key."""

import gc


def collect_rarely() -> None:
    """For starting up and for commands: most of what they allocate stays."""
    gc.set_threshold(50_000)


def settle_memory() -> None:
    """For play: set aside all that is alive now, so that collections can be frequent and short."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(700, 1, 1_000)
