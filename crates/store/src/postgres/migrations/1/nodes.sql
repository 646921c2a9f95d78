-- Who is a member, and what each has. A crash ends all of it, so none of it is logged.

-- Each also holds a session's advisory lock on its id.
CREATE UNLOGGED TABLE nodes (
    id          bigint PRIMARY KEY,
    application text NOT NULL, -- the `application_name` of all its process's connections
    is_alone    boolean NOT NULL,
    ends_at     timestamptz NOT NULL
) WITH (vacuum_truncate = FALSE);

CREATE SEQUENCE epochs;

CREATE UNLOGGED TABLE leases (
    code   text COLLATE "C" PRIMARY KEY,
    kind   text NOT NULL,
    node   bigint NOT NULL REFERENCES nodes ON DELETE CASCADE,
    epoch  bigint NOT NULL,
    ticket bigint NOT NULL -- of the call that took it
) WITH (vacuum_truncate = FALSE);
CREATE INDEX leases_by_node ON leases (node);

CREATE UNLOGGED TABLE name_holds (
    ticket bigint PRIMARY KEY,
    name   text COLLATE "C" NOT NULL,
    person bigint NOT NULL,
    node   bigint NOT NULL REFERENCES nodes ON DELETE CASCADE
) WITH (vacuum_truncate = FALSE);
CREATE INDEX name_holds_by_name ON name_holds (name);
CREATE INDEX name_holds_by_node ON name_holds (node);

CREATE FUNCTION has_gone(node nodes, abandoned bigint[]) RETURNS boolean LANGUAGE sql
AS $$ SELECT node.ends_at < clock_timestamp() OR node.id = ANY (abandoned) OR pg_try_advisory_xact_lock_shared(node.id) $$;

-- It waits for nobody long, and leaves what it cannot do for the next time.
CREATE FUNCTION expel(me bigint, abandoned bigint[]) RETURNS void LANGUAGE plpgsql SET lock_timeout = '200ms' AS $$
DECLARE
    gone nodes;
    began timestamptz := clock_timestamp();
BEGIN
    FOR gone IN SELECT * FROM nodes WHERE id != me AND has_gone(nodes, abandoned) LOOP
        EXIT WHEN NOT pg_try_advisory_xact_lock('nodes'::regclass::oid::int, 0);
        FOR attempt IN 1..2 LOOP
            EXIT WHEN clock_timestamp() > began + interval '1 s';
            BEGIN
                DELETE FROM nodes WHERE id = gone.id AND has_gone(nodes, abandoned);
                EXIT;
            EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
                BEGIN
                    PERFORM pg_terminate_backend(pid) FROM pg_stat_activity
                    WHERE application_name = gone.application AND backend_xid NOTNULL AND pid != pg_backend_pid();
                EXCEPTION WHEN insufficient_privilege THEN
                    -- Its nodes use another role. The server's own timeouts end the transaction.
                END;
            END;
        END LOOP;
    END LOOP;
END $$;

-- Returns null, or else whether the member that is in the way runs alone.
CREATE FUNCTION join_hall(me bigint, alone boolean, term interval, abandoned bigint[]) RETURNS boolean
LANGUAGE plpgsql AS $$
DECLARE
    obstacle boolean;
BEGIN
    PERFORM lock_count('nodes');
    PERFORM expel(me, abandoned);
    SELECT bool_or(is_alone) INTO obstacle FROM nodes WHERE alone OR is_alone;
    IF obstacle ISNULL THEN
        PERFORM pg_advisory_lock(me);
        INSERT INTO nodes VALUES (me, current_setting('application_name'), alone, clock_timestamp() + term);
        -- A crash or a failover can take back a sequence's last numbers, but everyone joins anew after one.
        PERFORM setval('epochs', nextval('epochs') + 1000000);
    END IF;
    RETURN obstacle;
END $$;

