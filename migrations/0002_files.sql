CREATE TABLE "files" (
	"user_id" text NOT NULL,
	"id" uuid NOT NULL,
	"bytes" integer DEFAULT 0 NOT NULL,
	"admitted_at" timestamp with time zone,
	"erasing_since" timestamp with time zone,
	CONSTRAINT "files_user_id_id_pk" PRIMARY KEY("user_id","id")
);
