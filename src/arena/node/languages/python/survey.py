"""Describes a bot's file as one line of JSON, and runs none of it: survey.py REQUEST. python-file.ts has both shapes."""
import ast
import json
import sys

import scaffolding
from source import KAGGLE_FOLDER, is_agent, is_definition, names_assigned, names_read, parameters_of, parse, walk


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
    """The first rule that fits decides. "Python bots" in docs/reference/bots.md states them."""
    functions = top_level_functions(tree)
    if function:
        return "fcc" if function in functions and takes_one_argument(functions[function]) else "kaggle"
    if "player" in functions and takes_one_argument(functions["player"]):
        return "fcc"
    text = ast.dump(tree)
    if "'lastOpponentAction'" in text or "agent" in functions and len(functions["agent"].args.args) == 2:
        return "kaggle"
    is_program = reads_standard_input(tree)
    if sets_output(tree) and not is_program:
        return "rpscontest"
    has_agent = any(is_agent(node, trusts_parameter_names=not is_program) for node in ast.walk(tree))
    if has_agent or "'kaggle_environments.envs.rps.agents'" in text:
        return "kaggle"
    return "protocol"


def survey(request):
    is_notebook = request.get("isNotebook", False)
    try:
        tree, left_out = parse(request["path"], is_notebook)
    except Exception as error:
        return {"line": getattr(error, "lineno", None) or 1, "message": getattr(error, "msg", None) or repr(error)}
    function = request.get("function")
    functions = top_level_functions(tree)
    style = request.get("style") or style_of(tree, function)
    names = sorted(names_assigned(walk(tree, is_definition)).union(functions))
    _stand_ins, lines, try_outs = scaffolding.take_out(tree, function or ("player" if style == "fcc" else None), is_notebook)
    return {
        "style": style,
        "names": names,
        "players": sorted(name for name in functions if is_player(functions[name])),
        "scaffolding": sorted(set(left_out + lines)),
        "usesKaggleFolder": style == "kaggle" and KAGGLE_FOLDER.decode() in ast.dump(tree),
        "tryOuts": try_outs,
    }


if __name__ == "__main__":
    # A long chain of "elif" makes a deep tree.
    sys.setrecursionlimit(20000)
    print(json.dumps(survey(json.loads(sys.argv[1]))))
