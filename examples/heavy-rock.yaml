# The classic game, except that a win with rock is worth two points. The optimal mix plays more paper, not more rock.
name: heavy-rock
signs: [rock, paper, scissors]
wins:
  - [rock, crushes, scissors, 2]
  - [paper, covers, rock]
  - [scissors, cuts, paper]
