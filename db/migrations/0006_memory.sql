CREATE TABLE "errand"."facts" (
	"owner" text DEFAULT current_setting('errand.owner') NOT NULL,
	"id" integer DEFAULT 0 NOT NULL,
	"text" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "facts_owner_id_pk" PRIMARY KEY("owner","id"),
	CONSTRAINT "text_1_to_300_characters" CHECK (length(text) <= 300 AND text ~ '\S')
);
--> statement-breakpoint
CREATE TABLE "errand"."summaries" (
	"session_id" uuid PRIMARY KEY NOT NULL,
	"owner" text NOT NULL,
	"text" text NOT NULL,
	"message_id" text NOT NULL,
	"seq" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "errand"."facts" ADD CONSTRAINT "facts_owner_users_id_fk" FOREIGN KEY ("owner") REFERENCES "errand"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "errand"."summaries" ADD CONSTRAINT "summaries_owner_users_id_fk" FOREIGN KEY ("owner") REFERENCES "errand"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "errand"."summaries" ADD CONSTRAINT "summaries_last_message" FOREIGN KEY ("session_id","message_id") REFERENCES "errand"."messages"("session_id","id") ON DELETE cascade ON UPDATE no action;

CREATE TRIGGER assign_id BEFORE INSERT ON errand.facts FOR EACH ROW WHEN (NEW.id = 0) EXECUTE FUNCTION errand.assign_id();
CREATE TRIGGER journal AFTER INSERT OR UPDATE OR DELETE ON errand.facts FOR EACH ROW EXECUTE FUNCTION errand.write_journal();

ALTER TABLE errand.facts ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
CREATE POLICY own_rows ON errand.facts USING (owner = current_setting('errand.owner', true));

CREATE VIEW errand_model.facts WITH (security_barrier) AS
  SELECT id, text, created_at
  FROM errand.facts
  WHERE owner = current_setting('errand.owner', true)
    AND (clock_timestamp() < statement_timestamp() + interval '2 seconds' OR errand_model.too_slow())
  WITH CHECK OPTION;
