"""Each platform's interface as a function from (own last sign, opponent's last sign, seconds in the bank) to an answer.

Both signs are None in the first round.
"""
import ast
import decimal
import functools
import json
import sys
import types

from kaggle import kaggle

LETTERS = {"rock": "R", "paper": "P", "scissors": "S"}


class Bot(object):
    """A bot's file, and its way of telling the referee things."""

    def __init__(self, path, tree, function=None, say=None):
        self.path, self.tree, self.function, self.say, self.noted = path, tree, function, say, set()

    def run(self, name="rps_bot"):
        """Runs the file as a module, and gives its globals."""
        module = sys.modules[name] = types.ModuleType(name)
        module.__file__ = self.path
        eval(compile(self.tree, self.path, "exec"), module.__dict__)
        return module.__dict__

    def note(self, *note):
        if note not in self.noted:
            self.noted.add(note)
            self.say("!note " + json.dumps([detail[:80] for detail in note]))

    def wrong(self, answer):
        return "!wrong " + " ".join((answer if isinstance(answer, str) else repr(answer)).split())[:80]

    def sign_of(self, answer):
        for sign, letter in LETTERS.items():
            if isinstance(answer, (str, type(u""))) and answer == letter:
                return sign
        return self.wrong(answer)


def fcc(bot, _match):
    player = bot.run()[bot.function or "player"]
    return lambda _own, other, _bank: bot.sign_of(player(LETTERS.get(other, "")))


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


class Whole(float):
    """A float, as Python 2's round gives, that also serves as an index, as Python 3's result does."""

    def __index__(self):
        return int(self)


def round_as_python2(number, ndigits=0):
    """Halves go away from zero."""
    if not abs(number) < float("inf"):
        return number
    exact = decimal.Context(prec=1000, rounding=decimal.ROUND_HALF_UP)
    rounded = exact.quantize(decimal.Decimal(float(number)), decimal.Decimal(1).scaleb(-ndigits))
    return (float if ndigits > 0 else Whole)(rounded)


def rpscontest(bot, _match):
    scope = {}
    if sys.version_info[0] > 2:
        divide_as_python2(bot.tree)
        ast.fix_missing_locations(ListViews().visit(bot.tree))
        scope.update({lazy.__name__: listing(lazy) for lazy in (range, map, filter, zip)})
        scope.update(__divisor__=Divisor, __list__=list, xrange=range, reduce=functools.reduce, long=int, round=round_as_python2)
    code = compile(bot.tree, bot.path, "exec")

    def play(_own, other, _bank):
        scope["input"] = LETTERS.get(other, "")
        eval(code, scope)
        return bot.sign_of(scope.get("output"))

    return play
