"""Beats the opponent's commonest sign of the last ten rounds. Written in freeCodeCamp's style."""
import random

BEATS = {"R": "P", "P": "S", "S": "R"}
seen = []


def player(prev_play):
    if not prev_play:
        return random.choice("RPS")
    seen.append(prev_play)
    return BEATS[max("RPS", key=seen[-10:].count)]
