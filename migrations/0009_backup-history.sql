CREATE TABLE "backups" (
	"ended_at" timestamp with time zone PRIMARY KEY NOT NULL,
	"is_whole" boolean NOT NULL
);
