name = Rock, Paper, Scissors
summary = Guess what the other will show, and beat it.
rules =
    In each round you both choose rock, paper or scissors at the same time. A choice stays secret until you have both decided.
    Rock beats scissors, scissors beat paper, and paper beats rock. If you show the same sign, the round is a draw and is not replayed.
    After the last round, whoever has taken more rounds wins; a level score is a draw.
terminal-notes =
    A move is the name of a sign, such as: rock

rock = rock
paper = paper
scissors = scissors
thinking = thinking
ready = ready
round = Round
winner = Winner
nobody = nobody
which-sign = What do you show?
how-to-show = rock, paper or scissors
your-sign = Your sign

shown = { $player }: { $sign }
revealed = { $shown }.
revealed-with-reason = { $shown }. { $reason }
rock-wins = Rock blunts scissors.
paper-wins = Paper wraps rock.
scissors-win = Scissors cut paper.

not-a-sign = Type one of these: rock, paper, scissors.
