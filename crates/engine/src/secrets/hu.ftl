has-chosen = { $player } már döntött.
