name = Blackjack
summary = Get nearer to 21 than the bank, without going over.
rules =
    You play alone against the bank, with the 52 French cards and no stakes. You get two cards each, in turn; the bank's first one stays face down until you stand.
    Number cards count what they show, and jacks, queens and kings ten. An ace is 11, or just 1 if 11 would take you over 21.
    Take cards for as long as you like. At 21 you stand automatically, and above it you lose at once.
    Then the bank draws until it has 17; it stands on 17 even with an ace. If it goes over 21 you win. Otherwise the higher total wins, and equal totals are a draw.
    21 in two cards is a blackjack, which beats any other 21. A win scores 1, a draw 0 and a loss −1.
terminal-notes =
    For another card: hit; to keep what you have: stand

bank = Bank
bank-so-far = Bank ({ $bank } and a card face down)
another = You have { $own }. Another card?
another-soft = You have { $own }, but the ace can also be 1. Another card?

drew = { $player } drew the { $card }, which makes { $own }.
stood = { $player } stood on { $own }.
bank-turned = The bank turned up the { $card }, which makes { $bank }.
bank-drew = The bank drew the { $card }, which makes { $bank }.

bust = { $player } went bust with { $own }, so the bank wins.
bank-bust = The bank went bust with { $bank }.
blackjack = Blackjack: 21 in two cards!
bank-blackjack = The bank has a blackjack.
two-blackjacks = Both sides have a blackjack: a draw.
level = Both sides have { $own }: a draw.
totals = { $player } has { $own }, and the bank { $bank }.
