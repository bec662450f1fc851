"""Each platform's bot interface as a function from (own last sign, opponent's last sign) to the next sign.

Runs under Python 2.7 and 3. Both arguments are None in the first round.
"""
import ast
import functools
import io
import json
import operator
import os
import sys
import types

LETTERS = {"rock": "R", "paper": "P", "scissors": "S"}
KAGGLE_SIGNS = ["rock", "paper", "scissors", "spock", "lizard"]


def from_letter(answer):
    for sign, letter in LETTERS.items():
        if answer == letter:
            return sign
    return repr(answer)


def load(path):
    """Runs the file as a module that isn't __main__, and gives its globals."""
    module = sys.modules["rps_bot"] = types.ModuleType("rps_bot")
    module.__file__ = path
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), module.__dict__)
    return module.__dict__


# What each of Kaggle's numbers gains against each other one, where that isn't 0. Filled in as a match starts.
GAINS = {}


def get_score(left, right):
    return GAINS.get((left, right), 0)


def number_signs(signs):
    """Kaggle's numbering, where it has one for these signs, and else the menu's. Reads their gains from the rules."""
    if set(signs) in (set(KAGGLE_SIGNS), set(KAGGLE_SIGNS[:3])):
        signs = KAGGLE_SIGNS[: len(signs)]
    with io.open(os.environ["RPS_RULES_FILE"], encoding="utf-8") as rules:
        for win in json.load(rules)["wins"]:
            winner, loser, points = signs.index(win[0]), signs.index(win[2]), float((win[3:] or [1])[0])
            GAINS[winner, loser], GAINS[loser, winner] = points, -points
    return signs


def provide_kaggle_utils():
    """Many Kaggle bots import get_score, which would otherwise need the whole of kaggle_environments."""
    name = "kaggle_environments.envs.rps.utils"
    sys.modules[name] = types.ModuleType(name)
    sys.modules[name].get_score = get_score


class Fields(dict):
    """Kaggle's arguments answer to both fields.step and fields["step"]."""

    def __init__(self, **fields):
        dict.__init__(self, fields)
        self.__dict__.update(fields)


def last_callable(scope):
    if sys.version_info[0] > 2:
        return [value for value in scope.values() if callable(value)][-1]
    # Python 2 doesn't keep globals in order.
    own = [value for value in scope.values() if getattr(value, "__globals__", None) is scope]
    return max(own, key=lambda function: function.__code__.co_firstlineno)


def kaggle(path, function, rounds, signs):
    signs = number_signs(signs)
    scope = load(path)
    agent = scope[function] if function else last_callable(scope)
    arity = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    seen = {"step": 0, "reward": 0, "remainingOverageTime": 60}
    configuration = Fields(
        signs=len(signs), episodeSteps=(rounds or 1000) + 1, actTimeout=1, agentTimeout=60, runTimeout=1200, tieRewardThreshold=20
    )

    def play(own, other):
        if other:
            seen["step"] += 1
            seen["lastOpponentAction"] = signs.index(other)
            seen["reward"] += int(get_score(signs.index(own), signs.index(other)))
        action = agent(*(Fields(**seen), configuration)[:arity])
        # Kaggle fills a missing action with 0, and its own "statistical" bot relies on that.
        if action is None:
            action = 0
        is_sign = hasattr(action, "__index__") and 0 <= operator.index(action) < len(signs)
        return signs[action] if is_sign else repr(action)

    return play


def fcc(path, function, _rounds, _signs):
    player = load(path)[function or "player"]
    return lambda _own, other: from_letter(player(LETTERS.get(other, "")))


class Divisor(object):
    """Stands to the right of a "/", and floors the result when both sides are integers."""

    def __init__(self, value):
        self.value = value

    def __rtruediv__(self, dividend):
        whole = isinstance(dividend, int) and isinstance(self.value, int)
        return dividend // self.value if whole else dividend / self.value


def divide_as_python2(tree):
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.ImportFrom) and node.module == "__future__" and "division" in [n.name for n in node.names] for node in nodes):
        return
    for node in nodes:
        if isinstance(getattr(node, "op", None), ast.Div):
            side = "right" if isinstance(node, ast.BinOp) else "value"
            setattr(node, side, ast.Call(ast.Name("__divisor__", ast.Load()), [getattr(node, side)], []))


class ListViews(ast.NodeTransformer):
    """Python 2's keys(), values() and items() gave lists."""

    def visit_Call(self, node):
        self.generic_visit(node)
        if getattr(node.func, "attr", None) not in ("keys", "values", "items") or node.args:
            return node
        return ast.Call(ast.Name("__list__", ast.Load()), [node], [])


def listing(lazy):
    return lambda *arguments: list(lazy(*arguments))


def rpscontest(path, _function, _rounds, _signs):
    with open(path, "rb") as source:
        tree = ast.parse(source.read(), path)
    scope = {}
    if sys.version_info[0] > 2:
        divide_as_python2(tree)
        ast.fix_missing_locations(ListViews().visit(tree))
        scope.update({lazy.__name__: listing(lazy) for lazy in (range, map, filter, zip)})
        scope.update(__divisor__=Divisor, __list__=list, xrange=range, reduce=functools.reduce, long=int)
    code = compile(tree, path, "exec")

    def play(_own, other):
        scope["input"] = LETTERS.get(other, "")
        eval(code, scope)
        return from_letter(scope.get("output"))

    return play
