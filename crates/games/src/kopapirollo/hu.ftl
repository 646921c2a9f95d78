name = Kő, papír, olló
summary = Találd ki, mit mutat a másik, és mutass erősebbet.
rules =
    Minden fordulóban egyszerre választotok a kő, a papír és az olló közül. A választás titok marad, amíg mindketten nem döntöttetek.
    A kő legyőzi az ollót, az olló a papírt, a papír a követ. Ha ugyanazt mutatjátok, a forduló döntetlen, és nem játsszátok újra.
    Az utolsó forduló után az nyer, aki több fordulót vitt el; egyenlő állásnál a játék döntetlen.
terminal-notes =
    A lépés a jel neve, például: kő

rock = kő
paper = papír
scissors = olló
thinking = gondolkodik
ready = döntött
round = Forduló
winner = Győztes
nobody = senki
which-sign = Mit mutatsz?
how-to-show = kő, papír vagy olló
your-sign = A jeled

shown = { $player }: { $sign }
revealed = { $shown }.
revealed-with-reason = { $shown }. { $reason }
rock-wins = A kő kicsorbítja az ollót.
paper-wins = A papír becsomagolja a követ.
scissors-win = Az olló elvágja a papírt.

not-a-sign = Ezek közül írj be egyet: kő, papír, olló.
