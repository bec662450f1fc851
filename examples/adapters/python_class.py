"""Plays a student's Python class that has move() and learn(my_move, their_move), with signs such as "rock".

    rps arena class/ --adapter "python3 examples/adapters/python_class.py"
"""
import pathlib
import random
import runpy
import sys

# What the student prints goes to their log, and not to the arena.
arena, sys.stdout = sys.stdout, sys.stderr
_start, _rounds, seed, *_signs = input().split()
random.seed(seed)

entrant = pathlib.Path(sys.argv[1])
players = []
for file in sorted(entrant.rglob("*.py")) if entrant.is_dir() else [entrant]:
    sys.path.insert(0, str(file.parent))
    classes = [one for one in runpy.run_path(str(file), run_name="student").values() if isinstance(one, type)]
    players += [one for one in classes if one.__module__ == "student" and hasattr(one, "move") and hasattr(one, "learn")]
if not players:
    sys.exit("There is no class with move() and learn().")

# A class that others are derived from is only their base.
player = [one for one in players if not one.__subclasses__()][-1]()
print(player.move(), file=arena, flush=True)
for line in sys.stdin:
    _round, my_move, their_move = line.split()
    player.learn(my_move, their_move)
    print(player.move(), file=arena, flush=True)