-- Returns the members, or null if this is none. It also gives back what calls took whose answers nobody has had.
CREATE FUNCTION renew(me bigint, term interval, abandoned bigint[]) RETURNS bigint[] LANGUAGE plpgsql AS $$
BEGIN
    UPDATE nodes SET ends_at = clock_timestamp() + term WHERE id = me;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    IF abandoned != '{}' THEN
        DELETE FROM name_holds
        WHERE ticket IN (SELECT ticket FROM name_holds WHERE ticket = ANY (abandoned) FOR UPDATE SKIP LOCKED);
        DELETE FROM leases WHERE code IN
            (SELECT code FROM leases WHERE node = me AND ticket IN (SELECT unnest(abandoned)) FOR UPDATE SKIP LOCKED);
    END IF;
    PERFORM expel(me, abandoned);
    RETURN ARRAY(SELECT id FROM nodes ORDER BY id);
END $$;

-- It stays one until the transaction ends.
CREATE FUNCTION require_member(me bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM FROM nodes WHERE id = me FOR KEY SHARE;
    IF NOT FOUND THEN
        RAISE 'this node is no longer a member of the hall';
    END IF;
END $$;

-- Returns the new epoch, or null. Writing the lease waits for any commit under the old one.
CREATE FUNCTION claim(me bigint, room text, room_kind text, call_ticket bigint) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    new_epoch bigint;
BEGIN
    PERFORM require_member(me);
    IF EXISTS (SELECT FROM leases WHERE code = room AND node != me) THEN
        RETURN NULL;
    END IF;
    INSERT INTO leases VALUES (room, room_kind, me, 0, call_ticket)
    ON CONFLICT (code) DO UPDATE SET kind = room_kind, ticket = call_ticket WHERE leases.node = me;
    IF FOUND THEN
        -- Only now, or a whole lease could have come and gone since the number was drawn.
        UPDATE leases SET epoch = nextval('epochs') WHERE code = room RETURNING epoch INTO new_epoch;
        DELETE FROM shelved_seats WHERE code = room;
        UPDATE rooms SET shelved_at = NULL, wakes_on = NULL WHERE code = room AND (shelved_at NOTNULL OR wakes_on NOTNULL);
    END IF;
    RETURN new_epoch;
END $$;

-- Returns the codes. The first statement reads only what it must, as there are mostly none.
CREATE FUNCTION claim_orphans(me bigint, most bigint, call_ticket bigint) RETURNS text[] LANGUAGE plpgsql AS $$
DECLARE
    codes text[];
BEGIN
    PERFORM require_member(me);
    codes := ARRAY(SELECT code FROM rooms WHERE shelved_at ISNULL EXCEPT SELECT code FROM leases);
    IF codes != '{}' THEN
        WITH orphans AS (
            SELECT room.* FROM unnest(codes) AS candidate, LATERAL (
                SELECT code, kind FROM rooms WHERE code = candidate AND shelved_at ISNULL
                AND NOT EXISTS (SELECT FROM leases WHERE code = candidate) FOR NO KEY UPDATE SKIP LOCKED
            ) AS room LIMIT most
        ), taken AS (
            INSERT INTO leases SELECT code, kind, me, 0, call_ticket FROM orphans ON CONFLICT DO NOTHING RETURNING code
        )
        SELECT coalesce(array_agg(code), '{}') INTO codes FROM taken;
        UPDATE leases SET epoch = nextval('epochs') WHERE code = ANY (codes);
    END IF;
    RETURN codes;
END $$;

CREATE FUNCTION hold_name(me bigint, wanted text, who bigint, call_ticket bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    PERFORM require_member(me);
    PERFORM pg_advisory_xact_lock('name_holds'::regclass::oid::int, hashtext(wanted));
    IF EXISTS (SELECT FROM name_holds WHERE name = wanted AND person != who) THEN
        RETURN FALSE;
    END IF;
    INSERT INTO name_holds VALUES (call_ticket, wanted, who, me) ON CONFLICT DO NOTHING;
    RETURN TRUE;
END $$;
