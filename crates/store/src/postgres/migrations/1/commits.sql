-- Batches of moves.

-- Each store's last batch, and what became of it.
CREATE TABLE commits (
    store      bigint PRIMARY KEY,
    batch      bigint NOT NULL,
    is_written boolean NOT NULL,
    noted_at   bigint NOT NULL
) WITH (vacuum_truncate = FALSE);

-- Returns whether the batch was written. If it was not, it never will be.
CREATE FUNCTION settle_batch(by_store bigint, batch_number bigint) RETURNS boolean LANGUAGE sql AS $$
    INSERT INTO commits VALUES (by_store, batch_number, FALSE, unixepoch())
    ON CONFLICT (store) DO UPDATE SET batch = batch_number, is_written = FALSE, noted_at = unixepoch()
    WHERE commits.batch < batch_number;
    SELECT is_written FROM commits WHERE store = by_store AND batch = batch_number;
$$;

-- Writes all of a batch, or else nothing and returns the codes whose leases have ended. The arrays on a line are the
-- columns of one table. Plans are made once, perhaps while the tables are empty, so they are held to the indexes.
CREATE FUNCTION commit_batch(
    by_store bigint, batch_number bigint,
    lease_codes text[], lease_epochs bigint[],
    cleared text[],
    forgotten text[],
    base_codes text[], base_kinds text[], bases text[],
    line_codes text[], new_lines text[],
    shelf_codes text[], shelf_stays boolean[], shelf_dates bigint[],
    kept_people bigint[], kept_codes text[],
    seat_people bigint[], seat_codes text[],
    entry_people bigint[], entry_codes text[],
    match_codes text[], match_numbers bigint[], records text[],
    play_people bigint[], play_matches bigint[], play_games text[], verdicts bigint[], play_others text[], changes bigint[],
    rated_people bigint[], rated_games text[], counts_before bigint[], counts bigint[],
        new_ratings float8[], deviations float8[], volatilities float8[],
    solvers bigint[], puzzles text[], categories text[], settings text[], made bigint[], least_moves bigint[], times bigint[]
) RETURNS text[] LANGUAGE plpgsql
SET plan_cache_mode = force_generic_plan SET enable_seqscan = off SET enable_bitmapscan = off
SET enable_hashjoin = off SET enable_mergejoin = off AS $$
DECLARE
    fenced text[];
    match_ids bigint[];
BEGIN
    fenced := ARRAY(
        SELECT room FROM unnest(lease_codes, lease_epochs) AS given (room, given_epoch)
        WHERE NOT EXISTS (SELECT FROM leases WHERE code = room AND epoch = given_epoch FOR SHARE));
    IF fenced != '{}' THEN
        RETURN fenced;
    END IF;
    INSERT INTO commits VALUES (by_store, batch_number, TRUE, unixepoch())
    ON CONFLICT (store) DO UPDATE SET batch = batch_number, is_written = TRUE, noted_at = unixepoch()
    WHERE commits.batch < batch_number;
    IF NOT FOUND THEN
        RAISE 'this batch has come too late';
    END IF;

    IF rated_people != '{}' OR solvers != '{}' THEN
        PERFORM lock_people(rated_people || solvers);
        IF EXISTS (SELECT FROM unnest(rated_people, rated_games, counts_before) AS given (who, which, before)
                   WHERE before != coalesce((SELECT games FROM ratings WHERE person = who AND game = which), 0)) THEN
            RAISE serialization_failure USING MESSAGE = 'a rating has changed meanwhile';
        END IF;
        INSERT INTO ratings
        SELECT given.*, unixepoch(), coalesce((SELECT account NOTNULL FROM people WHERE id = who), FALSE)
        FROM unnest(rated_people, rated_games, new_ratings, deviations, volatilities, counts) AS given (who)
        ON CONFLICT (person, game) DO UPDATE SET rating = excluded.rating, deviation = excluded.deviation,
            volatility = excluded.volatility, games = excluded.games, rated_at = excluded.rated_at;
        FOR i IN 1..cardinality(solvers) LOOP
            PERFORM settle_score(solvers[i], NULL);
            -- Someone who was never stored gets no place, rather than a refusal of their winning move.
            INSERT INTO high_scores
            SELECT puzzles[i], categories[i], id, name, TRUE, settings[i], made[i], least_moves[i], times[i]
            FROM people WHERE id = solvers[i];
        END LOOP;
    END IF;

    IF cleared != '{}' THEN
        DELETE FROM lines WHERE code = ANY (cleared);
        IF forgotten != '{}' THEN
            DELETE FROM rooms WHERE code = ANY (forgotten);
        END IF;
        INSERT INTO rooms (code, kind, base) SELECT * FROM unnest(base_codes, base_kinds, bases)
        ON CONFLICT (code) DO UPDATE SET base = excluded.base, shelved_at = NULL;
    END IF;
    INSERT INTO lines (code, line) SELECT unnest(line_codes), unnest(new_lines);

    IF shelf_codes != '{}' OR kept_people != '{}' THEN
        INSERT INTO shelved_seats SELECT * FROM unnest(kept_people, kept_codes) ON CONFLICT DO NOTHING;
        UPDATE rooms SET shelved_at = CASE WHEN stays THEN unixepoch() END, wakes_on = due
        FROM unnest(shelf_codes, shelf_stays, shelf_dates) AS given (room, stays, due) WHERE code = room;
    END IF;

    IF seat_people != '{}' THEN
        UPDATE people SET last_table = room FROM unnest(seat_people, seat_codes) AS given (who, room) WHERE id = who;
        INSERT INTO room_people (person, code) SELECT * FROM unnest(entry_people, entry_codes)
        ON CONFLICT (person, code) DO UPDATE SET rowid = excluded.rowid;
    END IF;

    IF match_codes != '{}' THEN
        match_ids := ARRAY(SELECT nextval('matches_id_seq') FROM generate_series(1, cardinality(match_codes)));
        INSERT INTO matches SELECT unnest(match_ids), unnest(match_codes), unnest(match_numbers), unixepoch(), unnest(records);
        INSERT INTO plays SELECT unnest(play_people), match_ids[unnest(play_matches)], unnest(play_games),
            unnest(verdicts), unnest(play_others), unnest(changes);
    END IF;
    RETURN fenced;
END $$;
