SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
CREATE SCHEMA drizzle;
CREATE SCHEMA pgboss;
CREATE TYPE pgboss.job_state AS ENUM (
    'created',
    'retry',
    'active',
    'completed',
    'cancelled',
    'failed'
);
CREATE FUNCTION pgboss.create_queue(queue_name text, options json) RETURNS void
    LANGUAGE plpgsql
    AS $_$
    DECLARE
      table_name varchar := 'j' || encode(sha224(queue_name::bytea), 'hex');
      queue_created_on timestamptz;
    BEGIN
      WITH q as (
      INSERT INTO pgboss.queue (
        name,
        policy,
        retry_limit,
        retry_delay,
        retry_backoff,
        expire_seconds,
        retention_minutes,
        dead_letter,
        partition_name
      )
      VALUES (
        queue_name,
        options->>'policy',
        (options->>'retryLimit')::int,
        (options->>'retryDelay')::int,
        (options->>'retryBackoff')::bool,
        (options->>'expireInSeconds')::int,
        (options->>'retentionMinutes')::int,
        options->>'deadLetter',
        table_name
      )
      ON CONFLICT DO NOTHING
      RETURNING created_on
      )
      SELECT created_on into queue_created_on from q;
      IF queue_created_on IS NULL THEN
        RETURN;
      END IF;
      EXECUTE format('CREATE TABLE pgboss.%I (LIKE pgboss.job INCLUDING DEFAULTS)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD PRIMARY KEY (name, id)', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('ALTER TABLE pgboss.%1$I ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue (name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i1 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''created'' AND policy = ''short''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i2 ON pgboss.%1$I (name, COALESCE(singleton_key, '''')) WHERE state = ''active'' AND policy = ''singleton''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i3 ON pgboss.%1$I (name, state, COALESCE(singleton_key, '''')) WHERE state <= ''active'' AND policy = ''stately''', table_name);
      EXECUTE format('CREATE UNIQUE INDEX %1$s_i4 ON pgboss.%1$I (name, singleton_on, COALESCE(singleton_key, '''')) WHERE state <> ''cancelled'' AND singleton_on IS NOT NULL', table_name);
      EXECUTE format('CREATE INDEX %1$s_i5 ON pgboss.%1$I (name, start_after) INCLUDE (priority, created_on, id) WHERE state < ''active''', table_name);
      EXECUTE format('ALTER TABLE pgboss.%I ADD CONSTRAINT cjc CHECK (name=%L)', table_name, queue_name);
      EXECUTE format('ALTER TABLE pgboss.job ATTACH PARTITION pgboss.%I FOR VALUES IN (%L)', table_name, queue_name);
    END;
    $_$;
CREATE FUNCTION pgboss.delete_queue(queue_name text) RETURNS void
    LANGUAGE plpgsql
    AS $$
    DECLARE
      table_name varchar;
    BEGIN
      WITH deleted as (
        DELETE FROM pgboss.queue
        WHERE name = queue_name
        RETURNING partition_name
      )
      SELECT partition_name from deleted INTO table_name;
      EXECUTE format('DROP TABLE IF EXISTS pgboss.%I', table_name);
    END;
    $$;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE drizzle.__drizzle_migrations (
    id integer NOT NULL,
    hash text NOT NULL,
    created_at bigint
);
CREATE SEQUENCE drizzle.__drizzle_migrations_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE drizzle.__drizzle_migrations_id_seq OWNED BY drizzle.__drizzle_migrations.id;
CREATE TABLE pgboss.archive (
    id uuid NOT NULL,
    name text NOT NULL,
    priority integer NOT NULL,
    data jsonb,
    state pgboss.job_state NOT NULL,
    retry_limit integer NOT NULL,
    retry_count integer NOT NULL,
    retry_delay integer NOT NULL,
    retry_backoff boolean NOT NULL,
    start_after timestamp with time zone NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval NOT NULL,
    created_on timestamp with time zone NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    archived_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.job (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text
)
PARTITION BY LIST (name);
CREATE TABLE pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'retry-billing'::text))
);
CREATE TABLE pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'apply-webhooks'::text))
);
CREATE TABLE pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'empty-old-trash'::text))
);
CREATE TABLE pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = '__pgboss__send-it'::text))
);
CREATE TABLE pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'review-purchases'::text))
);
CREATE TABLE pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'back-up-daily'::text))
);
CREATE TABLE pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'erase-files'::text))
);
CREATE TABLE pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'reconcile-billing'::text))
);
CREATE TABLE pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'poll-feeds'::text))
);
CREATE TABLE pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'tidy-database'::text))
);
CREATE TABLE pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'reminder-mail'::text))
);
CREATE TABLE pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    priority integer DEFAULT 0 NOT NULL,
    data jsonb,
    state pgboss.job_state DEFAULT 'created'::pgboss.job_state NOT NULL,
    retry_limit integer DEFAULT 2 NOT NULL,
    retry_count integer DEFAULT 0 NOT NULL,
    retry_delay integer DEFAULT 0 NOT NULL,
    retry_backoff boolean DEFAULT false NOT NULL,
    start_after timestamp with time zone DEFAULT now() NOT NULL,
    started_on timestamp with time zone,
    singleton_key text,
    singleton_on timestamp without time zone,
    expire_in interval DEFAULT '00:15:00'::interval NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    completed_on timestamp with time zone,
    keep_until timestamp with time zone DEFAULT (now() + '14 days'::interval) NOT NULL,
    output jsonb,
    dead_letter text,
    policy text,
    CONSTRAINT cjc CHECK ((name = 'warn-of-lapses'::text))
);
CREATE TABLE pgboss.queue (
    name text NOT NULL,
    policy text,
    retry_limit integer,
    retry_delay integer,
    retry_backoff boolean,
    expire_seconds integer,
    retention_minutes integer,
    dead_letter text,
    partition_name text,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.schedule (
    name text NOT NULL,
    cron text NOT NULL,
    timezone text,
    data jsonb,
    options jsonb,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.subscription (
    event text NOT NULL,
    name text NOT NULL,
    created_on timestamp with time zone DEFAULT now() NOT NULL,
    updated_on timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE pgboss.version (
    version integer NOT NULL,
    maintained_on timestamp with time zone,
    cron_on timestamp with time zone,
    monitored_on timestamp with time zone
);
CREATE TABLE public.adjustments (
    id text NOT NULL,
    status text NOT NULL,
    customer_id text,
    amount bigint NOT NULL,
    currency text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    version text NOT NULL,
    payment_id text NOT NULL,
    action text NOT NULL
);
CREATE TABLE public.calendar_addresses (
    user_id text NOT NULL,
    token text NOT NULL
);
CREATE TABLE public.checkouts (
    transaction_id text NOT NULL,
    user_id text,
    plan text NOT NULL,
    price_id text NOT NULL,
    code text,
    created_at timestamp with time zone NOT NULL,
    subscription_id text,
    paid_at timestamp with time zone,
    closed_at timestamp with time zone,
    reversed_at timestamp with time zone,
    withdrawn_at timestamp with time zone,
    cancel_asked_at timestamp with time zone,
    erased_at timestamp with time zone,
    review_at timestamp with time zone,
    busy_until timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL,
    problem text
);
CREATE TABLE public.codes (
    code text NOT NULL,
    type text NOT NULL,
    trial_days integer,
    valid_until timestamp with time zone,
    max_uses integer,
    used_count integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    percentage integer,
    discount_id text,
    description text DEFAULT ''::text NOT NULL,
    CONSTRAINT codes_trial_has_days CHECK (((type = 'trial'::text) = (trial_days IS NOT NULL))),
    CONSTRAINT codes_within_uses CHECK ((used_count <= max_uses))
);
CREATE TABLE public.credentials (
    id text NOT NULL,
    user_id text NOT NULL,
    account_id text NOT NULL,
    provider_id text NOT NULL,
    password text,
    access_token text,
    refresh_token text,
    id_token text,
    access_token_expires_at timestamp with time zone,
    refresh_token_expires_at timestamp with time zone,
    scope text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.erased_accounts (
    id_hash text NOT NULL
);
CREATE TABLE public.feed_polls (
    user_id text NOT NULL,
    feed_id uuid NOT NULL,
    address text,
    due_at timestamp with time zone NOT NULL,
    claim uuid,
    claimed_at timestamp with time zone
);
CREATE TABLE public.files (
    user_id text NOT NULL,
    id uuid NOT NULL,
    bytes integer DEFAULT 0 NOT NULL,
    admitted_at timestamp with time zone,
    erasing_since timestamp with time zone
);
CREATE TABLE public.lapse_notices (
    user_id text NOT NULL,
    kind text NOT NULL,
    lapses_at timestamp with time zone NOT NULL,
    channel text NOT NULL,
    retry_at timestamp with time zone
);
CREATE TABLE public.passkeys (
    id text NOT NULL,
    user_id text NOT NULL,
    name text,
    public_key text NOT NULL,
    credential_id text NOT NULL,
    counter bigint NOT NULL,
    device_type text NOT NULL,
    backed_up boolean NOT NULL,
    transports text,
    aaguid text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.payments (
    id text NOT NULL,
    status text NOT NULL,
    customer_id text,
    amount bigint NOT NULL,
    currency text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    version text NOT NULL,
    subscription_id text,
    origin text NOT NULL,
    price_id text,
    tax bigint NOT NULL,
    fee bigint,
    invoice_number text,
    billed_at timestamp with time zone NOT NULL,
    period_ends_at timestamp with time zone
);
CREATE TABLE public.push_devices (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id text NOT NULL,
    session_id text NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    browser text,
    system text,
    sound boolean DEFAULT true NOT NULL,
    vibration boolean DEFAULT true NOT NULL,
    hidden_pages jsonb DEFAULT '[]'::jsonb NOT NULL,
    added_at timestamp with time zone NOT NULL,
    seen_at timestamp with time zone NOT NULL,
    is_removed boolean DEFAULT false NOT NULL,
    is_refused boolean DEFAULT false NOT NULL,
    paused_until timestamp with time zone
);
CREATE TABLE public.rate_limits (
    key character varying(255) NOT NULL,
    points integer DEFAULT 0 NOT NULL,
    expire bigint
);
CREATE TABLE public.reconciliations (
    started_at timestamp with time zone NOT NULL,
    corrected integer NOT NULL
);
CREATE TABLE public.records (
    user_id text NOT NULL,
    id uuid NOT NULL,
    kind text NOT NULL,
    version bigint NOT NULL,
    fields jsonb NOT NULL,
    texts jsonb NOT NULL,
    erased jsonb,
    bytes integer NOT NULL,
    parent_id uuid,
    written_at timestamp with time zone NOT NULL,
    in_trash_since timestamp with time zone
);
CREATE TABLE public.redemptions (
    user_id text NOT NULL,
    code text NOT NULL,
    type text NOT NULL,
    redeemed_at timestamp with time zone NOT NULL,
    trial_ends_at timestamp with time zone
);
CREATE TABLE public.reminder_deliveries (
    user_id text NOT NULL,
    reminder_id uuid NOT NULL,
    channel text NOT NULL,
    rank bigint NOT NULL,
    state text NOT NULL,
    attempts integer NOT NULL,
    retry_at timestamp with time zone,
    ends_at timestamp with time zone NOT NULL
);
CREATE TABLE public.reminder_jobs (
    user_id text NOT NULL,
    due_at timestamp with time zone,
    zone text DEFAULT 'UTC'::text NOT NULL
);
CREATE TABLE public.revoked_sessions (
    token_hash text NOT NULL,
    user_id text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);
CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.sessions (
    id text NOT NULL,
    user_id text NOT NULL,
    token text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    ip_address text,
    user_agent text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    has_second_factor boolean DEFAULT false NOT NULL
);
CREATE TABLE public.shopping_links (
    user_id text NOT NULL,
    list_id uuid NOT NULL,
    token text NOT NULL,
    events_key text NOT NULL
);
CREATE TABLE public.subscriptions (
    id text NOT NULL,
    status text NOT NULL,
    customer_id text,
    amount bigint NOT NULL,
    currency text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    updated_at timestamp with time zone NOT NULL,
    version text NOT NULL,
    plan text,
    price_id text,
    discount_id text,
    period_starts_at timestamp with time zone,
    period_ends_at timestamp with time zone,
    next_billed_at timestamp with time zone,
    scheduled_action text,
    scheduled_at timestamp with time zone,
    resumes_at timestamp with time zone,
    paused_at timestamp with time zone,
    canceled_at timestamp with time zone
);
CREATE TABLE public.sync_accounts (
    user_id text NOT NULL,
    head bigint DEFAULT 0 NOT NULL,
    token text DEFAULT ''::text NOT NULL,
    records bigint DEFAULT 0 NOT NULL,
    tombstones bigint DEFAULT 0 NOT NULL,
    bytes bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.sync_commits (
    user_id text NOT NULL,
    head bigint NOT NULL,
    token text NOT NULL,
    committed_at timestamp with time zone NOT NULL
);
CREATE TABLE public.two_factors (
    id text NOT NULL,
    user_id text NOT NULL,
    secret text NOT NULL,
    backup_codes text NOT NULL,
    verified boolean DEFAULT true NOT NULL,
    failed_verification_count integer DEFAULT 0 NOT NULL,
    locked_until timestamp with time zone
);
CREATE TABLE public.user_roles (
    user_id text NOT NULL,
    role text NOT NULL
);
CREATE TABLE public.users (
    id text NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    email_verified boolean DEFAULT false NOT NULL,
    image text,
    first_name text DEFAULT ''::text NOT NULL,
    last_name text DEFAULT ''::text NOT NULL,
    username text NOT NULL,
    consent boolean NOT NULL,
    language text DEFAULT 'en'::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    two_factor_enabled boolean DEFAULT false NOT NULL,
    allows_analytics boolean DEFAULT false NOT NULL,
    allows_cookies boolean DEFAULT false NOT NULL,
    allows_marketing boolean DEFAULT false NOT NULL,
    privacy_changed_at timestamp with time zone
);
CREATE TABLE public.verifications (
    id text NOT NULL,
    identifier text NOT NULL,
    value text NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL
);
CREATE TABLE public.webhook_events (
    id text NOT NULL,
    type text NOT NULL,
    occurred_at text NOT NULL,
    data text NOT NULL,
    received_at timestamp with time zone NOT NULL,
    due_at timestamp with time zone,
    attempts integer DEFAULT 0 NOT NULL
);
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89 FOR VALUES IN ('retry-billing');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d FOR VALUES IN ('apply-webhooks');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f FOR VALUES IN ('empty-old-trash');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 FOR VALUES IN ('__pgboss__send-it');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 FOR VALUES IN ('review-purchases');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab FOR VALUES IN ('back-up-daily');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 FOR VALUES IN ('erase-files');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748 FOR VALUES IN ('reconcile-billing');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff FOR VALUES IN ('poll-feeds');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 FOR VALUES IN ('tidy-database');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf FOR VALUES IN ('reminder-mail');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 FOR VALUES IN ('warn-of-lapses');
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES (1, 'c34ffb174794ed3aef515ee7c07a4ca280ccae5939b07b44f1c77de22423411e', 1798228554130);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, '311b1837e2680e1e486ab62280085eabdd41c0d0da9fc51d76d2cc5ab55a54fc', 1798228555131);
INSERT INTO drizzle.__drizzle_migrations VALUES (3, 'e1109624b2fb82cd5cabe94bac295e0d6cc5a77f95e7cf48ad97fbb44033523f', 1798240487214);
INSERT INTO drizzle.__drizzle_migrations VALUES (4, '506c5fd335dbc246373f5bf8756e8cfb9cd6857abca85de484a00c1193dad026', 1798280416978);
INSERT INTO drizzle.__drizzle_migrations VALUES (5, 'b80f01a36eaac7e7c0fbd9e9810bae124cdbd3e70fe84338522cf0d3edee4d60', 1798289674853);
INSERT INTO drizzle.__drizzle_migrations VALUES (6, '6be82862a35a07f69fc8b7c14d4d01d0eae852ed888f256db3c8119ebc67d59a', 1798368215075);
INSERT INTO drizzle.__drizzle_migrations VALUES (7, 'b4c0057fca487fe3a2153873ef22e2f33443c60045a12a42ed6c5790bbec3c9c', 1798378228756);
INSERT INTO drizzle.__drizzle_migrations VALUES (8, '817b8f53b64576aa216c9c8730d09d86a4c1d2637a58b75a0a33bd11fc6546b1', 1798379225596);
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('616a6b23-b2da-447f-b016-2b3450bab6af', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.103909+00', '2026-12-27 14:16:00.108029+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.103909+00', '2026-12-27 14:16:00.161119+00', '2027-01-10 14:16:00.103909+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('66bb0cc7-915a-46e1-8b99-781ff4129c6e', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.11948+00', '2026-12-27 14:16:00.161551+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.11948+00', '2026-12-27 14:16:00.177125+00', '2027-01-10 14:16:00.11948+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('a1d930f1-3c02-403e-9e34-fd3773c4e3ed', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.130716+00', '2026-12-27 14:16:00.178145+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.130716+00', '2026-12-27 14:16:00.193106+00', '2027-01-10 14:16:00.130716+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('4a3baf6d-88f5-42c6-81b5-2162deaeec1b', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.384884+00', '2026-12-27 14:16:00.388837+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.384884+00', '2026-12-27 14:16:00.416946+00', '2027-01-10 14:16:00.384884+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('2886e6a8-1d65-45fa-b7ff-1e11e0a2b973', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.395045+00', '2026-12-27 14:16:00.417708+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.395045+00', '2026-12-27 14:16:00.434554+00', '2027-01-10 14:16:00.395045+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('bd96c61d-154c-40ab-8a17-33d646e226d4', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.406919+00', '2026-12-27 14:16:00.431363+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.406919+00', '2026-12-27 14:16:00.443532+00', '2027-01-10 14:16:00.406919+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('8e9468ba-d7ea-411b-9b75-06929748010a', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.517259+00', '2026-12-27 14:16:00.519607+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.517259+00', '2026-12-27 14:16:00.575971+00', '2027-01-10 14:16:00.517259+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('cdcc00e8-c5c5-40bf-863e-1feb5e8ed04a', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.527537+00', '2026-12-27 14:16:00.576075+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.527537+00', '2026-12-27 14:16:00.583456+00', '2027-01-10 14:16:00.527537+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('91c7025a-7952-46e4-a444-8bf5b303c976', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.541007+00', '2026-12-27 14:16:00.582649+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.541007+00', '2026-12-27 14:16:00.587897+00', '2027-01-10 14:16:00.541007+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('fe767b11-14f1-4d18-95ec-3f53c1016a49', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.613642+00', '2026-12-27 14:16:00.616644+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.613642+00', '2026-12-27 14:16:00.659879+00', '2027-01-10 14:16:00.613642+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('b7bb9609-0a04-43c7-bb00-5a335354d201', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.626334+00', '2026-12-27 14:16:00.659394+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.626334+00', '2026-12-27 14:16:00.665876+00', '2027-01-10 14:16:00.626334+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('29ad247e-7429-458b-8afa-6164af748c45', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.89286+00', '2026-12-27 14:16:00.896124+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.89286+00', '2026-12-27 14:16:00.945602+00', '2027-01-10 14:16:00.89286+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('01bde500-07cf-4d61-9447-22e8ff5dd668', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.902154+00', '2026-12-27 14:16:00.946085+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.902154+00', '2026-12-27 14:16:00.954523+00', '2027-01-10 14:16:00.902154+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('ab60abb7-1e18-47a0-9c36-b60c00fdfc32', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.911693+00', '2026-12-27 14:16:00.955115+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.911693+00', '2026-12-27 14:16:00.965892+00', '2027-01-10 14:16:00.911693+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d VALUES ('6657001c-7737-4fc6-8f06-6a49f1497049', 'apply-webhooks', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:01.063675+00', '2026-12-27 14:16:01.065965+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:01.063675+00', '2026-12-27 14:16:01.075519+00', '2027-01-10 14:16:01.063675+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('d5a8c4ae-8757-4448-a43b-c4e6598a98f9', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.158572+00', '2026-12-27 14:16:00.204038+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.158572+00', '2026-12-27 14:16:00.214619+00', '2027-01-10 14:16:00.158572+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('e79e0fd7-5a50-443d-b8f5-64fe3ce84c07', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.169188+00', '2026-12-27 14:16:00.215795+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.169188+00', '2026-12-27 14:16:00.219916+00', '2027-01-10 14:16:00.169188+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('aee849fe-9fa1-43b5-bc09-6658288c9388', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.188857+00', '2026-12-27 14:16:00.220819+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.188857+00', '2026-12-27 14:16:00.227838+00', '2027-01-10 14:16:00.188857+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('d05c287c-e8ae-4eed-846d-3ef37b51b60d', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.41542+00', '2026-12-27 14:16:00.417737+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.41542+00', '2026-12-27 14:16:00.424057+00', '2027-01-10 14:16:00.41542+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('fe4c0932-9f01-4057-a091-b9cdcf62dfa9', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.426136+00', '2026-12-27 14:16:00.435162+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.426136+00', '2026-12-27 14:16:00.439684+00', '2027-01-10 14:16:00.426136+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('f6a21037-898e-460e-b069-7a7c48005070', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.440227+00', '2026-12-27 14:16:00.443917+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.440227+00', '2026-12-27 14:16:00.447488+00', '2027-01-10 14:16:00.440227+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('3c72f6a8-0ab1-47d9-8827-4d936304bb0d', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.57388+00', '2026-12-27 14:16:00.579626+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.57388+00', '2026-12-27 14:16:00.611203+00', '2027-01-10 14:16:00.57388+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('550a7314-f818-4618-98a4-951e3e248305', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.580657+00', '2026-12-27 14:16:00.611244+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.580657+00', '2026-12-27 14:16:00.6156+00', '2027-01-10 14:16:00.580657+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('e52412af-50a2-4576-b6cc-9a75469e8be1', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.5864+00', '2026-12-27 14:16:00.618545+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.5864+00', '2026-12-27 14:16:00.625228+00', '2027-01-10 14:16:00.5864+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('7dc93d16-b2ed-4825-8043-b80dee4b8d56', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.656472+00', '2026-12-27 14:16:00.662078+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.656472+00', '2026-12-27 14:16:00.689556+00', '2027-01-10 14:16:00.656472+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('322f33d4-c8cc-4726-b80a-9c7402feded0', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.663469+00', '2026-12-27 14:16:00.690236+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.663469+00', '2026-12-27 14:16:00.697501+00', '2027-01-10 14:16:00.663469+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('e9b76d38-49ae-4563-b4b2-097213d96850', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.943986+00', '2026-12-27 14:16:00.946228+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.943986+00', '2026-12-27 14:16:00.960083+00', '2027-01-10 14:16:00.943986+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('811a48de-1f23-4aee-a0d8-fe572702652a', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.950307+00', '2026-12-27 14:16:00.962711+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.950307+00', '2026-12-27 14:16:00.971963+00', '2027-01-10 14:16:00.950307+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('fe33ec23-31b4-475d-a7e4-5027939f8435', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:00.964029+00', '2026-12-27 14:16:00.972634+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:00.964029+00', '2026-12-27 14:16:00.98543+00', '2027-01-10 14:16:00.964029+00', NULL, NULL, 'standard');
INSERT INTO pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 VALUES ('747aae11-a02e-407d-ba14-4393e618dc35', 'review-purchases', 0, '{}', 'completed', 8, 0, 15, true, '2026-12-27 14:16:01.074022+00', '2026-12-27 14:16:01.077021+00', NULL, NULL, '00:15:00', '2026-12-27 14:16:01.074022+00', '2026-12-27 14:16:01.111451+00', '2027-01-10 14:16:01.074022+00', NULL, NULL, 'standard');
INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-27 14:15:59.416133+00', '2026-12-27 14:15:59.416133+00');
INSERT INTO pgboss.queue VALUES ('erase-files', 'standard', 8, 15, true, NULL, NULL, NULL, 'j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25', '2026-12-27 14:15:59.436141+00', '2026-12-27 14:15:59.436141+00');
INSERT INTO pgboss.queue VALUES ('reminder-mail', 'standard', 8, 15, true, NULL, NULL, NULL, 'jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf', '2026-12-27 14:15:59.477686+00', '2026-12-27 14:15:59.477686+00');
INSERT INTO pgboss.queue VALUES ('tidy-database', 'standard', 8, 15, true, NULL, NULL, NULL, 'jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45', '2026-12-27 14:15:59.490585+00', '2026-12-27 14:15:59.490585+00');
INSERT INTO pgboss.queue VALUES ('empty-old-trash', 'standard', 8, 15, true, NULL, NULL, NULL, 'j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f', '2026-12-27 14:15:59.513899+00', '2026-12-27 14:15:59.513899+00');
INSERT INTO pgboss.queue VALUES ('back-up-daily', 'standard', 8, 15, true, NULL, NULL, NULL, 'j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab', '2026-12-27 14:15:59.525015+00', '2026-12-27 14:15:59.525015+00');
INSERT INTO pgboss.queue VALUES ('poll-feeds', 'standard', 8, 15, true, NULL, NULL, NULL, 'jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff', '2026-12-27 14:15:59.533056+00', '2026-12-27 14:15:59.533056+00');
INSERT INTO pgboss.queue VALUES ('warn-of-lapses', 'standard', 8, 15, true, NULL, NULL, NULL, 'jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027', '2026-12-27 14:15:59.542142+00', '2026-12-27 14:15:59.542142+00');
INSERT INTO pgboss.queue VALUES ('review-purchases', 'standard', 8, 15, true, NULL, NULL, NULL, 'j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866', '2026-12-27 14:15:59.549064+00', '2026-12-27 14:15:59.549064+00');
INSERT INTO pgboss.queue VALUES ('apply-webhooks', 'standard', 8, 15, true, NULL, NULL, NULL, 'j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d', '2026-12-27 14:15:59.556348+00', '2026-12-27 14:15:59.556348+00');
INSERT INTO pgboss.queue VALUES ('retry-billing', 'standard', 8, 15, true, NULL, NULL, NULL, 'j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89', '2026-12-27 14:15:59.563355+00', '2026-12-27 14:15:59.563355+00');
INSERT INTO pgboss.queue VALUES ('reconcile-billing', 'standard', 8, 15, true, NULL, NULL, NULL, 'jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748', '2026-12-27 14:15:59.573225+00', '2026-12-27 14:15:59.573225+00');
INSERT INTO pgboss.schedule VALUES ('tidy-database', '7 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:15:59.512081+00', '2026-12-27 14:15:59.512081+00');
INSERT INTO pgboss.schedule VALUES ('empty-old-trash', '23 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:15:59.523847+00', '2026-12-27 14:15:59.523847+00');
INSERT INTO pgboss.schedule VALUES ('back-up-daily', '41 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:15:59.532251+00', '2026-12-27 14:15:59.532251+00');
INSERT INTO pgboss.schedule VALUES ('poll-feeds', '* * * * *', 'UTC', NULL, '{}', '2026-12-27 14:15:59.540581+00', '2026-12-27 14:15:59.540581+00');
INSERT INTO pgboss.schedule VALUES ('warn-of-lapses', '*/15 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:15:59.547946+00', '2026-12-27 14:15:59.547946+00');
INSERT INTO pgboss.schedule VALUES ('retry-billing', '* * * * *', 'UTC', NULL, '{}', '2026-12-27 14:15:59.572432+00', '2026-12-27 14:15:59.572432+00');
INSERT INTO pgboss.schedule VALUES ('reconcile-billing', '53 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:15:59.580495+00', '2026-12-27 14:15:59.580495+00');
INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-27 14:15:59.438369+00', NULL);
INSERT INTO public.adjustments VALUES ('adj_e42e41ba24d2faf08088306e9c', 'pending_approval', 'ctm_8e2958cfc97dcd449efd4d442a', 600, 'USD', '2026-03-06 12:02:00+00', '2026-03-06 12:02:00+00', '2026-03-06T12:02:00.000000012 2026-04-08T12:02:00.000000000', 'txn_9f4db96825682006b12cca39ec', 'refund');
INSERT INTO public.checkouts VALUES ('txn_80b8b1403d0994b65a7e2ad5c9', 'SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'monthly', 'pri_11111111111111111111111111', 'QUARTER', '2026-03-07 12:02:00+00', 'sub_1091d1081831a82d2481acdeee', '2026-03-07 12:02:00+00', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.checkouts VALUES ('txn_9f4db96825682006b12cca39ec', 'SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'monthly', 'pri_11111111111111111111111111', NULL, '2026-03-05 12:02:00+00', 'sub_72323fdec38aacd38d97032d6a', '2026-03-05 12:02:00+00', NULL, NULL, '2026-03-06 12:02:00+00', NULL, NULL, NULL, NULL, 0, NULL);
INSERT INTO public.checkouts VALUES ('txn_bf2741996228dbd419a6318f88', NULL, 'monthly', 'pri_11111111111111111111111111', NULL, '2026-04-08 12:02:00+00', 'sub_b4360bdc7bba93920dcbf2bd89', '2026-04-08 12:02:00+00', NULL, NULL, NULL, NULL, '2026-04-08 12:03:00+00', '2026-04-08 12:04:00+00', NULL, 1, 'paddle-unavailable');
INSERT INTO public.codes VALUES ('WELCOME', 'trial', 30, NULL, NULL, 0, '2026-12-27 14:15:59.263787+00', NULL, NULL, '');
INSERT INTO public.codes VALUES ('QUARTER', 'discount', NULL, NULL, 10, 1, '2026-12-27 14:15:59.87545+00', 25, 'dsc_cabe5b89476ec9087090350c9d', '25% discount');
INSERT INTO public.credentials VALUES ('K1slk2bsIEx9dcu5SeyW0IwclIKg3eLn', 'mKyDoBLoIXrLPRl2IaTyrfm8GOIMeDmj', 'mKyDoBLoIXrLPRl2IaTyrfm8GOIMeDmj', 'credential', '6b110c07608bf563aeebca33520c619b:55ca4cb4b0b3a4da7862c49b36c2fe1afbc442ea064131fe0d8a8027f3523d69259b6212bebf72e1c1b6787348e002fbfe801372ca42260112c7ac721606d5f2', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-27 14:15:59.787+00', '2026-12-27 14:15:59.787+00');
INSERT INTO public.credentials VALUES ('eNXETNLTsTqFCsHKAP7JNs5RWcqQWRM7', 'SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'credential', '1bb224b3b373ebe834882a0858410b1e:50ae725e2db9fc4d8e844a9103e6ba8ce31bd2adac00c6ff994c2b0c1b65c2cb7008adca8e0fdd39140ffdc79af65a2f5a43c166fb2729440e4950336cd6c3fb', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-27 14:15:59.998+00', '2026-12-27 14:15:59.998+00');
INSERT INTO public.erased_accounts VALUES ('8012c2c2cb888bc9dc5dd63cf0f854ebc88c5f1997697ca4d716082f42aae248');
INSERT INTO public.lapse_notices VALUES ('SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'ended', '2026-03-06 12:02:00+00', 'mail', NULL);
INSERT INTO public.payments VALUES ('txn_bf2741996228dbd419a6318f88', 'completed', 'ctm_6d46080ebfd50fde7a823949d9', 600, 'USD', '2026-04-08 12:02:00+00', '2026-04-08 12:02:00+00', '2026-04-08T12:02:00.000000030 2026-04-08T12:02:00.000000031', 'sub_b4360bdc7bba93920dcbf2bd89', 'api', 'pri_11111111111111111111111111', 116, 30, 'TEST-318f88', '2026-04-08 12:02:00+00', '2026-05-08 12:02:00+00');
INSERT INTO public.payments VALUES ('txn_9f4db96825682006b12cca39ec', 'completed', 'ctm_8e2958cfc97dcd449efd4d442a', 600, 'USD', '2026-03-05 12:02:00+00', '2026-03-05 12:02:00+00', '2026-03-05T12:02:00.000000007 2026-04-08T12:02:00.000000000', 'sub_72323fdec38aacd38d97032d6a', 'api', 'pri_11111111111111111111111111', 116, 30, 'TEST-ca39ec', '2026-03-05 12:02:00+00', '2026-04-05 12:02:00+00');
INSERT INTO public.payments VALUES ('txn_80b8b1403d0994b65a7e2ad5c9', 'completed', 'ctm_8e2958cfc97dcd449efd4d442a', 450, 'USD', '2026-03-07 12:02:00+00', '2026-03-07 12:02:00+00', '2026-03-07T12:02:00.000000018 2026-04-08T12:02:00.000000000', 'sub_1091d1081831a82d2481acdeee', 'api', 'pri_11111111111111111111111111', 87, 23, 'TEST-2ad5c9', '2026-03-07 12:02:00+00', '2026-04-07 12:02:00+00');
INSERT INTO public.payments VALUES ('txn_fc9577f932839caf738a315583', 'completed', 'ctm_8e2958cfc97dcd449efd4d442a', 600, 'USD', '2026-04-07 12:02:00+00', '2026-04-07 12:02:00+00', '2026-04-07T12:02:00.000000021 2026-04-08T12:02:00.000000000', 'sub_1091d1081831a82d2481acdeee', 'subscription_recurring', 'pri_11111111111111111111111111', 116, 30, 'TEST-315583', '2026-04-07 12:02:00+00', '2026-05-07 12:02:00+00');
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:1:0', 1, 1798384559608);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:2:0', 1, 1798384559880);
INSERT INTO public.rate_limits VALUES ('/api/v1/billing/checkout:8193:3512:3:0', 1, 1798381860026);
INSERT INTO public.rate_limits VALUES ('/api/v1/billing/withdraw:8193:3512:4:0', 1, 1798381860211);
INSERT INTO public.rate_limits VALUES ('/api/v1/billing/checkout:8193:3512:5:0', 1, 1798381860450);
INSERT INTO public.rate_limits VALUES ('code-guesses:SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 1, 1798381860463);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:6:0', 1, 1798384560688);
INSERT INTO public.rate_limits VALUES ('/api/v1/billing/checkout:8193:3512:7:0', 1, 1798381860840);
INSERT INTO public.rate_limits VALUES ('/api/v1/billing/change:8193:3512:8:0', 1, 1798381861009);
INSERT INTO public.reconciliations VALUES ('2026-04-08 12:02:00+00', 0);
INSERT INTO public.records VALUES ('SAXXbJAB6Kd4AVj63b99IjadknnafOSf', '00000000-0000-7000-8000-000000000001', 'entry', 1, '{"title": {"stamp": "001775649720000-0000-00000000000a", "value": "Paid for"}}', '{}', NULL, 155, NULL, '2026-04-08 12:02:00+00', NULL);
INSERT INTO public.redemptions VALUES ('SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'QUARTER', 'discount', '2026-03-07 12:02:00+00', NULL);
INSERT INTO public.secrets VALUES ('auth', 'kAXFupfh90QlIqbdos5gbKwNSi7y7F66p9BMX0hW0S8');
INSERT INTO public.secrets VALUES ('vapid', 'BGYZ94TmdGNWTpNASkth7oNJl-ZcrOyfDjw2LF5V0jnKnsgNxM9d6aA5Mimzqe7-d5FrBGyMkyh348ttpMcIocc W7p_4_6NUxo46bS89PhRR9CPj4DaOglkLWGfXvXc5dc');
INSERT INTO public.sessions VALUES ('ACi7EvbC0XFKrs0WHrxnTMJtPYjTlErf', 'mKyDoBLoIXrLPRl2IaTyrfm8GOIMeDmj', 'y2hFA023nNbHABth9V6gLSOpJsL05Jvb', '2027-03-27 14:15:59.791+00', '', 'node', '2026-03-05 12:02:00+00', '2026-12-27 14:15:59.791+00', true);
INSERT INTO public.sessions VALUES ('BhUdAphQvvqhn0AJGoyKwiYwXPYTNGR8', 'SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'TwiXhcUM6UwNm2hvWVqzEM8NZIOhmakv', '2027-03-27 14:16:00+00', '', 'node', '2026-03-05 12:02:00+00', '2026-12-27 14:16:00.001+00', false);
INSERT INTO public.subscriptions VALUES ('sub_b4360bdc7bba93920dcbf2bd89', 'active', 'ctm_6d46080ebfd50fde7a823949d9', 600, 'USD', '2026-04-08 12:02:00+00', '2026-04-08 12:02:00+00', '2026-04-08T12:02:00.000000027 2026-04-08T12:02:00.000000029', 'monthly', 'pri_11111111111111111111111111', NULL, '2026-04-08 12:02:00+00', '2026-05-08 12:02:00+00', '2026-05-08 12:02:00+00', NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.subscriptions VALUES ('sub_1091d1081831a82d2481acdeee', 'active', 'ctm_8e2958cfc97dcd449efd4d442a', 600, 'USD', '2026-03-07 12:02:00+00', '2026-04-08 12:02:00+00', '2026-04-08T12:02:00.000000032 2026-04-08T12:02:00.000000033', 'monthly', 'pri_11111111111111111111111111', NULL, '2026-04-07 12:02:00+00', '2026-05-07 12:02:00+00', NULL, 'cancel', '2026-05-07 12:02:00+00', NULL, NULL, NULL);
INSERT INTO public.subscriptions VALUES ('sub_72323fdec38aacd38d97032d6a', 'canceled', 'ctm_8e2958cfc97dcd449efd4d442a', 600, 'USD', '2026-03-05 12:02:00+00', '2026-03-06 12:02:00+00', '2026-03-06T12:02:00.000000009 2026-04-08T12:02:00.000000000', 'monthly', 'pri_11111111111111111111111111', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '2026-03-06 12:02:00+00');
INSERT INTO public.sync_accounts VALUES ('SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 1, 'vG986h3v56eismSv', 1, 0, 155);
INSERT INTO public.sync_commits VALUES ('SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 1, 'vG986h3v56eismSv', '2026-04-08 12:02:00+00');
INSERT INTO public.user_roles VALUES ('mKyDoBLoIXrLPRl2IaTyrfm8GOIMeDmj', 'admin');
INSERT INTO public.users VALUES ('mKyDoBLoIXrLPRl2IaTyrfm8GOIMeDmj', 'member-76b7c455', 'member-76b7c455@example.com', false, NULL, '', '', 'member-76b7c455', true, 'en', '2026-12-27 14:15:59.783+00', '2026-12-27 14:15:59.783+00', false, false, false, false, NULL);
INSERT INTO public.users VALUES ('SAXXbJAB6Kd4AVj63b99IjadknnafOSf', 'member', 'member@example.com', false, NULL, '', '', 'member', true, 'en', '2026-12-27 14:15:59.995+00', '2026-12-27 14:15:59.995+00', false, false, false, false, NULL);
INSERT INTO public.webhook_events VALUES ('evt_8115743b03f67e32183e601732', 'subscription.created', '2026-03-05T12:02:00.000000005Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-03-05T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-04-05T12:02:00.000Z","starts_at":"2026-03-05T12:02:00.000Z"},"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_72323fdec38aacd38d97032d6a","items":[{"created_at":"2026-03-05T12:02:00.000Z","next_billed_at":"2026-04-05T12:02:00.000Z","price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-03-05T12:02:00.000Z"}],"next_billed_at":"2026-04-05T12:02:00.000Z","paused_at":null,"scheduled_change":null,"status":"active","transaction_id":"txn_9f4db96825682006b12cca39ec","updated_at":"2026-03-05T12:02:00.000000004Z"}', '2026-03-05 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_0173eca3d437fb27ca178c012a', 'subscription.activated', '2026-03-05T12:02:00.000000006Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-03-05T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-04-05T12:02:00.000Z","starts_at":"2026-03-05T12:02:00.000Z"},"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_72323fdec38aacd38d97032d6a","items":[{"created_at":"2026-03-05T12:02:00.000Z","next_billed_at":"2026-04-05T12:02:00.000Z","price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-03-05T12:02:00.000Z"}],"next_billed_at":"2026-04-05T12:02:00.000Z","paused_at":null,"scheduled_change":null,"status":"active","updated_at":"2026-03-05T12:02:00.000000004Z"}', '2026-03-05 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_c7b468d800c8c10c40a275eb33', 'transaction.completed', '2026-03-05T12:02:00.000000008Z', '{"billed_at":"2026-03-05T12:02:00.000Z","billing_period":{"ends_at":"2026-04-05T12:02:00.000Z","starts_at":"2026-03-05T12:02:00.000Z"},"created_at":"2026-03-05T12:02:00.000Z","currency_code":"USD","customer_id":"ctm_8e2958cfc97dcd449efd4d442a","details":{"totals":{"currency_code":"USD","discount":"0","fee":"30","grand_total":"600","tax":"116","total":"600"}},"id":"txn_9f4db96825682006b12cca39ec","invoice_number":"TEST-ca39ec","items":[{"price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1}],"origin":"api","status":"completed","subscription_id":"sub_72323fdec38aacd38d97032d6a","updated_at":"2026-03-05T12:02:00.000000007Z"}', '2026-03-05 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_821556202a681c01187e2b3881', 'subscription.updated', '2026-03-06T12:02:00.000000010Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":"2026-03-06T12:02:00.000Z","created_at":"2026-03-05T12:02:00.000Z","currency_code":"USD","current_billing_period":null,"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_72323fdec38aacd38d97032d6a","items":[{"created_at":"2026-03-05T12:02:00.000Z","next_billed_at":null,"price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-03-06T12:02:00.000Z"}],"next_billed_at":null,"paused_at":null,"scheduled_change":null,"status":"canceled","updated_at":"2026-03-06T12:02:00.000000009Z"}', '2026-03-06 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_bd36919b781170eb6289b2e6f7', 'subscription.canceled', '2026-03-06T12:02:00.000000011Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":"2026-03-06T12:02:00.000Z","created_at":"2026-03-05T12:02:00.000Z","currency_code":"USD","current_billing_period":null,"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_72323fdec38aacd38d97032d6a","items":[{"created_at":"2026-03-05T12:02:00.000Z","next_billed_at":null,"price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-03-06T12:02:00.000Z"}],"next_billed_at":null,"paused_at":null,"scheduled_change":null,"status":"canceled","updated_at":"2026-03-06T12:02:00.000000009Z"}', '2026-03-06 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_5f078cebf3de8413cde1c215cb', 'adjustment.created', '2026-03-06T12:02:00.000000013Z', '{"action":"refund","created_at":"2026-03-06T12:02:00.000Z","currency_code":"USD","customer_id":"ctm_8e2958cfc97dcd449efd4d442a","id":"adj_e42e41ba24d2faf08088306e9c","items":[{"amount":"600","id":"adjitm_00000000000000000000000000","totals":{"tax":"116","total":"600"}}],"status":"pending_approval","subscription_id":"sub_72323fdec38aacd38d97032d6a","totals":{"currency_code":"USD","fee":"0","tax":"116","total":"600"},"transaction_id":"txn_9f4db96825682006b12cca39ec","updated_at":"2026-03-06T12:02:00.000000012Z"}', '2026-03-06 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_05947a5cca722ebabbdcabd0c7', 'subscription.activated', '2026-03-07T12:02:00.000000017Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-03-07T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-04-07T12:02:00.000Z","starts_at":"2026-03-07T12:02:00.000Z"},"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_1091d1081831a82d2481acdeee","items":[{"created_at":"2026-03-07T12:02:00.000Z","next_billed_at":"2026-04-07T12:02:00.000Z","price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-03-07T12:02:00.000Z"}],"next_billed_at":"2026-04-07T12:02:00.000Z","paused_at":null,"scheduled_change":null,"status":"active","updated_at":"2026-03-07T12:02:00.000000015Z"}', '2026-03-07 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_8aa518c1a375dbcb13a2eb0336', 'transaction.completed', '2026-03-07T12:02:00.000000019Z', '{"billed_at":"2026-03-07T12:02:00.000Z","billing_period":{"ends_at":"2026-04-07T12:02:00.000Z","starts_at":"2026-03-07T12:02:00.000Z"},"created_at":"2026-03-07T12:02:00.000Z","currency_code":"USD","customer_id":"ctm_8e2958cfc97dcd449efd4d442a","details":{"totals":{"currency_code":"USD","discount":"150","fee":"23","grand_total":"450","tax":"87","total":"450"}},"id":"txn_80b8b1403d0994b65a7e2ad5c9","invoice_number":"TEST-2ad5c9","items":[{"price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1}],"origin":"api","status":"completed","subscription_id":"sub_1091d1081831a82d2481acdeee","updated_at":"2026-03-07T12:02:00.000000018Z"}', '2026-03-07 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_fa63ba15050f117686ca1dc136', 'subscription.updated', '2026-04-08T12:02:00.000000033Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-03-07T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-05-07T12:02:00.000Z","starts_at":"2026-04-07T12:02:00.000Z"},"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_1091d1081831a82d2481acdeee","items":[{"created_at":"2026-03-07T12:02:00.000Z","next_billed_at":null,"price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-04-08T12:02:00.000Z"}],"next_billed_at":null,"paused_at":null,"scheduled_change":{"action":"cancel","effective_at":"2026-05-07T12:02:00.000Z","resume_at":null},"status":"active","updated_at":"2026-04-08T12:02:00.000000032Z"}', '2026-04-08 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_c8cb4022ef3f87c20078a86d1d', 'subscription.created', '2026-03-07T12:02:00.000000016Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-03-07T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-04-07T12:02:00.000Z","starts_at":"2026-03-07T12:02:00.000Z"},"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_1091d1081831a82d2481acdeee","items":[{"created_at":"2026-03-07T12:02:00.000Z","next_billed_at":"2026-04-07T12:02:00.000Z","price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-03-07T12:02:00.000Z"}],"next_billed_at":"2026-04-07T12:02:00.000Z","paused_at":null,"scheduled_change":null,"status":"active","transaction_id":"txn_80b8b1403d0994b65a7e2ad5c9","updated_at":"2026-03-07T12:02:00.000000015Z"}', '2026-03-07 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_ae43744accb51e5290f23136b9', 'subscription.updated', '2026-04-07T12:02:00.000000024Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-03-07T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-05-07T12:02:00.000Z","starts_at":"2026-04-07T12:02:00.000Z"},"customer_id":"ctm_8e2958cfc97dcd449efd4d442a","discount":null,"id":"sub_1091d1081831a82d2481acdeee","items":[{"created_at":"2026-03-07T12:02:00.000Z","next_billed_at":"2026-05-07T12:02:00.000Z","price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-04-07T12:02:00.000Z"}],"next_billed_at":"2026-05-07T12:02:00.000Z","paused_at":null,"scheduled_change":null,"status":"active","updated_at":"2026-04-07T12:02:00.000000023Z"}', '2026-04-08 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_e093dbcf899336eb3e643c5a6e', 'subscription.activated', '2026-04-08T12:02:00.000000029Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-04-08T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-05-08T12:02:00.000Z","starts_at":"2026-04-08T12:02:00.000Z"},"customer_id":"ctm_6d46080ebfd50fde7a823949d9","discount":null,"id":"sub_b4360bdc7bba93920dcbf2bd89","items":[{"created_at":"2026-04-08T12:02:00.000Z","next_billed_at":"2026-05-08T12:02:00.000Z","price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-04-08T12:02:00.000Z"}],"next_billed_at":"2026-05-08T12:02:00.000Z","paused_at":null,"scheduled_change":null,"status":"active","updated_at":"2026-04-08T12:02:00.000000027Z"}', '2026-04-08 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_a3fab4b7fcf9e9a332c8a5a3f8', 'transaction.completed', '2026-04-08T12:02:00.000000031Z', '{"billed_at":"2026-04-08T12:02:00.000Z","billing_period":{"ends_at":"2026-05-08T12:02:00.000Z","starts_at":"2026-04-08T12:02:00.000Z"},"created_at":"2026-04-08T12:02:00.000Z","currency_code":"USD","customer_id":"ctm_6d46080ebfd50fde7a823949d9","details":{"totals":{"currency_code":"USD","discount":"0","fee":"30","grand_total":"600","tax":"116","total":"600"}},"id":"txn_bf2741996228dbd419a6318f88","invoice_number":"TEST-318f88","items":[{"price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1}],"origin":"api","status":"completed","subscription_id":"sub_b4360bdc7bba93920dcbf2bd89","updated_at":"2026-04-08T12:02:00.000000030Z"}', '2026-04-08 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_0c3de33aa93f93f46e0c5fc8a8', 'transaction.completed', '2026-04-07T12:02:00.000000022Z', '{"billed_at":"2026-04-07T12:02:00.000Z","billing_period":{"ends_at":"2026-05-07T12:02:00.000Z","starts_at":"2026-04-07T12:02:00.000Z"},"created_at":"2026-04-07T12:02:00.000Z","currency_code":"USD","customer_id":"ctm_8e2958cfc97dcd449efd4d442a","details":{"totals":{"currency_code":"USD","discount":"0","fee":"30","grand_total":"600","tax":"116","total":"600"}},"id":"txn_fc9577f932839caf738a315583","invoice_number":"TEST-315583","items":[{"price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1}],"origin":"subscription_recurring","status":"completed","subscription_id":"sub_1091d1081831a82d2481acdeee","updated_at":"2026-04-07T12:02:00.000000021Z"}', '2026-04-08 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_c0cbbcc4a3e99c9beb58849fdf', 'subscription.created', '2026-04-08T12:02:00.000000028Z', '{"billing_cycle":{"frequency":1,"interval":"month"},"canceled_at":null,"created_at":"2026-04-08T12:02:00.000Z","currency_code":"USD","current_billing_period":{"ends_at":"2026-05-08T12:02:00.000Z","starts_at":"2026-04-08T12:02:00.000Z"},"customer_id":"ctm_6d46080ebfd50fde7a823949d9","discount":null,"id":"sub_b4360bdc7bba93920dcbf2bd89","items":[{"created_at":"2026-04-08T12:02:00.000Z","next_billed_at":"2026-05-08T12:02:00.000Z","price":{"billing_cycle":{"frequency":1,"interval":"month"},"created_at":"2024-01-01T00:00:00Z","id":"pri_11111111111111111111111111","quantity":{},"status":"active","unit_price":{"amount":"600","currency_code":"USD"},"updated_at":"2024-01-01T00:00:00Z"},"quantity":1,"status":"active","updated_at":"2026-04-08T12:02:00.000Z"}],"next_billed_at":"2026-05-08T12:02:00.000Z","paused_at":null,"scheduled_change":null,"status":"active","transaction_id":"txn_bf2741996228dbd419a6318f88","updated_at":"2026-04-08T12:02:00.000000027Z"}', '2026-04-08 12:02:00+00', NULL, 1);
INSERT INTO public.webhook_events VALUES ('evt_0cdf3ad28016235ab07992630d', 'adjustment.updated', '2026-04-08T12:03:00.000000035Z', '{"action":"refund","created_at":"2026-03-06T12:02:00.000Z","currency_code":"USD","customer_id":"ctm_8e2958cfc97dcd449efd4d442a","id":"adj_e42e41ba24d2faf08088306e9c","items":[{"amount":"600","id":"adjitm_00000000000000000000000000","totals":{"tax":"116","total":"600"}}],"status":"approved","subscription_id":"sub_72323fdec38aacd38d97032d6a","totals":{"currency_code":"USD","fee":"0","tax":"116","total":"600"},"transaction_id":"txn_9f4db96825682006b12cca39ec","updated_at":"2026-04-08T12:03:00.000000034Z"}', '2026-04-08 12:03:00+00', '2026-04-08 12:03:00+00', 0);
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 8, true);
ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89
    ADD CONSTRAINT j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d
    ADD CONSTRAINT j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866
    ADD CONSTRAINT j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
    ADD CONSTRAINT j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748
    ADD CONSTRAINT jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff
    ADD CONSTRAINT jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45
    ADD CONSTRAINT jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf
    ADD CONSTRAINT jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027
    ADD CONSTRAINT jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.calendar_addresses
    ADD CONSTRAINT calendar_addresses_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.calendar_addresses
    ADD CONSTRAINT calendar_addresses_token_unique UNIQUE (token);
ALTER TABLE ONLY public.checkouts
    ADD CONSTRAINT checkouts_pkey PRIMARY KEY (transaction_id);
ALTER TABLE ONLY public.checkouts
    ADD CONSTRAINT checkouts_subscription_id_unique UNIQUE (subscription_id);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.erased_accounts
    ADD CONSTRAINT erased_accounts_pkey PRIMARY KEY (id_hash);
ALTER TABLE ONLY public.feed_polls
    ADD CONSTRAINT feed_polls_user_id_feed_id_pk PRIMARY KEY (user_id, feed_id);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_user_id_id_pk PRIMARY KEY (user_id, id);
ALTER TABLE ONLY public.lapse_notices
    ADD CONSTRAINT lapse_notices_user_id_kind_lapses_at_channel_pk PRIMARY KEY (user_id, kind, lapses_at, channel);
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_credential_id_unique UNIQUE (credential_id);
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_devices
    ADD CONSTRAINT push_devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_devices
    ADD CONSTRAINT push_devices_session_id_unique UNIQUE (session_id);
ALTER TABLE ONLY public.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.reconciliations
    ADD CONSTRAINT reconciliations_pkey PRIMARY KEY (started_at);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_user_id_id_pk PRIMARY KEY (user_id, id);
ALTER TABLE ONLY public.redemptions
    ADD CONSTRAINT redemptions_user_id_code_pk PRIMARY KEY (user_id, code);
ALTER TABLE ONLY public.reminder_deliveries
    ADD CONSTRAINT reminder_deliveries_user_id_reminder_id_channel_pk PRIMARY KEY (user_id, reminder_id, channel);
ALTER TABLE ONLY public.reminder_jobs
    ADD CONSTRAINT reminder_jobs_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.revoked_sessions
    ADD CONSTRAINT revoked_sessions_pkey PRIMARY KEY (token_hash);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_token_unique UNIQUE (token);
ALTER TABLE ONLY public.shopping_links
    ADD CONSTRAINT shopping_links_events_key_unique UNIQUE (events_key);
ALTER TABLE ONLY public.shopping_links
    ADD CONSTRAINT shopping_links_token_unique UNIQUE (token);
ALTER TABLE ONLY public.shopping_links
    ADD CONSTRAINT shopping_links_user_id_list_id_pk PRIMARY KEY (user_id, list_id);
ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sync_accounts
    ADD CONSTRAINT sync_accounts_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.sync_commits
    ADD CONSTRAINT sync_commits_user_id_head_pk PRIMARY KEY (user_id, head);
ALTER TABLE ONLY public.two_factors
    ADD CONSTRAINT two_factors_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.two_factors
    ADD CONSTRAINT two_factors_user_id_unique UNIQUE (user_id);
ALTER TABLE ONLY public.user_roles
    ADD CONSTRAINT user_roles_user_id_role_pk PRIMARY KEY (user_id, role);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_email_unique UNIQUE (email);
ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.verifications
    ADD CONSTRAINT verifications_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.webhook_events
    ADD CONSTRAINT webhook_events_pkey PRIMARY KEY (id);
CREATE INDEX archive_i1 ON pgboss.archive USING btree (archived_on);
CREATE UNIQUE INDEX j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89_i1 ON pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89_i2 ON pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89_i3 ON pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89_i4 ON pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89_i5 ON pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d_i1 ON pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d_i2 ON pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d_i3 ON pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d_i4 ON pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d_i5 ON pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_i1 ON pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_i2 ON pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_i3 ON pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_i4 ON pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_i5 ON pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i1 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i2 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i3 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i4 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_i5 ON pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866_i1 ON pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866_i2 ON pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866_i3 ON pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866_i4 ON pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866_i5 ON pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_i1 ON pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_i2 ON pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_i3 ON pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_i4 ON pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_i5 ON pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_i1 ON pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_i2 ON pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_i3 ON pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_i4 ON pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_i5 ON pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748_i1 ON pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748_i2 ON pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748_i3 ON pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748_i4 ON pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748_i5 ON pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_i1 ON pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_i2 ON pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_i3 ON pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_i4 ON pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_i5 ON pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i1 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i2 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i3 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i4 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i5 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_i1 ON pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_i2 ON pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_i3 ON pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_i4 ON pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_i5 ON pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE UNIQUE INDEX jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_i1 ON pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_i2 ON pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_i3 ON pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_i4 ON pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_i5 ON pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE INDEX adjustments_payment_id_index ON public.adjustments USING btree (payment_id);
CREATE UNIQUE INDEX checkouts_one_open ON public.checkouts USING btree (user_id) WHERE ((COALESCE(paid_at, closed_at) IS NULL) AND (subscription_id IS NULL));
CREATE INDEX checkouts_review_at_index ON public.checkouts USING btree (review_at) WHERE (review_at IS NOT NULL);
CREATE INDEX checkouts_user_id_index ON public.checkouts USING btree (user_id);
CREATE INDEX credentials_user_id_index ON public.credentials USING btree (user_id);
CREATE INDEX feed_polls_due_at_index ON public.feed_polls USING btree (due_at);
CREATE INDEX passkeys_user_id_index ON public.passkeys USING btree (user_id);
CREATE INDEX payments_billed_at_index ON public.payments USING btree (billed_at);
CREATE INDEX payments_subscription_id_index ON public.payments USING btree (subscription_id);
CREATE INDEX push_devices_endpoint_index ON public.push_devices USING btree (endpoint);
CREATE INDEX push_devices_user_id_index ON public.push_devices USING btree (user_id);
CREATE INDEX records_in_trash_since_index ON public.records USING btree (in_trash_since) WHERE (in_trash_since IS NOT NULL);
CREATE INDEX records_user_id_kind_version_index ON public.records USING btree (user_id, kind, version);
CREATE INDEX records_user_id_parent_id_index ON public.records USING btree (user_id, parent_id) WHERE (parent_id IS NOT NULL);
CREATE UNIQUE INDEX records_user_id_version_index ON public.records USING btree (user_id, version);
CREATE UNIQUE INDEX redemptions_one_trial ON public.redemptions USING btree (user_id) WHERE (type = 'trial'::text);
CREATE INDEX redemptions_trial_ends_at_index ON public.redemptions USING btree (trial_ends_at);
CREATE INDEX reminder_deliveries_retry_at_index ON public.reminder_deliveries USING btree (retry_at) WHERE (retry_at IS NOT NULL);
CREATE INDEX reminder_jobs_due_at_index ON public.reminder_jobs USING btree (due_at);
CREATE INDEX revoked_sessions_user_id_index ON public.revoked_sessions USING btree (user_id);
CREATE INDEX sessions_user_id_index ON public.sessions USING btree (user_id);
CREATE INDEX verifications_identifier_index ON public.verifications USING btree (identifier);
CREATE INDEX webhook_events_due_at_index ON public.webhook_events USING btree (due_at) WHERE (due_at IS NOT NULL);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_pkey;
ALTER TABLE ONLY pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j0a3c92452afaf0932612e43d8cbbf1120a3a8c2bdd1a3846363ebc89
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j23edbc6edbd139b0ebcc7d7ec27f14f7415b0aa25c0fc8cfd58c567d
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j76d6053d11a5f2f811686a04482840843359153c10b8ecbea03eb866
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jd8882313c05605d5e805c9a1faf991135a4467d9634ad1bddd0dc748
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.calendar_addresses
    ADD CONSTRAINT calendar_addresses_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.checkouts
    ADD CONSTRAINT checkouts_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feed_polls
    ADD CONSTRAINT feed_polls_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.lapse_notices
    ADD CONSTRAINT lapse_notices_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_devices
    ADD CONSTRAINT push_devices_session_id_sessions_id_fk FOREIGN KEY (session_id) REFERENCES public.sessions(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.push_devices
    ADD CONSTRAINT push_devices_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.redemptions
    ADD CONSTRAINT redemptions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reminder_deliveries
    ADD CONSTRAINT reminder_deliveries_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.reminder_jobs
    ADD CONSTRAINT reminder_jobs_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.revoked_sessions
    ADD CONSTRAINT revoked_sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.shopping_links
    ADD CONSTRAINT shopping_links_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sync_accounts
    ADD CONSTRAINT sync_accounts_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sync_commits
    ADD CONSTRAINT sync_commits_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.two_factors
    ADD CONSTRAINT two_factors_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.user_roles
    ADD CONSTRAINT user_roles_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
