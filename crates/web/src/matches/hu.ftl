no-such-record = Ezzel a kóddal nincs befejezett játék.
no-such-position = Ebben a játékban az állások sorszáma legalább 0, legfeljebb { $last }.
no-such-seat = A hely (seat) sorszáma legalább 1, legfeljebb { $seats }. Ha nem adod meg, azt látod, amit a nézők.
played-by-other-rules = A játék óta megváltoztak a szabályok, ezért a táblája nem jeleníthető meg. A lépései és az eredménye továbbra is olvashatók.
no-export = Ennek a játéknak nincs saját fájlformátuma.
no-score-table = Nincs ilyen nevű játék, vagy nincs eredménytáblája.
