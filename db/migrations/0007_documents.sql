CREATE TABLE "errand"."documents" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"owner" text NOT NULL,
	"name" text NOT NULL,
	"kind" text NOT NULL,
	"media_type" text NOT NULL,
	"size" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	"turn" text,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "documents_owner_turn_name_unique" UNIQUE("owner","turn","name")
);
--> statement-breakpoint
CREATE TABLE "errand"."passages" (
	"document_id" uuid NOT NULL,
	"index" integer NOT NULL,
	"page" integer,
	"text" text NOT NULL,
	"terms" "tsvector" NOT NULL,
	CONSTRAINT "passages_document_id_index_pk" PRIMARY KEY("document_id","index")
);
--> statement-breakpoint
ALTER TABLE "errand"."documents" ADD CONSTRAINT "documents_owner_users_id_fk" FOREIGN KEY ("owner") REFERENCES "errand"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "errand"."passages" ADD CONSTRAINT "passages_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "errand"."documents"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "documents_recent" ON "errand"."documents" USING btree ("owner","created_at","id");--> statement-breakpoint
CREATE INDEX "passages_terms" ON "errand"."passages" USING gin ("terms");