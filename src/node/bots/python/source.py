"""Reads a bot's file, and finds its imports. Runs under Python 2.7 and 3, as every file here does."""
import ast
import pkgutil
import re
import sys

NOTEBOOK_LINE = re.compile(b"^(\xef\xbb\xbf)?([ \t]*)(?=(?:\\w+ *= *)?(?:%%?[a-zA-Z]|![^=]))", re.M)


def parse(path):
    """The file's syntax tree. A notebook's "%%writefile" and "!pip" lines are passed over."""
    with open(path, "rb") as file:
        # Kaggle unpacks a submission there.
        text = file.read().replace(b"/kaggle_simulations/agent", b".")
    try:
        return ast.parse(text, path)
    except SyntaxError:
        return ast.parse(NOTEBOOK_LINE.sub(lambda line: line.group(2) + b"pass #" if line.group(2) else b"#", text), path)


def is_import(node):
    return isinstance(node, (ast.Import, ast.ImportFrom))


def binding(alias):
    return alias.asname or alias.name.partition(".")[0]


def drop_imports(tree, bindings):
    for statement in filter(is_import, tree.body):
        statement.names = [alias for alias in statement.names if binding(alias) not in bindings]
    tree.body = [statement for statement in tree.body if not is_import(statement) or statement.names]


class HelpersFirst(object):
    """Finds these modules in the bot's folder, ahead of any library."""

    def __init__(self, folder, names):
        self.finder, self.names = pkgutil.get_importer(folder), names

    def find_spec(self, name, _path=None, _target=None):
        return self.finder.find_spec(name) if name in self.names else None

    def find_module(self, name, _path=None):
        return self.finder.find_module(name) if name in self.names else None


def import_from(folder, helpers):
    """Only its helpers come first, so that a classmate's bot named random.py or copy.py stands in for nothing."""
    for name in list(sys.modules):
        if name.partition(".")[0] in helpers:
            del sys.modules[name]
    sys.meta_path.insert(0, HelpersFirst(folder, helpers))
    sys.path.append(folder)


# Python 2 empties a module once nothing holds it.
OURS = []


def forget_this_folder():
    """Leaves the names of our modules free for the bot's."""
    del sys.path[0]
    OURS.append(sys.modules["__main__"])
    OURS.extend(sys.modules.pop(name, None) for name in ("source", "styles", "kaggle", "kaggle_package"))
