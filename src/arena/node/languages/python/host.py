"""Plays one Python bot: host.py LOAD. A "protocol" bot is just run. Any other is played as hosted-bot.ts describes."""
import sys

STARTUP_MODULES = set(sys.modules)

import os

# A child of multiprocessing that isn't a plain fork runs this file again under that name, with the bot's path.
IS_CHILD = __name__ == "__mp_main__"
if IS_CHILD:
    sys.path.insert(0, os.path.dirname(__file__))

import gc
import json
import random
import signal
import traceback

import kaggle
import kaggle_package
import letter_styles
from bot import Bot, seed_everything

STYLES = {"kaggle": kaggle.start, "fcc": letter_styles.start_fcc, "rpscontest": letter_styles.start_rpscontest}
# The exit status of a fork that played its match to the end.
FINISHED = 99
# In bytes. Each request is sent whole, once the last was answered. Python allocates under 512 bytes more quickly.
LONGEST_REQUEST = 450
# Python 2 empties a module once nothing holds it.
OUR_MODULES = []


def forget_our_modules():
    """Leaves their names free for the bot's."""
    del sys.path[0]
    OUR_MODULES.append(sys.modules["__main__"])
    OUR_MODULES.extend(sys.modules.pop(name) for name in "bot kaggle kaggle_package letter_styles scaffolding source".split())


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


def prepare(load, say):
    """Does all that needn't be done again for each match."""
    usual_depth = sys.getrecursionlimit()
    # A long chain of "elif" makes a deep tree.
    sys.setrecursionlimit(20000)
    random.seed(0)
    bot = Bot(load, say)
    bot.import_libraries(bot.tree, set())
    if load["style"] == "kaggle" or load["isNotebook"]:
        bot.drop_unused_imports()
    if load["style"] == "rpscontest" and sys.version_info[0] > 2:
        letter_styles.imitate_python2(bot)
    bot.code = compile(bot.tree, bot.path, "exec")
    sys.setrecursionlimit(usual_depth)
    # NumPy loads this part only when first asked.
    getattr(sys.modules.get("numpy"), "random", None)
    bot.put_folder_first(STARTUP_MODULES)
    return bot


def exit_status_of(bot, seed, action):
    """Runs the action as Python runs a program, but shows only the bot's own frames if it fails."""
    if hasattr(signal, "SIGURG"):
        # The referee sends this to a bot that is out of time.
        signal.signal(signal.SIGURG, lambda _signal, frame: bot.stop(traceback.extract_stack(frame)))
    try:
        seed_everything(seed)
        action()
        return FINISHED
    except SystemExit as leaving:
        if isinstance(leaving.code, int):
            return leaving.code
        sys.stderr.write("%s\n" % (leaving.code or ""))
        return int(leaving.code is not None)
    except BaseException as error:
        frames = bot.own_frames(traceback.extract_tb(sys.exc_info()[2]))
        heading = ["Traceback (most recent call last):\n"] if frames else []
        sys.stderr.writelines(heading + frames + traceback.format_exception_only(type(error), error))
        return 1


class Cache(dict):
    """Works out each key's value once. A match has only a few different lines, and looking one up costs less."""

    def __init__(self, make):
        dict.__init__(self)
        self.make = make

    def __missing__(self, key):
        self[key] = self.make(key)
        return self[key]


def words_of(request):
    return tuple(request.decode("utf-8").split())


def encoded(line):
    return (line + "\n").encode("utf-8", "replace")


def play_match(bot, rounds, requests, answers):
    for name in bot.unused_imports:
        bot.note("unusedImport", name)
    play = STYLES[bot.load["style"]](bot, rounds)
    read, write = os.read, os.write
    arguments_in, bytes_of = Cache(lambda request: words_of(request)[1:]), Cache(encoded)
    arguments = (None, None, bot.load["limits"]["bank"])
    while arguments:
        write(answers, bytes_of[play(*arguments)])
        arguments = arguments_in[read(requests, LONGEST_REQUEST)]
    if bot.closing_note:
        bot.note(*bot.closing_note)


def can_fork():
    """Only Linux forks safely after any import, and only while there is one thread."""
    threading = sys.modules.get("threading")
    return sys.platform.startswith("linux") and (not hasattr(threading, "active_count") or threading.active_count() == 1)


def host(load):
    # The exchange moves to private descriptors. Whatever a bot prints goes to its log, and it has nothing to read.
    requests, answers = os.dup(0), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    def hear():
        return words_of(os.read(requests, LONGEST_REQUEST))

    def say(line):
        os.write(answers, encoded(line))

    os.environ["RPS_HOSTED"] = json.dumps([os.getcwd(), load])
    bot = prepare(load, say)
    forks = can_fork()
    # Unless these objects are frozen, each fork copies their pages as soon as its collector looks at them.
    getattr(gc, "freeze", gc.collect)()
    say("!ready")
    for _start, rounds, seed in iter(hear, ()):
        fork = forks and os.fork()
        if not fork:
            os._exit(exit_status_of(bot, int(seed), lambda: play_match(bot, int(rounds), requests, answers)))
        status = os.waitpid(fork, 0)[1]
        # The referee knows only this process, so it ends as the fork did.
        if os.WIFSIGNALED(status):
            os.kill(os.getpid(), os.WTERMSIG(status))
        if os.WEXITSTATUS(status) != FINISHED:
            os._exit(os.WEXITSTATUS(status))
        say("!done")


def run_program(load):
    """It reads the start line itself, so the seed comes by the environment."""
    bot = prepare(load, None)
    sys.exit(exit_status_of(bot, int(os.environ["PYTHONHASHSEED"]), lambda: bot.run("__main__")) % FINISHED)


def load_in_child():
    """Defines the bot's functions again, so that multiprocessing finds those that it is asked to call."""
    folder, load = json.loads(os.environ["RPS_HOSTED"])
    current = os.getcwd()
    os.chdir(folder)
    prepare(load, None).run("rps_bot")
    os.chdir(current)


forget_our_modules()
kaggle_package.provide()
if IS_CHILD:
    load_in_child()
else:
    if sys.platform == "win32":
        take_children_along()
    load = json.loads(sys.argv[1])
    (run_program if load["style"] == "protocol" else host)(load)
