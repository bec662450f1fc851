"""The two styles that play in the letters R, P and S.

A style starts a match by giving a function from (own last sign, opponent's last sign, seconds in the bank) to an answer.
Both signs are None in the first round.
"""
import ast
import functools

LETTERS = {None: "", "rock": "R", "paper": "P", "scissors": "S"}
SIGNS = {"R": "rock", "P": "paper", "S": "scissors"}
TEXT = (str, type(u""))


def sign_of(bot, answer):
    return isinstance(answer, TEXT) and SIGNS.get(answer) or bot.wrong(answer)


def start_fcc(bot, _rounds):
    player = bot.define()[bot.function]

    def play(_own, other, _bank):
        answer = player(LETTERS[other])
        if type(answer) is str and answer in SIGNS:
            return SIGNS[answer]
        # freeCodeCamp lets a bot give no first answer, and plays on.
        if other is None and (answer is None or answer == ""):
            bot.note("emptyFirstAnswer")
            return "rock"
        return sign_of(bot, answer)

    return play


def start_rpscontest(bot, _rounds):
    scope = bot.stand_ins

    def play(_own, other, _bank):
        scope["input"] = LETTERS[other]
        eval(bot.code, scope)
        return sign_of(bot, scope.get("output"))

    return play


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
    import decimal

    if not abs(number) < float("inf"):
        return number
    exact = decimal.Context(prec=1000, rounding=decimal.ROUND_HALF_UP)
    rounded = exact.quantize(decimal.Decimal(float(number)), decimal.Decimal(1).scaleb(-ndigits))
    return (float if ndigits > 0 else Whole)(rounded)


def imitate_python2(bot):
    """rpscontest ran Python 2. This gives its files the same results under Python 3."""
    divide_as_python2(bot.tree)
    ast.fix_missing_locations(ListViews().visit(bot.tree))
    bot.stand_ins.update({lazy.__name__: listing(lazy) for lazy in (range, map, filter, zip)})
    bot.stand_ins.update(__divisor__=Divisor, __list__=list, xrange=range, reduce=functools.reduce, long=int, round=round_as_python2)
