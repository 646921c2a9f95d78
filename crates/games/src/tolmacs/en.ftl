name = Interpreter
summary = Reach an agreement, though one of you speaks magyar and the other MAGYAR.
rules =
    First you each pick a language: magyar is all lower case, and MAGYAR all capitals. However you type, the interpreter gives each of you all that is said in your own language, accented letters included.
    The first player speaks (1,023 characters at most) and the second reacts (255 at most); then the other way round. A reaction may be skipped.
    Then you vote in secret: yes, no or abstain. Two yes votes make an agreement, and you both win; anything else starts again from the first speech.
terminal-notes =
    A single hyphen skips a reaction.
    An invalid vote is an abstention.
    A line that says only “feladom” ends the talks without a winner.
    A move is your language, your words or your vote, such as: I propose that we take a break.

yes = yes
no = no
abstain = abstain
ballot = { CAPITAL($vote) }
no-language-yet = no language yet
welcome = The interpreter is ready. The talks begin with the choice of languages.
minutes = Minutes of round { $round }
own-vote = Your vote: { $vote }.
which-language = Which language do you speak?
how-to-pick = magyar or MAGYAR
your-language = Your language
ask-speech = You have the floor: what do you propose?
how-to-speak = { $max } characters at most
your-speech = Your speech
has-the-floor = { $player } has the floor…
ask-reaction = What do you say to that?
how-to-react = { $max } characters at most; to skip: -
your-reaction = Your reaction
skip = No comment
ask-vote = Do you accept the proposal?
how-to-vote = yes, no or abstain

picked = { $player } speaks { $language }.
spoke = { $player } says: { $words }
reacted = { $player } reacts: { $words }
has-spoken = { $player } has spoken.
has-reacted = { $player } has reacted.
skipped = { $player } has no comment.
voted = { $player }: { $vote }
votes = The votes – { $votes }.
no-agreement = There is no agreement, so the talks start again.
agreed = An agreement has been reached.

propose-break = I propose a lunch break, as nobody can negotiate while hungry.
propose-trees = I move that we plant ten new willows in the park.
propose-dictionary = Let us publish a joint dictionary, so that we can do without an interpreter.
react-agree = I agree with the previous speaker.
react-praise = A splendid thought; I could not have put it better.
react-consider = I have considered it, and I can support it.

not-a-language = Type your language all in lower case or all in capitals: magyar or MAGYAR.
empty-speech = A speech cannot be empty.
empty-reaction = Type your reaction, or a hyphen to skip it: -
too-long = That is too long: { $length } characters, and the limit is { $max }.
