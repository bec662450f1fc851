"""A bot's file, made ready to run as Python would run it."""
import ast
import json
import os
import random
import sys
import traceback
import types

import scaffolding
from source import is_definition, is_import, name_bound_by, names_read, parse, walk

BUILTINS = sys.modules["builtins" if sys.version_info[0] > 2 else "__builtin__"]
# A file that asks again this often, though input has ended, will never stop.
MOST_QUESTIONS = 20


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
    plain_import = BUILTINS.__import__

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

    for library in SEEDERS:
        if library in sys.modules:
            pending.pop(library)(sys.modules[library], seed)
    BUILTINS.__import__ = seeding_import


def can_import(statement, alias):
    module = getattr(statement, "module", None)
    try:
        __import__(module or alias.name, fromlist=[alias.name] if module else [])
        return True
    except Exception:
        return False


class Bot(object):
    """`load` is as python-file.ts describes it. `say` sends a line to the referee."""

    def __init__(self, load, say):
        self.load, self.say = load, say
        self.folder = os.getcwd()
        self.root = os.path.normpath(os.path.join(self.folder, load["root"]))
        self.path = os.path.join(self.folder, load["file"])
        self.function = load.get("function") or ("player" if load["style"] == "fcc" else None)
        self.own_modules = {name[:-3] for name in os.listdir(".") if name.endswith(".py") and name != load["file"]}
        self.own_modules.update(name for name in os.listdir(".") if os.path.isfile(os.path.join(name, "__init__.py")))
        self.notes, self.closing_note, self.unused_imports = set(), None, []
        self.tree, _left_out = parse(self.path, load["isNotebook"], load["style"] == "kaggle")
        self.stand_ins, _lines, _try_outs = scaffolding.take_out(self.tree, self.function, load["isNotebook"])

    def import_libraries(self, tree, seen):
        """Loads libraries once, for all matches. It stops at any use of sys or os, which might change where Python looks."""
        for statement in tree.body:
            if names_read(walk(statement, is_definition)) & {"sys", "os"}:
                return
            for alias in statement.names if is_import(statement) else []:
                name = scaffolding.full_name(statement, alias).partition(".")[0]
                if name not in self.own_modules:
                    can_import(statement, alias)
                elif name not in seen and os.path.isfile(name + ".py"):
                    seen.add(name)
                    try:
                        self.import_libraries(parse(name + ".py")[0], seen)
                    except (SyntaxError, ValueError):
                        pass  # Python reports it if the bot imports that helper.

    def drop_unused_imports(self):
        """Kaggle's and Colab's templates import packages that the bot never uses, and that may not be installed here."""
        used = names_read(ast.walk(self.tree)) | {"*"}

        def is_dropped(statement, alias):
            name = scaffolding.full_name(statement, alias)
            is_own = os.path.exists(name.partition(".")[0]) or name.partition(".")[0] in self.own_modules
            if is_own or name_bound_by(alias) in used or can_import(statement, alias):
                return False
            self.unused_imports.append(getattr(statement, "module", None) or name)
            return True

        scaffolding.drop_imports(self.tree, is_dropped)

    def put_folder_first(self, startup_modules):
        """Its helpers come before any library that Python hadn't loaded by itself. The root of its project comes last."""
        for name in set(sys.modules) - startup_modules:
            if name.partition(".")[0] in self.own_modules:
                del sys.modules[name]
        sys.path[:] = [self.folder] + sys.path + [self.root]
        sys.argv = [self.path]

    def run(self, name):
        """Runs the file as a module, and gives its globals."""
        module = sys.modules[name] = types.ModuleType(name)
        vars(module).update(self.stand_ins, __file__=self.path)
        eval(self.code, vars(module))
        return vars(module)

    def define(self):
        """Runs the file for its definitions, and gives its globals. It must neither exit nor wait for input."""
        plain_input, questions = BUILTINS.input, []

        def counting_input(*prompt):
            questions.append(prompt)
            if len(questions) > MOST_QUESTIONS:
                self.stop(traceback.extract_stack(), "asks")
            return plain_input(*prompt)

        BUILTINS.input = counting_input
        try:
            return self.run("rps_bot")
        except (SystemExit, EOFError) as error:
            if isinstance(error, EOFError) and not questions:
                raise
            self.stop(traceback.extract_tb(sys.exc_info()[2]), "asks" if isinstance(error, EOFError) else "exits")
        finally:
            BUILTINS.input = plain_input

    def own_frames(self, frames):
        """As lines for the log."""
        return traceback.format_list([frame for frame in frames if frame[0].startswith(self.root + os.sep)])

    def stop(self, frames, advice=None):
        """Logs where the bot had got to, and exits in a way that it can't catch."""
        sys.__stderr__.writelines(["\n"] + self.own_frames(frames))
        if advice:
            self.say("!fail " + advice)
        os._exit(1)

    def note(self, *note):
        if note not in self.notes:
            self.notes.add(note)
            self.say("!note " + json.dumps([detail[:80] for detail in note]))

    def wrong(self, answer):
        return "!wrong " + " ".join((answer if isinstance(answer, str) else repr(answer)).split())[:80]
