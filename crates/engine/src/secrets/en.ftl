has-chosen = { $player } has decided.
