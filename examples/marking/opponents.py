"""The course's four opponents, in freeCodeCamp's style. Each is given its rival's last sign, or "" in the first round."""
import itertools
import random

BEATS = {"R": "P", "P": "S", "S": "R"}
turns = itertools.cycle("RRPSP")


def heavy(prev_play):
    """Plays rock half the time."""
    return random.choice("RRPS")


def pattern(prev_play):
    """Plays the same five signs again and again."""
    return next(turns)


def echo(prev_play):
    """Copies its rival."""
    return prev_play or "R"


def answer(prev_play):
    """Plays what beats its rival's last sign."""
    return BEATS[prev_play or "R"]
