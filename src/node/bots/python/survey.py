"""Describes a bot file without running it, as one line of JSON: survey.py FILE."""
import ast
import json
import os
import sys

import kaggle_package
import source
from kaggle import looks_like_agent

DEFINITIONS = ("FunctionDef", "ClassDef")
TRIES = ("Try",)
PYTHON2_NAMES = {"xrange", "unicode", "basestring", "raw_input", "reduce", "long", "cmp"}
PYTHON2_METHODS = {"has_key", "iteritems", "iterkeys", "itervalues"}


def unguarded(node, skipped):
    """The nodes that no check of __name__ or the version guards, outside the kinds of node that `skipped` names."""
    yield node
    guarded = isinstance(node, ast.If) and any(word in ast.dump(node.test) for word in ("__name__", "version", "TYPE_CHECKING"))
    if not guarded and not type(node).__name__.startswith(skipped):
        for child in ast.iter_child_nodes(node):
            for descendant in unguarded(child, skipped):
                yield descendant


def parameters(function):
    return [getattr(argument, "arg", getattr(argument, "id", "")) for argument in function.args.args]


def required(function):
    return len(function.args.args) - len(function.args.defaults)


def is_agent(function):
    """By its names, or by its reading an observation's step."""
    first = (parameters(function) or [None])[0]
    fields = [node for node in ast.walk(function) if isinstance(node, (ast.Attribute, ast.Subscript))]
    reads_step = any(getattr(node.value, "id", "") == first and "'step'" in ast.dump(node) for node in fields)
    return looks_like_agent(getattr(function, "name", ""), parameters(function)) or reads_step and first != "self"


def style_of(function):
    if is_agent(function):
        return "kaggle"
    return "fcc" if parameters(function) and required(function) <= 1 else None


def stored(nodes):
    return {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}


def functions_of(tree):
    return [node for node in tree.body if isinstance(node, ast.FunctionDef)]


def likely_styles(tree):
    nodes = list(ast.walk(tree))
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    signs = {
        "kaggle": "'lastOpponentAction'" in ast.dump(tree)
        or any(is_agent(node) for node in nodes if isinstance(node, (ast.FunctionDef, ast.Lambda)))
        or "'kaggle_environments.envs.rps.agents'" in ast.dump(tree),
        "fcc": any(function.name == "player" and style_of(function) == "fcc" for function in functions_of(tree))
        or any(isinstance(getattr(node, "value", None), ast.Lambda) and "player" in stored(ast.walk(node)) for node in tree.body),
        "rpscontest": "output" in stored(unguarded(tree, DEFINITIONS)) or any("output" in node.names for node in nodes if isinstance(node, ast.Global)),
    }
    # A player's helper may well be called an agent, or take an observation.
    if signs["fcc"] or signs["rpscontest"]:
        signs["kaggle"] = "'lastOpponentAction'" in ast.dump(tree) or any(len(parameters(f)) == 2 and f.name == "agent" for f in functions_of(tree))
    found = sorted(style for style in signs if signs[style])
    if "stdin" in attributes and found in ([], ["rpscontest"]):
        return ["protocol"]
    return found


def bound_in(tree):
    nodes = list(ast.walk(tree))
    return stored(nodes) | {getattr(node, field, None) for node in nodes for field in ("name", "asname", "arg")}


def python2_words(tree):
    bound = bound_in(tree)
    used = list(unguarded(tree, TRIES))
    names = {node.id for node in used if isinstance(node, ast.Name)} - bound
    methods = {node.attr for node in used if isinstance(node, ast.Attribute)} - bound
    return sorted(names & PYTHON2_NAMES | methods & PYTHON2_METHODS)


def imported_names(statement):
    """Every dotted name that the statement may load, without leading dots."""
    module = getattr(statement, "module", None)
    return [module + "." + alias.name if module else alias.name for alias in statement.names]


def taken_by(tree, statement, alias):
    """The names that a file takes from the module that it imports."""
    if isinstance(statement, ast.ImportFrom):
        return {alias.name}
    name = source.binding(alias)
    return {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == name}


def is_library(name):
    try:
        return bool(__import__(name))
    except Exception:
        return False


def is_standard(module):
    place = getattr(module, "__file__", None)
    return not place or place.startswith(os.path.dirname(os.__file__)) and "-packages" not in place


