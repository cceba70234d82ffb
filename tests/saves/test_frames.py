"""A program written against the first release's JSON lines still plays its game.

`frames-1.jsonl` holds each line that was sent to that release, and the frame that it answered with.
"""

import json
from pathlib import Path

from tests.support.commands import tracker

RECORDED = [json.loads(line) for line in Path(__file__).with_name("frames-1.jsonl").read_bytes().splitlines()]
START = "play", "dont-breathe", "--side", "Anna:12", "--side", "Boris:9", "--seed", "7", "--json"
# Wording may be improved, and a seal is salted afresh in every game.
FREE = {"text", "title", "label", "details", "log", "duds"}


def assert_keeps(new, old, path):
    """`new` may have more keys and more actions, but has all that `old` had."""
    if path[-1] == "actions":
        assert set(old) <= set(new), path
    elif path[-1] in FREE:
        assert type(new) is type(old), path
    elif isinstance(old, dict):
        for key in old.keys() - {"details"}:
            assert key in new, (*path, key)
            assert_keeps(new[key], old[key], (*path, key))
    elif isinstance(old, list):
        assert len(new) == len(old), path
        for index, (now, then) in enumerate(zip(new, old, strict=True)):
            assert_keeps(now, then, (*path, index))
    else:
        assert new == old, path


def test_the_same_lines_get_frames_with_everything_that_they_had():
    lines = "".join(json.dumps(step["sent"]) + "\n" for step in RECORDED[1:])
    frames = [json.loads(line) for line in tracker(*START, input=lines).stdout.splitlines()]
    assert frames[-1]["result"]
    for number, (frame, step) in enumerate(zip(frames, RECORDED, strict=True)):
        assert_keeps(frame, step["frame"], (number,))
