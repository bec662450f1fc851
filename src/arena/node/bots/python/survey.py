"""Describes a bot's file as one line of JSON, and runs none of it: survey.py REQUEST. python-file.ts has both shapes."""
import ast
import json
import os
import sys

if sys.version_info[0] > 2:
    from importlib.util import find_spec
else:
    from pkgutil import find_loader as find_spec

import kaggle_package
import scaffolding
from source import is_agent, is_definition, is_import, names_assigned, names_read, parameters_of, parse, walk


def top_level_functions(tree):
    """By name, with the lambdas that are given one."""
    functions = {node.name: node for node in tree.body if isinstance(node, ast.FunctionDef)}
    for node in tree.body:
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda):
            functions.update((name, node.value) for name in names_assigned(node.targets))
    return functions


def takes_one_argument(function):
    count = len(function.args.args)
    return count >= 1 and count - len(function.args.defaults) <= 1 and not is_agent(function)


def is_player(function):
    return takes_one_argument(function) and parameters_of(function)[0].startswith("prev")


def is_main_guard(node):
    return isinstance(node, ast.If) and "__name__" in names_read(ast.walk(node.test))


def sets_output(tree):
    at_top_level = walk(tree, lambda node: is_definition(node) or is_main_guard(node))
    declared = [name for node in ast.walk(tree) if isinstance(node, ast.Global) for name in node.names]
    return "output" in names_assigned(at_top_level) or "output" in declared


def reads_standard_input(tree):
    nodes = list(ast.walk(tree))
    called = names_read(node.func for node in nodes if isinstance(node, ast.Call))
    return "input" in called or any(getattr(node, "attr", None) == "stdin" for node in nodes)


def style_of(tree, function):
    """The first rule that fits decides. "Python bots" in docs/arena/bots.md states them."""
    functions = top_level_functions(tree)
    if function:
        return "fcc" if function in functions and takes_one_argument(functions[function]) else "kaggle"
    if "player" in functions and takes_one_argument(functions["player"]):
        return "fcc"
    text = ast.dump(tree)
    if "'lastOpponentAction'" in text or "agent" in functions and len(functions["agent"].args.args) == 2:
        return "kaggle"
    if sets_output(tree) and not reads_standard_input(tree):
        return "rpscontest"
    if any(map(is_agent, ast.walk(tree))) or "'kaggle_environments.envs.rps.agents'" in text:
        return "kaggle"
    return "protocol"


def is_installed(name):
    return name in sys.modules or bool(find_spec(name))


def module_files(folder, name):
    """The files in the folder that importing a dotted name would run."""
    parts = name.split(".")
    places = [os.path.join(folder, *parts[: count + 1]) for count in range(len(parts))]
    return [file for place in places for file in (place + ".py", os.path.join(place, "__init__.py")) if os.path.isfile(file)]


def imports_in(file):
    """Each import's dotted name, with the number of its leading dots."""
    try:
        statements = filter(is_import, ast.walk(parse(file)))
    except Exception:
        return []  # The trial will give the error, if the file is ever run.
    return [(scaffolding.full_name(node, alias), getattr(node, "level", 0)) for node in statements for alias in node.names]


def follow_imports(path, folders, libraries_first):
    """Gives the file with the helpers that it imports, and the names that are neither helpers nor installed."""
    files, missing = [path], set()
    for file in files:
        for name, dots in imports_in(file):
            package = name.partition(".")[0]
            if dots:
                found = module_files(os.path.normpath(os.path.join(file, *[".."] * dots)), name)
            elif package in sys.builtin_module_names or libraries_first and is_installed(package):
                continue
            else:
                # Python 2 also looks beside the importing file.
                searched = folders + [os.path.dirname(file)] * (sys.version_info[0] == 2)
                found = [helper for folder in searched for helper in module_files(folder, name)]
            if not found and not dots and not is_installed(package):
                missing.add(package)
            files += [helper for helper in found if helper not in files]
    return files, sorted(missing)


def survey(request):
    try:
        tree = parse(request["path"])
    except Exception as error:
        return {"line": getattr(error, "lineno", None) or 1, "message": getattr(error, "msg", None) or repr(error)}
    function = request.get("function")
    functions = top_level_functions(tree)
    files, missing = follow_imports(request["path"], request["folders"], request["librariesFirst"])
    style = request.get("style") or style_of(tree, function)
    return {
        "style": style,
        "names": sorted(names_assigned(walk(tree, is_definition)).union(functions)),
        "players": sorted(name for name in functions if is_player(functions[name])),
        "files": files,
        "missing": missing,
        "tryOuts": scaffolding.drop_try_outs(tree, function or "player" * (style == "fcc"), True) if request["isNotebook"] else 0,
    }


if __name__ == "__main__":
    # A long chain of "elif" makes a deep tree.
    sys.setrecursionlimit(20000)
    del sys.path[0]
    # They mustn't count as installed. Python 2 empties a module once nothing holds it.
    ours = [sys.modules.pop(name) for name in ("kaggle_package", "scaffolding", "source")]
    kaggle_package.provide()
    request = json.loads(sys.argv[1])
    sys.path += request["pythonPath"]
    print(json.dumps(survey(request)))
