"""Reads a bot's file, and says what its code defines and uses. Runs under Python 2.7 and 3, as every file here does."""
import ast
import re

DEFINITIONS = ("FunctionDef", "AsyncFunctionDef", "ClassDef")
# A whole line of a notebook's scaffolding: "%time", "%%writefile bot.py", "!ls" or "pip install numpy".
SCAFFOLDING = re.compile(b"(?:\xef\xbb\xbf)?([ \t]*)(%%?[a-zA-Z]|![^=]|(pip3?|conda) install )")
# What else a notebook's own cells may hold: "files = !ls", "ls data" and "len?".
CELL_COMMAND = re.compile(b"(\\w+ *= *)[!%]|(pip3?|conda|cd|ls) |[\\w.]+\\?+\\s*$")
# Where Kaggle unpacks a submission.
KAGGLE_FOLDER = b"/kaggle_simulations/agent"
# Each costs another parse.
MOST_SCAFFOLDING_LINES = 200


def replacement_for(line, is_notebook):
    """What stands in for a line that Python refuses. None unless the line is scaffolding."""
    scaffolding = SCAFFOLDING.match(line)
    if scaffolding:
        indent = scaffolding.group(1)
        return indent + b"pass\n" if indent else b"\n"
    command = is_notebook and CELL_COMMAND.match(line)
    if command:
        assignment = command.group(1)
        return assignment + b"[]\n" if assignment else b"\n"
    return None


def parse(path, is_notebook=False, is_kaggle=False):
    """Gives the file's syntax tree, and the numbers of the lines of scaffolding that were left out of it."""
    with open(path, "rb") as file:
        code = file.read()
    lines = (code.replace(KAGGLE_FOLDER, b".") if is_kaggle else code).splitlines(True)
    left_out = []
    while True:
        try:
            return ast.parse(b"".join(lines), path), left_out
        except SyntaxError as error:
            number = min(error.lineno or 1, len(lines))
            replacement = replacement_for(lines[number - 1], is_notebook)
            if replacement is None or len(left_out) == MOST_SCAFFOLDING_LINES:
                raise
            lines[number - 1] = replacement
            left_out.append(number)


def kind_of(node):
    return type(node).__name__


def walk(root, skipping):
    """A node and all below it, except what lies within a node for which `skipping` is true."""
    nodes = [root]
    for node in nodes:
        if not skipping(node):
            nodes.extend(ast.iter_child_nodes(node))
    return nodes


def is_definition(node):
    return kind_of(node) in DEFINITIONS


def is_import(node):
    return isinstance(node, (ast.Import, ast.ImportFrom))


def name_bound_by(alias):
    return alias.asname or alias.name.partition(".")[0]


def names_read(nodes):
    return {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}


def names_assigned(nodes):
    return {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}


def parameters_of(function):
    return [getattr(argument, "arg", getattr(argument, "id", "")) for argument in function.args.args]


def is_named_like_agent(name, parameters):
    usual = ("obs", "observation", "conf", "config", "configuration")
    return name.lower().endswith("agent") or any(parameter.lstrip("_") in usual for parameter in parameters[:2])


def is_agent(node, trusts_parameter_names=True):
    """Whether it is a function that is named like a Kaggle agent, or that reads its first parameter's `step`."""
    if not isinstance(node, (ast.FunctionDef, ast.Lambda)):
        return False
    parameters = parameters_of(node)
    if is_named_like_agent(getattr(node, "name", ""), parameters if trusts_parameter_names else []):
        return True
    if not parameters or parameters[0] == "self":
        return False
    fields = [inner for inner in ast.walk(node) if isinstance(inner, (ast.Attribute, ast.Subscript))]
    of_first = [field for field in fields if getattr(field.value, "id", None) == parameters[0]]
    return any("'step'" in ast.dump(field) for field in of_first)
