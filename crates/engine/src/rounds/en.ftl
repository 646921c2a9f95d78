heading = Round { $round } of { $total }
wins = { $player }: { $wins }
round-won = { $player } won round { $round }. Score – { $standing }.
round-drawn = Round { $round } is a draw. Score – { $standing }.
final-score =
    { $total ->
        [1] The final score after one round is { $first }–{ $second }.
       *[other] The final score after { $total } rounds is { $first }–{ $second }.
    }
round-shared = { $players } share round { $round }. Score – { $standing }.
final-standing =
    { $total ->
        [1] The final score after one round – { $standing }.
       *[other] The final score after { $total } rounds – { $standing }.
    }
