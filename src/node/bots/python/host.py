"""Plays Python bots, a match at a time, over the exchange that hosted-bot.ts describes.

host.py LIBRARY...      imports the libraries once, then forks a fresh process for each match where it can
host.py --run LOAD      runs a file that speaks the line protocol itself
"""
import gc
import json
import os
import random
import sys
import threading
import traceback

import kaggle_package
import source
import styles

HERE = os.path.dirname(os.path.abspath(__file__))
COMMON_LIBRARIES = ["collections", "dataclasses", "statistics", "tempfile", "typing"]
# The exit status of a fork that played its match to the end.
FINISHED = 99
PR_SET_CHILD_SUBREAPER = 36


def seed_numpy(numpy, seed):
    numpy.random.seed(seed)
    create, seeds = getattr(numpy.random, "default_rng", None), random.Random("numpy %d" % seed)
    if create:
        numpy.random.default_rng = lambda seed=None: create(seeds.getrandbits(64) if seed is None else seed)


SEEDERS = {"numpy": seed_numpy, "torch": lambda torch, seed: torch.manual_seed(seed)}


def seed_everything(seed):
    """Seeds random and the slow libraries that are loaded now, and each other one when something first imports it."""
    random.seed(seed)
    pending = dict(SEEDERS)
    builtins = sys.modules["builtins" if sys.version_info[0] > 2 else "__builtin__"]
    plain_import = builtins.__import__

    def seeding_import(name, *arguments, **options):
        library = name.partition(".")[0]
        apply_seed = pending.pop(library, None)
        try:
            return plain_import(name, *arguments, **options)
        finally:
            if apply_seed and library in sys.modules:
                apply_seed(sys.modules[library], seed)
            elif apply_seed:
                pending[library] = apply_seed

    for library in set(SEEDERS) & set(sys.modules):
        pending.pop(library)(sys.modules[library], seed)
    builtins.__import__ = seeding_import


def prepare(load, seed):
    """Gives the bot's file the surroundings that it would have if Python ran it. Gives its path."""
    path = os.path.abspath(load["file"])
    sys.argv = [path]
    seed_everything(seed)
    source.import_from(os.path.dirname(path), load["helpers"])
    return path


def play_match(match, requests, say):
    os.chdir(match["folder"])
    os.environ["TMPDIR"] = match["folder"]
    sys.modules["tempfile"].tempdir = None
    load = match["load"]
    path = prepare(load, match["seed"])
    say("!ready")
    tree = source.parse(path)
    source.drop_imports(tree, load["unusedImports"])
    play = getattr(styles, load["style"])(styles.Bot(path, tree, load.get("function"), say), match)
    say(play(None, None, match["limits"]["bank"]))
    for line in iter(requests.readline, b""):
        words = line.decode("utf-8").split()
        if words[0] == "end":
            break
        say(play(words[1], words[2], float(words[3])))


def exit_status_of(action):
    """Runs it as Python runs a program, but shows only the bot's own frames if it fails."""
    try:
        action()
        return FINISHED
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            return leaving.code
        sys.stderr.write("%s\n" % (leaving.code or ""))
        return int(leaving.code is not None)
    except BaseException as error:
        frames = [frame for frame in traceback.extract_tb(sys.exc_info()[2]) if os.path.dirname(frame[0]) != HERE and frame[0][:1] != "<"]
        heading = ["Traceback (most recent call last):\n"] if frames else []
        sys.stderr.writelines(heading + traceback.format_list(frames) + traceback.format_exception_only(type(error), error))
        return 1


def preload(libraries):
    random.seed(0)
    for name in COMMON_LIBRARIES + libraries:
        try:
            __import__(name)
        except Exception:
            pass  # A bot that needs it will meet the error itself.
    if "numpy" in sys.modules:
        # It loads this part only when first asked.
        getattr(sys.modules["numpy"], "random", None)
    # Or each fork would copy every page as soon as the collector looked at it.
    getattr(gc, "freeze", gc.collect)()


def can_fork():
    """Only Linux forks safely after any import, and lets us adopt a match's orphans so as to know of them."""
    if not sys.platform.startswith("linux") or threading.active_count() > 1:
        return False
    try:
        import ctypes
    except ImportError:
        return False
    return ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) == 0


def take_children_along():
    """Joins a Windows job that ends all its processes when this one, which holds its only handle, is gone."""
    import ctypes

    kernel, extended_limits, kill_on_close = ctypes.windll.kernel32, 9, 0x2000
    kernel.CreateJobObjectW.restype = ctypes.c_void_p
    job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
    # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags follow two 64-bit times.
    limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))(0, 0, 0, 0, kill_on_close)
    kernel.SetInformationJobObject(job, extended_limits, limits, ctypes.sizeof(limits))
    kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))


def has_children():
    try:
        return bool(os.waitpid(-1, os.WNOHANG))
    except OSError:
        return False


def host(libraries):
    # The exchange moves to private descriptors. Whatever a bot prints goes to its log, and it has nothing to read.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    preload(libraries)
    forks = can_fork()

    def say(line):
        os.write(answers, (line + "\n").encode("utf-8", "replace"))

    for line in iter(requests.readline, b""):
        match = json.loads(line.decode("utf-8"))
        fork = forks and os.fork()
        if not fork:
            os._exit(exit_status_of(lambda: play_match(match, requests, say)))
        status = os.waitpid(fork, 0)[1]
        # The referee knows only this process, so it ends as the fork did. That also clears up the fork's children.
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
        if os.WEXITSTATUS(status) != FINISHED or has_children():
            os._exit(os.WEXITSTATUS(status))
        say("!done")


def run_program(load):
    """It reads the start line itself, so the seed comes by the environment."""
    path = prepare(load, int(os.environ["PYTHONHASHSEED"]))
    sys.exit(exit_status_of(lambda: styles.Bot(path, source.parse(path)).run("__main__")) % FINISHED)


if __name__ == "__main__":
    source.forget_this_folder()
    kaggle_package.provide()
    if sys.platform == "win32":
        take_children_along()
    if sys.argv[1:2] == ["--run"]:
        run_program(json.loads(sys.argv[2]))
    else:
        host(sys.argv[1:])
