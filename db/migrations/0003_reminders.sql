CREATE TABLE "errand"."push_subscriptions" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner" text NOT NULL,
	"endpoint" text NOT NULL,
	"keys" jsonb NOT NULL,
	"saved_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "push_subscriptions_endpoint_unique" UNIQUE("endpoint")
);
--> statement-breakpoint
CREATE TABLE "errand"."reminders" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner" text NOT NULL,
	"kind" text NOT NULL,
	"todo_id" integer,
	"planned_at" timestamp with time zone,
	"snoozes" integer DEFAULT 0 NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"status" text DEFAULT 'scheduled' NOT NULL,
	"withdrawn_at" timestamp with time zone,
	"run_at" timestamp with time zone,
	"tries" integer DEFAULT 0 NOT NULL,
	"title" text DEFAULT '' NOT NULL,
	"body" text DEFAULT '' NOT NULL,
	"late" boolean DEFAULT false NOT NULL,
	"deliveries" jsonb DEFAULT '{}'::jsonb NOT NULL
);
--> statement-breakpoint
ALTER TABLE "errand"."push_subscriptions" ADD CONSTRAINT "push_subscriptions_owner_users_id_fk" FOREIGN KEY ("owner") REFERENCES "errand"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "errand"."reminders" ADD CONSTRAINT "reminders_owner_users_id_fk" FOREIGN KEY ("owner") REFERENCES "errand"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "push_subscriptions_owner" ON "errand"."push_subscriptions" USING btree ("owner");--> statement-breakpoint
CREATE UNIQUE INDEX "reminders_once" ON "errand"."reminders" USING btree ("owner","todo_id","planned_at","snoozes");--> statement-breakpoint
CREATE INDEX "reminders_to_run" ON "errand"."reminders" USING btree ("run_at") WHERE run_at IS NOT NULL AND withdrawn_at IS NULL;--> statement-breakpoint
CREATE INDEX "reminders_gone_out" ON "errand"."reminders" USING btree ("owner","at","id") WHERE status <> 'scheduled';

-- Every write to a to-do passes here, so its reminder follows edits, Undo, approval, repeats and imports alike.
CREATE FUNCTION errand.plan_reminder() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = pg_catalog, pg_temp AS $$
DECLARE
  clock timestamptz := coalesce(nullif(current_setting('errand.now', true), '')::timestamptz, now());
  zone text := coalesce(NEW.time_zone, current_setting('timezone'));
  ahead interval := make_interval(mins => coalesce(NEW.remind_before, 0));
  morning timestamp;
  due timestamptz;
  planned timestamptz;
  was_shown boolean;
BEGIN
  IF NEW.due_date IS NULL AND OLD.due_date IS NULL THEN RETURN NULL; END IF;
  IF NOT NEW.done AND NEW.due_time IS NOT NULL THEN
    due := NEW.due_at;
    planned := due - ahead;
  ELSIF NOT NEW.done THEN
    SELECT NEW.due_date + coalesce(settings ->> 'allDayReminderTime', '09:00')::time INTO morning FROM errand.users WHERE id = NEW.owner;
    due := morning AT TIME ZONE zone;
    planned := (morning - ahead) AT TIME ZONE zone;
  END IF;

  WITH withdrawn AS (
    UPDATE errand.reminders SET withdrawn_at = now()
    WHERE owner = OLD.owner AND todo_id = OLD.id AND withdrawn_at IS NULL AND planned_at IS DISTINCT FROM planned
    RETURNING status)
  SELECT bool_or(status = 'active') INTO was_shown FROM withdrawn;
  -- What publish() in lib/events.ts sends, so that open pages take the reminder down.
  IF was_shown THEN PERFORM pg_notify('errand', json_build_object('owner', OLD.owner, 'topic', 'reminders')::text); END IF;
  IF planned IS NULL THEN RETURN NULL; END IF;

  -- A change that waits for approval is made and taken back in one transaction, and must leave no trace.
  UPDATE errand.reminders SET withdrawn_at = NULL
  WHERE owner = NEW.owner AND todo_id = NEW.id AND planned_at = planned AND withdrawn_at = now();
  -- After Undo, what has gone out stays over, and what has not is on again if its time is still ahead.
  UPDATE errand.reminders SET withdrawn_at = NULL,
    at = CASE status WHEN 'scheduled' THEN greatest(at, clock) ELSE at END,
    run_at = CASE status WHEN 'scheduled' THEN run_at END,
    status = CASE status WHEN 'active' THEN 'dismissed' ELSE status END
  WHERE owner = NEW.owner AND todo_id = NEW.id AND planned_at = planned AND withdrawn_at IS NOT NULL
    AND (status <> 'scheduled' OR greatest(at, due) > clock);

  IF due > clock THEN
    INSERT INTO errand.reminders (owner, kind, todo_id, planned_at, at, run_at)
    VALUES (NEW.owner, 'todo', NEW.id, planned, greatest(planned, clock), planned) ON CONFLICT DO NOTHING;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER remind AFTER INSERT OR UPDATE OR DELETE ON errand.todos FOR EACH ROW EXECUTE FUNCTION errand.plan_reminder();

-- To-dos that are there already get their reminders too.
DO $$ DECLARE person record; BEGIN
  SET LOCAL errand.change = 'replay';
  FOR person IN SELECT id, settings ->> 'timeZone' AS zone FROM errand.users WHERE settings ? 'timeZone' LOOP
    EXECUTE format('SET LOCAL errand.owner = %L; SET LOCAL timezone = %L', person.id, person.zone);
    UPDATE errand.todos SET done = false WHERE owner = person.id AND NOT done AND due_at > now();
  END LOOP;
  RESET errand.change; RESET errand.owner; RESET timezone;
END $$;
