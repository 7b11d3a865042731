CREATE TABLE "errand"."imported_todos" (
	"owner" text NOT NULL,
	"todo_id" integer NOT NULL,
	"fingerprints" text[] NOT NULL,
	CONSTRAINT "imported_todos_owner_todo_id_pk" PRIMARY KEY("owner","todo_id")
);
--> statement-breakpoint
ALTER TABLE "errand"."imported_todos" ADD CONSTRAINT "imported_todos_owner_users_id_fk" FOREIGN KEY ("owner") REFERENCES "errand"."users"("id") ON DELETE cascade ON UPDATE no action;