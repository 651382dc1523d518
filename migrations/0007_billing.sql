CREATE TABLE "adjustments" (
	"id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"customer_id" text,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"version" text NOT NULL,
	"payment_id" text NOT NULL,
	"action" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "checkouts" (
	"transaction_id" text PRIMARY KEY NOT NULL,
	"user_id" text,
	"plan" text NOT NULL,
	"price_id" text NOT NULL,
	"code" text,
	"created_at" timestamp with time zone NOT NULL,
	"subscription_id" text,
	"paid_at" timestamp with time zone,
	"closed_at" timestamp with time zone,
	"reversed_at" timestamp with time zone,
	"withdrawn_at" timestamp with time zone,
	"cancel_asked_at" timestamp with time zone,
	"erased_at" timestamp with time zone,
	"review_at" timestamp with time zone,
	"busy_until" timestamp with time zone,
	"attempts" integer DEFAULT 0 NOT NULL,
	"problem" text,
	CONSTRAINT "checkouts_subscription_id_unique" UNIQUE("subscription_id")
);
--> statement-breakpoint
CREATE TABLE "lapse_notices" (
	"user_id" text NOT NULL,
	"kind" text NOT NULL,
	"lapses_at" timestamp with time zone NOT NULL,
	"channel" text NOT NULL,
	"retry_at" timestamp with time zone,
	CONSTRAINT "lapse_notices_user_id_kind_lapses_at_channel_pk" PRIMARY KEY("user_id","kind","lapses_at","channel")
);
--> statement-breakpoint
CREATE TABLE "payments" (
	"id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"customer_id" text,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"version" text NOT NULL,
	"subscription_id" text,
	"origin" text NOT NULL,
	"price_id" text,
	"tax" bigint NOT NULL,
	"fee" bigint,
	"invoice_number" text,
	"billed_at" timestamp with time zone NOT NULL,
	"period_ends_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "reconciliations" (
	"started_at" timestamp with time zone PRIMARY KEY NOT NULL,
	"corrected" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "subscriptions" (
	"id" text PRIMARY KEY NOT NULL,
	"status" text NOT NULL,
	"customer_id" text,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"version" text NOT NULL,
	"plan" text,
	"price_id" text,
	"discount_id" text,
	"period_starts_at" timestamp with time zone,
	"period_ends_at" timestamp with time zone,
	"next_billed_at" timestamp with time zone,
	"scheduled_action" text,
	"scheduled_at" timestamp with time zone,
	"resumes_at" timestamp with time zone,
	"paused_at" timestamp with time zone,
	"canceled_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "webhook_events" (
	"id" text PRIMARY KEY NOT NULL,
	"type" text NOT NULL,
	"occurred_at" text NOT NULL,
	"data" text NOT NULL,
	"received_at" timestamp with time zone NOT NULL,
	"due_at" timestamp with time zone,
	"attempts" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
ALTER TABLE "codes" ADD COLUMN "percentage" integer;--> statement-breakpoint
ALTER TABLE "codes" ADD COLUMN "discount_id" text;--> statement-breakpoint
ALTER TABLE "codes" ADD COLUMN "description" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "checkouts" ADD CONSTRAINT "checkouts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lapse_notices" ADD CONSTRAINT "lapse_notices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "adjustments_payment_id_index" ON "adjustments" USING btree ("payment_id");--> statement-breakpoint
CREATE INDEX "checkouts_user_id_index" ON "checkouts" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "checkouts_review_at_index" ON "checkouts" USING btree ("review_at") WHERE "checkouts"."review_at" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "checkouts_one_open" ON "checkouts" USING btree ("user_id") WHERE coalesce("checkouts"."paid_at", "checkouts"."closed_at") is null and "checkouts"."subscription_id" is null;--> statement-breakpoint
CREATE INDEX "payments_subscription_id_index" ON "payments" USING btree ("subscription_id");--> statement-breakpoint
CREATE INDEX "payments_billed_at_index" ON "payments" USING btree ("billed_at");--> statement-breakpoint
CREATE INDEX "webhook_events_due_at_index" ON "webhook_events" USING btree ("due_at") WHERE "webhook_events"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "redemptions_trial_ends_at_index" ON "redemptions" USING btree ("trial_ends_at");