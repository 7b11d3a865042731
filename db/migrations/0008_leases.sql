ALTER TABLE "errand"."messages" ADD COLUMN "lease" uuid;--> statement-breakpoint
ALTER TABLE "errand"."messages" ADD COLUMN "stop_asked" boolean DEFAULT false NOT NULL;

-- Tells open pages, on every instance, what changed. The argument is a topic of lib/events.ts.
CREATE FUNCTION errand.announce() RETURNS trigger LANGUAGE plpgsql SET search_path = pg_catalog, pg_temp AS $$
DECLARE changed record := coalesce(NEW, OLD);
BEGIN
  IF TG_ARGV[0] = 'settings' THEN
    PERFORM pg_notify('errand', json_build_object('owner', changed.id, 'topic', TG_ARGV[0])::text);
  ELSE
    PERFORM pg_notify('errand', json_build_object('owner', changed.owner, 'topic', TG_ARGV[0], 'id', changed.id, 'gone', TG_OP = 'DELETE')::text);
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER announce AFTER INSERT OR UPDATE ON errand.changes FOR EACH ROW EXECUTE FUNCTION errand.announce('changes');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON errand.sessions FOR EACH ROW EXECUTE FUNCTION errand.announce('sessions');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON errand.trips FOR EACH ROW EXECUTE FUNCTION errand.announce('trips');
CREATE TRIGGER announce AFTER INSERT OR UPDATE OR DELETE ON errand.documents FOR EACH ROW EXECUTE FUNCTION errand.announce('documents');
CREATE TRIGGER announce AFTER UPDATE OF settings ON errand.users FOR EACH ROW EXECUTE FUNCTION errand.announce('settings');
