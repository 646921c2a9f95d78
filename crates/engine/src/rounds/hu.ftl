heading = Forduló: { $round }/{ $total }
wins = { $player }: { $wins }
round-won = { CAPITAL(AZ($round)) }. fordulót { $player } nyerte. Állás – { $standing }.
round-drawn = { CAPITAL(AZ($round)) }. forduló döntetlen. Állás – { $standing }.
final-score = A végeredmény { $total } forduló után { $first }:{ $second }.
round-shared = { CAPITAL(AZ($round)) }. fordulót holtversenyben { $players } nyerte. Állás – { $standing }.
final-standing = A végeredmény { $total } forduló után – { $standing }.
