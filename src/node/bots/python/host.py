"""Runs a Python bot over the line protocol: host.py STYLE FILE [FUNCTION]."""
import os
import random
import runpy
import sys
import traceback

import styles


def adapt(style, path, function=None):
    # The protocol moves to private descriptors. Whatever the bot prints goes to its log, and it has nothing to read.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # The bot's folder comes last, as on Kaggle, so that a bot named random.py or xgboost.py doesn't import itself.
    sys.path[:] = sys.path[1:] + [os.path.dirname(path)]
    sys.argv = [path]
    styles.provide_kaggle_utils()

    for line in iter(requests.readline, b""):
        words = line.decode("utf-8").split()
        if words[0] == "start":
            seed_everything(int(words[2]))
            play = getattr(styles, style)(path, function, int(words[1]), words[3:])
            answer = play(None, None)
        else:
            answer = play(words[1], words[2])
        os.write(answers, (" ".join(answer.split())[:80] + "\n").encode("utf-8"))


def seed_everything(seed):
    """Seeds random now, and each slow library when something first imports it."""
    random.seed(seed)
    pending = {"numpy": lambda numpy: numpy.random.seed(seed), "torch": lambda torch: torch.manual_seed(seed)}
    builtins = sys.modules["builtins" if sys.version_info[0] > 2 else "__builtin__"]
    plain_import = builtins.__import__

    def seeding_import(name, *arguments, **options):
        library = name.partition(".")[0]
        apply_seed = pending.pop(library, None)
        module = plain_import(name, *arguments, **options)
        if apply_seed and library in sys.modules:
            apply_seed(sys.modules[library])
        elif apply_seed:
            pending[library] = apply_seed
        return module

    builtins.__import__ = seeding_import


def run_program(path):
    """A file that speaks the protocol itself reads the start line, so the seed comes by the environment."""
    seed_everything(int(os.environ["PYTHONHASHSEED"]))
    sys.argv, sys.path[0] = [path], os.path.dirname(path)
    runpy.run_path(path, run_name="__main__")


def show_only_the_bots_frames(kind, error, trace):
    while trace and trace.tb_frame.f_globals.get("__name__") in ("__main__", "styles"):
        trace = trace.tb_next
    traceback.print_exception(kind, error, trace)


if __name__ == "__main__":
    sys.excepthook = show_only_the_bots_frames
    del sys.modules["styles"]
    if sys.argv[1] == "protocol":
        run_program(sys.argv[2])
    else:
        adapt(*sys.argv[1:])
