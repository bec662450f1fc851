"""The parts of kaggle_environments that bots import, so that they needn't have it. They follow the rules in play."""
import importlib
import random
import sys
import types

# What each sign gains against each other one, by Kaggle's numbers. Filled in as a match starts.
GAINS = {}


def get_score(left, right):
    """For numbers that aren't signs it goes on as Kaggle's does: of two alike in parity the lower wins, else the higher."""
    if (left, right) in GAINS:
        return GAINS[left, right]
    return 0 if left == right else 1.0 if (left < right) == ((left - right) % 2 == 0) else -1.0


class Struct(dict):
    """Answers to both fields.step and fields["step"]."""

    def __init__(self, **fields):
        dict.__init__(self, fields)
        self.__dict__.update(fields)

    def __setattr__(self, name, value):
        self[name] = self.__dict__[name] = value


def always(sign):
    return lambda observation, configuration: sign


def answering(reply):
    """An agent that opens at random, then plays reply(its last sign, the opponent's)."""
    own = []

    def agent(observation, configuration):
        opens = observation.step == 0
        own[:] = [random.randrange(configuration.signs) if opens else reply(own, observation.lastOpponentAction)]
        own[0] %= configuration.signs
        return own[0]

    return agent


def counting():
    """An agent that plays the sign after the opponent's commonest. Of equals it takes the first that it saw."""
    seen = []

    def agent(observation, configuration):
        seen[:] = seen + [observation.lastOpponentAction] if observation.step else []
        return (max(sorted(set(seen), key=seen.index), key=seen.count) + 1) % configuration.signs if seen else None

    return agent


AGENTS = {
    "rock": always(0),
    "paper": always(1),
    "scissors": always(2),
    "copy_opponent": answering(lambda own, other: other),
    "reactionary": answering(lambda own, other: other + 1),
    "counter_reactionary": answering(lambda own, other: own[0] + 2 if get_score(own[0], other) > 0 else other + 1),
    "statistical": counting(),
}


def real(function):
    """For what only the real package can do. It is imported if the function is called."""

    def call(*arguments, **options):
        for name in [name for name in sys.modules if name.partition(".")[0] == "kaggle_environments"]:
            del sys.modules[name]
        try:
            package = importlib.import_module("kaggle_environments")
        except ImportError:
            raise ImportError("%s() needs kaggle_environments itself. Install it, or take the call out of the bot." % function)
        return getattr(package, function)(*arguments, **options)

    return call


def provide():
    contents = [
        ("", {"make": real("make"), "evaluate": real("evaluate")}),
        (".utils", {"Struct": Struct}),
        (".envs", {}),
        (".envs.rps", {}),
        (".envs.rps.utils", {"get_score": get_score}),
        (".envs.rps.agents", dict(AGENTS, agents=AGENTS, get_score=get_score, random=random)),
    ]
    for path, members in contents:
        name = "kaggle_environments" + path
        sys.modules[name] = types.ModuleType(name)
        vars(sys.modules[name]).update(members, __path__=[])
        parent, _, child = name.rpartition(".")
        if parent:
            setattr(sys.modules[parent], child, sys.modules[name])
