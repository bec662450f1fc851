"""Takes out of a bot's top level what is there for Colab or Kaggle, and what only tries the bot out."""
import ast

from source import is_agent, is_definition, is_import, kind_of, name_bound_by, names_assigned, names_read, parameters_of, walk

NOTEBOOK_PACKAGES = ("google.colab", "IPython", "kagglehub")
NOTEBOOK_BUILTINS = {"display", "get_ipython"}
# Commands that a notebook understands, and questions for whoever is running it.
NOTEBOOK_COMMANDS = {"ls", "cd", "pwd", "input"}
KAGGLE_GAME_MAKERS = ("kaggle_environments", "kaggle_environments.make", "kaggle_environments.evaluate")


class DoesNothing(str):
    """Stands in for Colab's drive, IPython's display and the like. As a result, it is empty text."""

    def __getattr__(self, _name):
        return self

    def __call__(self, *_arguments, **_options):
        return self


def drop_imports(tree, is_dropped):
    """Removes each top-level import for which is_dropped(statement, alias) is true. Gives the names that those bound."""
    names = set()
    for statement in filter(is_import, tree.body):
        dropped = [alias for alias in statement.names if is_dropped(statement, alias)]
        statement.names = [alias for alias in statement.names if alias not in dropped]
        names.update(map(name_bound_by, dropped))
    tree.body = [statement for statement in tree.body if not is_import(statement) or statement.names]
    return names


def full_name(statement, alias):
    module = getattr(statement, "module", None)
    return module + "." + alias.name if module else alias.name


def called_name(statement):
    """For a line that only makes a call, such as "env.run(...)" or "env = make(...)", the name that the call starts with."""
    node = statement.value if isinstance(statement, (ast.Expr, ast.Assign)) else None
    if not isinstance(node, ast.Call):
        return None
    while isinstance(node, (ast.Call, ast.Attribute)):
        node = node.func if isinstance(node, ast.Call) else node.value
    return getattr(node, "id", None)


def drop_from_script(tree):
    """Removes a .py file's top-level imports of a notebook's helpers, and its plain calls of them. Gives their lines."""
    helpers, dropped = set(NOTEBOOK_BUILTINS), []
    for statement in tree.body:
        imports = {name_bound_by(alias): full_name(statement, alias) for alias in statement.names} if is_import(statement) else {}
        bound = {statement.name} if is_definition(statement) else names_assigned(walk(statement, is_definition)).union(imports)
        is_notebook_import = imports and all(name.startswith(NOTEBOOK_PACKAGES) for name in imports.values())
        if is_notebook_import or called_name(statement) in helpers:
            dropped.append(statement)
            helpers |= bound
        else:
            helpers -= bound
            helpers.update(name for name in imports if imports[name] in KAGGLE_GAME_MAKERS)
    tree.body = [statement for statement in tree.body if statement not in dropped]
    return [statement.lineno for statement in dropped]


def stand_in_for_notebook(tree):
    """Gives the globals that replace what a notebook provides. Code within a `try` sees that it is in no notebook."""
    names = drop_imports(tree, lambda statement, alias: full_name(statement, alias).startswith(NOTEBOOK_PACKAGES))
    untried = walk(tree, lambda node: kind_of(node).startswith("Try"))
    return {name: DoesNothing() for name in names | NOTEBOOK_BUILTINS & names_read(untried)}


def globals_used(statement):
    """A function's own variables don't count, nor those that a loop or a comprehension sets."""
    nodes = list(ast.walk(statement))
    functions = [node for node in nodes if isinstance(node, (ast.FunctionDef, ast.Lambda))]
    loops = [node.target for node in nodes if isinstance(node, (ast.For, ast.comprehension))]
    local = names_assigned(inner for node in functions + loops for inner in ast.walk(node))
    local.update(name for function in functions for name in parameters_of(function))
    declared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
    return names_read(nodes) - local | declared


def globals_changed(statement):
    """What it defines or assigns, and each thing of which it uses a field, a method or an item."""
    if is_definition(statement):
        return {statement.name}
    nodes = walk(statement, is_definition)
    return names_assigned(nodes) | names_read(node.value for node in nodes if isinstance(node, (ast.Attribute, ast.Subscript)))


def globals_needed(names, statements):
    """These names, and all that the statements use in order to make them."""
    steps = [(globals_changed(statement), globals_used(statement)) for statement in statements]
    while True:
        found = names.union(*[used for changed, used in steps if changed & names])
        if found == names:
            return names
        names = found


def builds_bot(statement, bot_names, needed):
    """Whether it makes the bot ("agent = timed(base)"), sets it up ("player.seen = []") or trains it ("table[move] += 1")."""
    nodes = list(ast.walk(statement))
    items_set = names_read(node.value for node in nodes if isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load))
    calls_bot = names_read(node.func for node in nodes if isinstance(node, ast.Call)) & bot_names
    if items_set & needed or globals_changed(statement) & bot_names:
        return True
    return isinstance(statement, ast.Assign) and not calls_bot and names_assigned(nodes) & needed


def calls_of(bot_names, tree):
    """The top-level statements that only use the bot's function, themselves or through another function."""
    needed = globals_needed(bot_names, [node for node in tree.body if is_definition(node) or not globals_used(node) & bot_names])
    names, found = set(bot_names), []
    for statement in tree.body:
        if globals_used(statement) & names and not builds_bot(statement, bot_names, needed):
            if is_definition(statement):
                names.add(statement.name)
            else:
                found.append(statement)
    return found


def drop_try_outs(tree, function):
    """Removes a notebook's games on Kaggle, its calls of the bot, and what then uses their results. Gives how many went."""
    functions = [node for node in tree.body if isinstance(node, ast.FunctionDef)]
    bot_names = {function} if function else {node.name for node in functions if is_agent(node)}
    assigned = names_assigned(walk(tree, is_definition))
    bot_names |= {name for name in assigned if name.endswith("agent") and not function}
    dropped = calls_of(bot_names, tree)
    needed = globals_needed(bot_names, [statement for statement in tree.body if statement not in dropped])
    leftovers = NOTEBOOK_COMMANDS - needed if bot_names else set()
    for statement in tree.body:
        if is_import(statement):
            from_kaggle = [alias for alias in statement.names if full_name(statement, alias) in KAGGLE_GAME_MAKERS]
            leftovers |= set(map(name_bound_by, from_kaggle)) - needed
        elif statement in dropped or globals_used(statement) & leftovers:
            leftovers |= globals_changed(statement) - needed
            if not is_definition(statement):
                dropped.append(statement)
        else:
            leftovers -= globals_changed(statement)
    tree.body = [statement for statement in tree.body if statement not in dropped]
    return len(set(dropped))


def take_out(tree, function, is_notebook):
    """Gives the globals that stand in for a notebook's, the lines that a .py file lost, and how many try-outs went."""
    if is_notebook:
        return stand_in_for_notebook(tree), [], drop_try_outs(tree, function)
    return {}, drop_from_script(tree), 0
