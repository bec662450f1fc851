"""Plays a student's Python class that has move() and learn(my_move, their_move), with signs such as "rock".

    rps arena class/ --adapter "python3 examples/adapters/python_class.py"

To say which class plays, add its name. If students call it different things, list them all, and the first that a student has plays:

    rps arena class/ --adapter "python3 examples/adapters/python_class.py ReflectPlayer Reflect"
"""
import importlib
import io
import pathlib
import random
import signal
import sys
import traceback

# What the student prints goes to their log, and they can't read the arena's lines.
from_arena, sys.stdin = sys.stdin, io.StringIO()
to_arena, sys.stdout = sys.stdout, sys.stderr
_start, _rounds, seed, *signs = from_arena.readline().split()
random.seed(seed)
if hasattr(signal, "SIGURG"):
    # The arena sends this when time runs out, and reports the line that is printed.
    signal.signal(signal.SIGURG, lambda _signal, frame: traceback.print_stack(frame))

wanted = sys.argv[1:-1]
entrant = pathlib.Path(sys.argv[-1])
files = sorted(entrant.rglob("*.py")) if entrant.is_dir() else [entrant]
classes = []
for file in files:
    if entrant.is_dir() and file.name.startswith(("test", "_", ".")):
        continue
    sys.path.insert(0, str(file.parent))
    module = importlib.import_module(file.stem)
    classes += [one for one in vars(module).values() if isinstance(one, type) and one.__module__ == file.stem]

# A class with a wanted name plays. If no name was given, the one called Bot does, or else the only one that isn't a base.
players = [one for one in classes if hasattr(one, "move") and hasattr(one, "learn")]
named = [one for name in wanted or ["Bot"] for one in players if one.__name__ == name]
if not players:
    sys.exit("No .py file has a class with move() and learn().")
if wanted and not named:
    sys.exit("No class with move() and learn() is called %s." % " or ".join(wanted))
if named:
    players = [one for one in named if one.__name__ == named[0].__name__]
else:
    players = [one for one in players if not one.__subclasses__()]
if len(players) > 1:
    names = ", ".join(one.__name__ for one in players)
    sys.exit("Several classes could play: %s. Call yours, and only yours, %s." % (names, (wanted or ["Bot"])[0]))
player = players[0]()


def answer():
    move = player.move()
    if move not in signs:
        sys.exit("move() returned %r. It must return one of %s." % (move, signs))
    print(move, file=to_arena, flush=True)


answer()
for line in from_arena:
    _round, my_move, their_move = line.split()
    player.learn(my_move, their_move)
    answer()
