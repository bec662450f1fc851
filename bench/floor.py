"""The least that a match can cost: floor.py BOT MATCHES. It forks two copies of a freeCodeCamp bot, and waits on their pipes."""
import os
import sys

ROUNDS = 1000


def start(code):
    (requests, ask), (listen, answers) = os.pipe(), os.pipe()
    pid = os.fork()
    if not pid:
        scope = {}
        exec(code, scope)
        for _ in range(ROUNDS):
            os.write(answers, scope["player"](os.read(requests, 1).decode().strip()).encode())
        os._exit(0)
    os.close(requests)
    os.close(answers)
    return pid, ask, listen


with open(sys.argv[1]) as file:
    code = compile(file.read(), sys.argv[1], "exec")
for _ in range(int(sys.argv[2])):
    bots = (_, ask_a, listen_a), (_, ask_b, listen_b) = start(code), start(code)
    a = b = b" "
    for _ in range(ROUNDS):
        os.write(ask_a, b)
        os.write(ask_b, a)
        a, b = os.read(listen_a, 1), os.read(listen_b, 1)
    for pid, ask, listen in bots:
        os.waitpid(pid, 0)
        os.close(ask)
        os.close(listen)
