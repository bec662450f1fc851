"""Runs a Kaggle, freeCodeCamp or rpscontest file over the line protocol: host.py STYLE FILE [FUNCTION]."""
import os
import random
import sys
import traceback

import styles


def main(style, path, function=None):
    # The protocol moves to private descriptors. Whatever the bot prints goes to its log, and it has nothing to read.
    requests, answers = os.fdopen(os.dup(0), "r"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # The bot's folder comes last, as on Kaggle, so that a bot named random.py or xgboost.py doesn't import itself.
    del sys.modules["styles"]
    sys.path[:] = sys.path[1:] + [os.path.dirname(path)]
    sys.argv = [path]
    styles.provide_kaggle_utils()

    for line in iter(requests.readline, ""):
        words = line.split()
        if words[0] == "start":
            seed_everything(int(words[2]), path)
            play = getattr(styles, style)(path, function, int(words[1]), words[3:])
            answer = play(None, None)
        else:
            answer = play(words[1], words[2])
        os.write(answers, (" ".join(answer.split())[:80] + "\n").encode("utf-8"))


def seed_everything(seed, path):
    random.seed(seed)
    with open(path, "rb") as source:
        text = source.read()
    # These are slow to import, so only a bot that mentions them pays for it.
    try:
        if any(name in text for name in (b"numpy", b"pandas", b"sklearn", b"scipy")):
            __import__("numpy").random.seed(seed)
        if b"import torch" in text:
            __import__("torch").manual_seed(seed)
    except ImportError:
        pass


def show_only_the_bots_frames(kind, error, trace):
    while trace and trace.tb_frame.f_globals.get("__name__") in ("__main__", "styles"):
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


if __name__ == "__main__":
    sys.excepthook = show_only_the_bots_frames
    main(*sys.argv[1:])
