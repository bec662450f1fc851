"""Reads a bot's file, and says what its code defines and uses. Runs under Python 2.7 and 3, as every file here does."""
import ast
import re

DEFINITIONS = ("FunctionDef", "AsyncFunctionDef", "ClassDef")
# What only a notebook understands: "%time", "!ls", "files = !ls", "pip install numpy" and "len?".
NOTEBOOK_LINE = re.compile(b"(?:\xef\xbb\xbf)?([ \t]*)((\\w+ *= *)?(%%?[a-zA-Z]|![^=])|(pip3?|conda|cd|ls) |[\\w.]+\\?+\\s*$)")
# Each costs another parse.
MOST_NOTEBOOK_LINES = 200


def parse(path):
    """The file's syntax tree, less the lines that only a notebook understands."""
    with open(path, "rb") as file:
        # Kaggle unpacks a submission in that folder.
        lines = file.read().replace(b"/kaggle_simulations/agent", b".").splitlines(True)
    for _attempt in range(MOST_NOTEBOOK_LINES):
        try:
            return ast.parse(b"".join(lines), path)
        except SyntaxError as error:
            index = min(error.lineno or 1, len(lines)) - 1
            match = NOTEBOOK_LINE.match(lines[index])
            if not match:
                raise
            indent, assignment = match.group(1), match.group(3)
            lines[index] = indent + (assignment + b"[]" if assignment else b"pass" * bool(indent)) + b"\n"
    return ast.parse(b"".join(lines), path)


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


def is_agent(node):
    """Whether it is a function that is named like a Kaggle agent, or that reads its first parameter's `step`."""
    if not isinstance(node, (ast.FunctionDef, ast.Lambda)):
        return False
    parameters = parameters_of(node)
    if is_named_like_agent(getattr(node, "name", ""), parameters):
        return True
    fields = [inner for inner in ast.walk(node) if isinstance(inner, (ast.Attribute, ast.Subscript))]
    of_first = [field for field in fields if [getattr(field.value, "id", None)] == parameters[:1] != ["self"]]
    return any("'step'" in ast.dump(field) for field in of_first)
