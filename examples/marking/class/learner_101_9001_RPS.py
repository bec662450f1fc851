"""Remembers what the opponent did after each situation, and beats its commonest reply."""
from collections import defaultdict

BEATS = {"R": "P", "P": "S", "S": "R"}
replies = defaultdict(lambda: {"R": 0, "P": 0, "S": 0})
mine, theirs, situations = [""], [""], [None]


def player(prev_play):
    if prev_play:
        replies[situations[-1]][prev_play] += 1
        theirs.append(prev_play)
    situations.append((mine[-1], *theirs[-2:]))
    counts = replies[situations[-1]]
    mine.append(BEATS[max(counts, key=counts.get)])
    return mine[-1]
