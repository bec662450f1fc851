def player(prev_play):
    return prev_paly or "R"
