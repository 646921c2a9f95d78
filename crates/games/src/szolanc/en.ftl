name = Word Chain
summary = Start your word with the last letter of the one before.
rules =
    The first player says a word, and then each in turn says one that starts with the last letter of the word before, such as: apple, egg, garden
    Accents count (o, ó and ö are different letters) and case does not. Only the last character matters, so Hungarian “busz” is followed by z and “hegy” by y.
    A word with the wrong first letter does not put you out: you may try another. The game does not check that a word exists. Words may be repeated, unless the table plays without repeats.
    If you cannot think of a word, give up. You are then out, but still see the chain. The last player left wins.
    A bot never repeats a word, and the weaker it is, the fewer it knows.
terminal-notes =
    To give up, type -feladom- with its hyphens (without them it is just a word).
    --no-repeats forbids repeats. A list of your own (--words) is the bots' vocabulary; people may say any word.
option-no-repeats = No repeats

side-next = is next
side-in = still in
side-out = out
chain-is-empty = The chain has no words yet.
chain =
    { $length ->
        [1] The chain (1 word)
       *[other] The chain ({ $length } words)
    }
ask-first = Say any word.
ask-next = Say a word that starts with “{ $letter }”.
how-to-give-up = to give up: -feladom-
your-word = Your word
not-you = It is not your turn.
you-are-out = You are out of the game.

said = { $player } said: { $word }
one-is-left =
    { $length ->
        [0] Only one player is left.
        [1] Only one player is left, after a single word.
       *[other] Only one player is left, after { $length } words.
    }
out-of-words = I cannot think of another word with this letter.

wrong-letter = The last word ends in “{ $letter }”, but yours starts with “{ $given }”. Try another.
already-said = “{ $word }” is in the chain already. Try another.
