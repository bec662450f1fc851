"""Describes a bot file without running it, as one line of JSON: survey.py FILE. Runs under Python 2.7 and 3."""
import ast
import json
import os
import sys

import styles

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


def takes_observation(function):
    return any(name.lstrip("_") in ("obs", "observation") for name in parameters(function)[:2])


def style_of(function):
    if takes_observation(function) or required(function) == 2:
        return "kaggle"
    return "fcc" if parameters(function) and required(function) <= 1 else None


def stored(nodes):
    return {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}


def likely_styles(tree, functions):
    nodes = list(ast.walk(tree))
    attributes = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    signs = {
        "kaggle": "lastOpponentAction" in attributes
        or any(takes_observation(node) for node in nodes if isinstance(node, (ast.FunctionDef, ast.Lambda))),
        "fcc": any(function.name == "player" and style_of(function) == "fcc" for function in functions),
        "rpscontest": "output" in stored(unguarded(tree, DEFINITIONS)) or any("output" in node.names for node in nodes if isinstance(node, ast.Global)),
    }
    found = sorted(style for style in signs if signs[style])
    if "stdin" in attributes and found in ([], ["rpscontest"]):
        return ["protocol"]
    if not found and functions and required(functions[-1]) == 2:
        return ["kaggle"]
    return found


def python2_words(tree):
    nodes = list(ast.walk(tree))
    bound = stored(nodes) | {getattr(node, field, None) for node in nodes for field in ("name", "asname", "arg")}
    used = list(unguarded(tree, TRIES))
    names = {node.id for node in used if isinstance(node, ast.Name)} - bound
    methods = {node.attr for node in used if isinstance(node, ast.Attribute)} - bound
    return sorted(names & PYTHON2_NAMES | methods & PYTHON2_METHODS)


def failed_import(tree, path):
    """Runs the file's imports, and nothing else of it."""
    del sys.modules["styles"]
    sys.path[:] = sys.path[1:] + [os.path.dirname(path)]
    styles.provide_kaggle_utils()
    imports = [node for node in unguarded(tree, DEFINITIONS + TRIES) if isinstance(node, (ast.Import, ast.ImportFrom))]
    for statement in imports:
        tree.body = [statement]
        try:
            eval(compile(tree, path, "exec"), {"__name__": "rps_bot"})
        except Exception as error:
            return {"module": getattr(statement, "module", None) or statement.names[0].name, "detail": str(error)}
    return None


def survey(path):
    try:
        with open(path, "rb") as source:
            tree = ast.parse(source.read(), path)
    except SyntaxError as error:
        return {"syntaxError": "line %s: %s" % (error.lineno, error.msg)}
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    return {
        "styles": likely_styles(tree, functions),
        "functions": [{"name": f.name, "style": style_of(f), "first": (parameters(f) or [""])[0]} for f in functions],
        "names": sorted(stored(unguarded(tree, DEFINITIONS + TRIES))),
        "python2Words": python2_words(tree) if sys.version_info[0] > 2 else [],
        "failedImport": failed_import(tree, path),
    }


if __name__ == "__main__":
    report = os.dup(1)
    os.dup2(2, 1)
    os.write(report, json.dumps(survey(sys.argv[1])).encode("ascii"))
