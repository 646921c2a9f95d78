name = Texas hold'em
summary = Two cards of your own, five shared, and chips to bet and bluff with.
rules =
    Two to eight play no-limit poker with the 52 French cards. The chips are worth nothing: they cannot be bought or cashed in.
    In each hand the two players after the dealer's button put in the small and the big blind, and everyone gets two cards face down. Five shared cards follow: three (the flop), one (the turn) and one more (the river). There is a round of betting before the flop, and after each of the three.
    On your turn you may fold, check if there is nothing to pay, call the highest bet, or raise. The amount of a raise is your whole bet in that round. It must go up by at least the round's largest bet or raise, and at least the big blind, unless you go all in. Once you have acted, you may raise again only if the bet has gone up by that much since.
    If all the others fold, you take the pot and show nothing. Otherwise the best five of your seven cards count. From weakest to strongest: high card, one pair, two pairs, three of a kind, straight, flush, full house, four of a kind, straight flush, royal flush. Suits are equal, and A-2-3-4-5 is the lowest straight.
    If you are all in, you can win from each player only as much as you have put in; the rest is a side pot for the others. Equal hands share a pot, and odd chips go to those nearest the button's left. A bet that nobody calls comes back.
    The button moves on after each hand, and the blinds double every ten hands unless you choose otherwise. With two players the button puts in the small blind, and acts first before the flop and last after it.
    With no chips left you are out. The last player with chips wins, or whoever has most after the agreed number of hands. If you resign, your chips leave the game and the others play on.
terminal-notes =
    The moves are: fold, check, call, raise 20, all in
    A seat's line has its chips, and in brackets its bet in this round. D is the dealer's button.

option-chips = Chips each
option-stacks = Chips by seat, if uneven
option-blinds = Small and big blind
option-double-every = Hands until the blinds double (0 = never)
option-hands = Hands to play (0 = no limit)
bad-stacks = give from 2 to 8 numbers, one for each seat and each from 1 to { $most }, such as: 250,68,32
stacks-for-others = there are { $count } stacks for { $players } players. Give one for each seat.
bad-blinds = give the small blind and then the big one, each from 1 to { $most }, such as: 1,2

hand = Hand { $number }
hand-of = Hand { $number } of { $hands }
heading = { $hand } · blinds { $small }/{ $big }
no-value = The chips are worth nothing.
dealer-button = dealer's button
pot = Pot
main-pot = Main pot
side-pot = Side pot
numbered-side-pot = Side pot { $number }
is-out = out
is-all-in = all in
has-folded = folded
has-checked = checked
has-called = called
has-bet = bet
has-raised = raised

check-or-bet = There is nothing to pay.
call-or-fold = It costs { $chips } to stay in.
how-to-raise = raise { $min }–{ $max }
fold = Fold
really-fold = You can check for free. Fold all the same?
check = Check
call = Call { $chips }
open = Bet
raise = Raise
all-in-for = All in: { $total }
your-total = Your whole bet in this round
least = Min
half-pot = ½ pot
whole-pot = Pot
all-in = All in
typed-fold = fold
typed-check = check
typed-call = call
typed-raise = raise { $total }

hand-begins = Hand { $number }: { $button } has the button. Blinds – { $small }: { $small_bet }, { $big }: { $big_bet }.
blinds-double = The blinds go up to { $small }/{ $big }.
you-got = Your cards: { $cards }.
folded = { $player } folded.
checked = { $player } checked.
called = { $player } called { $chips }.
called-all-in = { $player } called { $chips }, and is all in.
bet = { $player } bet { $total }.
raised = { $player } raised to { $total }.
went-all-in = { $player } went all in for { $total }.
uncalled = { $player } took back { $chips } that nobody called.
flop = The flop: { $cards }.
turn = The turn: { $cards }.
river = The river: { $cards }.
shows = { $player } showed { $cards } – { $combination }.
takes =
    { $count ->
        [1] { $pot }: { $winners } won { $chips }.
       *[other] { $pot }: { $winners } shared { $chips }.
    }
busted = { $player } has no chips left, and is out.
last-with-chips = Only { $player } has chips left.
hands-played =
    { $hands ->
        [1] The hand has been played, and the most chips win.
       *[other] All { $hands } hands have been played, and the most chips win.
    }

not-a-move = Type one of these: fold, check, call, raise 20, all in
raise-to-what = Say what your whole bet in this round is to be, such as: raise { $total }
not-seated = You have no seat at this table.
cannot-check = You cannot check, as there is a bet: call { $chips }, or fold.
nothing-to-call = There is no bet to call, so you may check.
raise-between = You may raise to anything from { $min } to { $max }. That is your whole bet in this round.
only-all-in = You can raise only by going all in, to { $max }.
too-few-to-raise = You have too few chips to raise. Call with what you have, or fold.
nobody-to-raise = You cannot raise, as no opponent could match it.
not-reopened = You cannot raise again: since you acted, the bet has gone up by less than a full raise.
