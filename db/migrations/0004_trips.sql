CREATE TABLE "errand"."trips" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner" text NOT NULL,
	"session_id" uuid,
	"planned_by" text,
	"title" text NOT NULL,
	"plan" json NOT NULL,
	"todos_change" uuid,
	"updated_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "trips_owner_plannedBy_unique" UNIQUE("owner","planned_by")
);
--> statement-breakpoint
ALTER TABLE "errand"."trips" ADD CONSTRAINT "trips_owner_users_id_fk" FOREIGN KEY ("owner") REFERENCES "errand"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "errand"."trips" ADD CONSTRAINT "trips_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "errand"."sessions"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "trips_recent" ON "errand"."trips" USING btree ("owner","updated_at");