def changes_path(tree):
    return any(getattr(node, "attr", "") == "path" and getattr(node.value, "id", "") == "sys" for node in ast.walk(tree))


class Imports(object):
    """What a bot and its helpers import. Libraries are tried; nothing in the bot's folder is run."""

    def __init__(self, path, tree):
        self.folder, self.main = os.path.dirname(path), tree
        self.files, self.helpers, self.libraries, self.failures = [path], set(), set(), []
        self.follow(tree, True)

    def files_of(self, name, wanted):
        """The files of the helper by that name, if the folder has one. `wanted` is what the importer takes from it."""
        place = os.path.join(self.folder, name)
        if name in sys.builtin_module_names:
            return []
        if os.path.isfile(place + ".py"):
            return [place + ".py"] if self.supplies(place + ".py", wanted) or not is_library(name) else []
        if not os.path.isfile(os.path.join(place, "__init__.py")) and (not os.path.isdir(place) or is_library(name)):
            return []
        return [os.path.join(inner, file) for inner, _, files in os.walk(place) for file in files if file.endswith(".py")]

    def supplies(self, path, wanted):
        """Whether a file stands in for the library of its name. A classmate's bot, sound or not, doesn't."""
        tree = parsed(path)
        if path == self.files[0] or not tree or likely_styles(tree):
            return False
        return "*" in wanted or bool(wanted & bound_in(tree))

    def follow(self, tree, is_needed):
        """A failure counts only in an import that is sure to run."""
        sure = set(unguarded(tree, DEFINITIONS + TRIES)) if is_needed and not changes_path(tree) else ()
        at_the_top = set(unguarded(tree, DEFINITIONS))
        for statement in filter(source.is_import, ast.walk(tree)):
            for alias, name in zip(statement.names, imported_names(statement)):
                top = name.partition(".")[0]
                files = self.files_of(top, taken_by(tree, statement, alias))
                if files:
                    self.add_helper(top, files, statement in sure)
                elif statement in at_the_top and not getattr(statement, "level", 0):
                    self.try_library(tree, statement, alias, statement in sure)

    def add_helper(self, name, files, is_needed):
        self.helpers.add(name)
        for file in files:
            if file not in self.files:
                self.files.append(file)
                self.follow(parsed(file) or ast.parse(""), is_needed and len(files) == 1)

    def try_library(self, tree, statement, alias, is_needed):
        module = getattr(statement, "module", None)
        line = "from %s import %s" % (module, alias.name) if module else "import " + alias.name
        try:
            eval(compile(line, "<import>", "exec"), {"__name__": "rps_bot"})
        except Exception as error:
            name = source.binding(alias)
            is_used = name == "*" or any(isinstance(node, ast.Name) and node.id == name for node in ast.walk(tree))
            if is_needed:
                unused = name if statement in self.main.body and not is_used else None
                self.failures.append({"module": module or alias.name, "detail": str(error), "unused": unused})
        else:
            names = [module, module + "." + alias.name] if module else [alias.name]
            self.libraries.update(name for name in names if not is_standard(sys.modules.get(name)))


def parsed(path):
    try:
        return source.parse(path)
    except (SyntaxError, ValueError, TypeError, IOError):
        return None


def survey(path):
    try:
        tree = source.parse(path)
    except SyntaxError as error:
        return {"line": error.lineno or 1, "message": error.msg}
    imports = Imports(path, tree)
    return {
        "version": "%d.%d" % sys.version_info[:2],
        "styles": likely_styles(tree),
        "functions": [{"name": f.name, "style": style_of(f), "first": (parameters(f) or [""])[0]} for f in functions_of(tree)],
        "names": sorted(stored(unguarded(tree, DEFINITIONS + TRIES))),
        "python2Words": python2_words(tree) if sys.version_info[0] > 2 else [],
        "files": imports.files,
        "helpers": sorted(imports.helpers),
        "libraries": sorted(imports.libraries),
        "failedImports": imports.failures,
    }


if __name__ == "__main__":
    report = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    source.forget_this_folder()
    kaggle_package.provide()
    report.write(json.dumps(survey(sys.argv[1])))
    report.close()
    # A library's threads mustn't keep us.
    os._exit(0)
