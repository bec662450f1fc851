"""Kaggle's interface: the file's last callable, given an observation and a configuration, returns a sign's number."""
import io
import json
import operator
import os
import sys
import types

from kaggle_package import GAINS, Struct, get_score
from source import is_named_like_agent

SIGNS = ["rock", "paper", "scissors", "spock", "lizard"]


def number_signs():
    """Kaggle's numbering, where it has one for these signs, and else the menu's. Reads their gains from the rules."""
    with io.open(os.environ["RPS_RULES_FILE"], encoding="utf-8") as file:
        rules = json.load(file)
    signs = rules["signs"]
    if set(signs) in (set(SIGNS), set(SIGNS[:3])):
        signs = SIGNS[: len(signs)]
    GAINS.update(((left, right), 0) for left in range(len(signs)) for right in range(len(signs)))
    for win in rules["wins"]:
        winner, loser, points = signs.index(win[0]), signs.index(win[2]), float((win[3:] or [1])[0])
        GAINS[winner, loser], GAINS[loser, winner] = points, -points
    return signs


def names_in(code):
    return set(code.co_names).union(*[names_in(inner) for inner in code.co_consts if isinstance(inner, types.CodeType)])


def reached_from(name, scope):
    """The other globals that a function uses, itself or through the functions that it calls."""
    reached, pending = set(), [name]
    while pending:
        function = scope.get(pending.pop())
        found = names_in(function.__code__) - reached if isinstance(function, types.FunctionType) else set()
        reached |= found
        pending += found
    return reached - {name}


def callables_of(scope):
    names = [name for name in scope if callable(scope[name])]
    if sys.version_info[0] > 2:
        return names
    # Python 2 doesn't keep globals in order.
    own = [name for name in names if getattr(scope[name], "__globals__", None) is scope]
    return sorted(own, key=lambda name: scope[name].__code__.co_firstlineno)


def find_agent(bot, scope):
    """The last callable, unless that is plainly a helper that was written after the agent."""
    names = callables_of(scope)
    if not names:
        raise NameError("the file defines no agent(observation, configuration)")
    last = names[-1]
    codes = [(name, scope[name].__code__) for name in names if isinstance(scope[name], types.FunctionType)]
    likely = [name for name, code in codes if is_named_like_agent(name, code.co_varnames[: code.co_argcount])]
    helpers = set().union(*[reached_from(name, scope) for name in likely])
    agents = [name for name in likely if name not in helpers]
    is_defined = isinstance(scope[last], (type, types.FunctionType))
    if not agents or last in agents or agents[-1] in reached_from(last, scope) or not (is_defined or last in helpers):
        return scope[last]
    bot.note("helperLast", agents[-1], last)
    return scope[agents[-1]]


def start(bot, rounds):
    signs = number_signs()
    scope = bot.define()
    agent = scope[bot.function] if bot.function else find_agent(bot, scope)
    arity = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    seen = {"step": 0, "reward": 0}
    configuration = {
        "episodeSteps": (rounds or 1000) + 1,
        "actTimeout": bot.load["limits"]["move"],
        "runTimeout": 1200,
        "signs": len(signs),
        "tieRewardThreshold": 20,
        "agentTimeout": 60,
        "__raw_path__": bot.path,
    }
    bot.closing_note = ("returnsNothing", signs[0])

    def play(own, other, bank):
        seen["remainingOverageTime"] = float(bank)
        if other:
            seen["step"] += 1
            seen["lastOpponentAction"] = signs.index(other)
            seen["reward"] += int(get_score(signs.index(own), signs.index(other)))
        action = agent(*(Struct(**seen), Struct(**configuration))[:arity])
        # Kaggle fills a missing action with 0, and its own "statistical" bot relies on that.
        if action is None:
            return signs[0]
        bot.closing_note = None
        try:
            number = operator.index(action)
        except TypeError:
            return bot.wrong(action)
        if isinstance(action, bool) or not isinstance(action, int):
            bot.note("notAnInt", type(action).__name__)
        return signs[number] if 0 <= number < len(signs) else bot.wrong(action)

    return play
