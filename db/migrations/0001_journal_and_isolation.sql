INSERT INTO errand.users (id) VALUES ('local');

ALTER TABLE errand.journal ALTER CONSTRAINT journal_change_id_changes_id_fk DEFERRABLE INITIALLY DEFERRED;

CREATE FUNCTION errand.assign_id() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
BEGIN
  INSERT INTO errand.counters AS c (owner, relation, last) VALUES (NEW.owner, TG_TABLE_NAME, 1)
  ON CONFLICT (owner, relation) DO UPDATE SET last = c.last + 1
  RETURNING c.last INTO NEW.id;
  RETURN NEW;
END $$;

-- errand.change names the change that is being made. It is 'replay' while stored images are put back.
CREATE FUNCTION errand.write_journal() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE change text := nullif(current_setting('errand.change', true), '');
BEGIN
  IF change IS NULL THEN RAISE 'every write to % must be part of a change', TG_TABLE_NAME; END IF;
  IF change <> 'replay' AND OLD IS DISTINCT FROM NEW THEN
    INSERT INTO errand.journal (change_id, row_id, owner, before, after)
    VALUES (change::uuid, coalesce(NEW.id, OLD.id), coalesce(NEW.owner, OLD.owner), to_jsonb(OLD) - 'owner', to_jsonb(NEW) - 'owner')
    ON CONFLICT (change_id, row_id) DO UPDATE SET after = excluded.after;
  END IF;
  RETURN NULL;
END $$;

-- due_date with due_time, and due_at, are two spellings of one fact. Whichever was written, the other follows.
CREATE FUNCTION errand.tidy_todo() RETURNS trigger LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  zone text := coalesce(NEW.time_zone, current_setting('timezone'));
  wall timestamp := NEW.due_at AT TIME ZONE zone;
BEGIN
  IF current_setting('errand.change', true) IS DISTINCT FROM 'replay' THEN
    IF NEW.due_at IS DISTINCT FROM OLD.due_at AND NEW.due_date IS NOT DISTINCT FROM OLD.due_date AND NEW.due_time IS NOT DISTINCT FROM OLD.due_time THEN
      NEW.due_date := wall::date;
      NEW.due_time := nullif(wall::time, '23:59:59');
      -- A bare date arrives here as midnight. A real midnight moves a timed item, or is "in 30 minutes" at 23:30.
      IF NEW.due_time = '00:00' AND OLD.due_time IS NULL AND NEW.due_at NOT BETWEEN now() AND now() + interval '3 hours' THEN
        NEW.due_time := NULL;
      END IF;
    ELSIF NEW.due_date IS NULL AND NEW.due_time IS NOT NULL THEN
      IF OLD.due_date IS NULL THEN NEW.due_date := (now() AT TIME ZONE zone)::date; ELSE NEW.due_time := NULL; END IF;
    END IF;
    NEW.due_time := date_trunc('minute', NEW.due_time::interval)::time;
    NEW.title := btrim(NEW.title, E' \t\r\n');
    NEW.notes := nullif(NEW.notes, '');
    NEW.priority := lower(coalesce(NEW.priority, 'normal'));
    IF NEW.tags IS DISTINCT FROM OLD.tags OR NEW.tags IS NULL THEN
      NEW.tags := ARRAY(SELECT tag FROM unnest(NEW.tags) WITH ORDINALITY AS t (tag, n) WHERE tag <> '' GROUP BY tag ORDER BY min(n));
    END IF;
    NEW.completed_at := CASE WHEN NOT NEW.done THEN NULL WHEN OLD.done THEN OLD.completed_at ELSE coalesce(NEW.completed_at, now()) END;
  END IF;
  -- The instant is kept when it already agrees: on the night the clocks go back, a wall time happens twice.
  IF date_trunc('minute', wall) = NEW.due_date + NEW.due_time THEN
    NEW.due_at := date_trunc('minute', NEW.due_at);
  ELSE
    NEW.due_at := (NEW.due_date + coalesce(NEW.due_time, '23:59:59')) AT TIME ZONE zone;
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER assign_id BEFORE INSERT ON errand.todos FOR EACH ROW WHEN (NEW.id = 0) EXECUTE FUNCTION errand.assign_id();
CREATE TRIGGER tidy BEFORE INSERT OR UPDATE ON errand.todos FOR EACH ROW EXECUTE FUNCTION errand.tidy_todo();
CREATE TRIGGER journal AFTER INSERT OR UPDATE OR DELETE ON errand.todos FOR EACH ROW EXECUTE FUNCTION errand.write_journal();

ALTER TABLE errand.todos ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_rows ON errand.todos USING (owner = current_setting('errand.owner', true));

-- All that model-written SQL can see.
CREATE SCHEMA errand_model;

-- PGlite ignores statement_timeout, so the views check the time on every row.
CREATE FUNCTION errand_model.too_slow() RETURNS boolean LANGUAGE plpgsql VOLATILE COST 1 AS $$
BEGIN RAISE 'the statement took too long' USING ERRCODE = '57014'; END $$;

CREATE VIEW errand_model.todos WITH (security_barrier) AS
  SELECT id, title, notes, done, priority, tags, due_date, due_time, due_at, time_zone, repeat, remind_before, created_at, completed_at
  FROM errand.todos
  WHERE owner = current_setting('errand.owner', true)
    AND (clock_timestamp() < statement_timestamp() + interval '2 seconds' OR errand_model.too_slow())
  WITH CHECK OPTION;
