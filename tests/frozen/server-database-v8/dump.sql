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
CREATE TABLE pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff (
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
    CONSTRAINT cjc CHECK ((name = 'alert-owner'::text))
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
CREATE TABLE public.active_days (
    day date NOT NULL,
    count integer NOT NULL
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
CREATE TABLE public.announcement_views (
    user_id text NOT NULL,
    announcement_id uuid NOT NULL
);
CREATE TABLE public.announcements (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    is_active boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    created_by text,
    title text NOT NULL,
    content text NOT NULL
);
CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone NOT NULL,
    admin_id text,
    is_command boolean DEFAULT false NOT NULL,
    action text NOT NULL,
    user_id text,
    is_about_user boolean NOT NULL,
    detail text NOT NULL,
    outcome text NOT NULL
);
CREATE SEQUENCE public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;
ALTER SEQUENCE public.audit_log_id_seq OWNED BY public.audit_log.id;
CREATE TABLE public.backgrounds (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    is_active boolean DEFAULT true NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    created_by text,
    name text NOT NULL,
    start_date date NOT NULL,
    end_date date NOT NULL,
    phone bytea NOT NULL,
    desktop bytea NOT NULL
);
CREATE TABLE public.backups (
    ended_at timestamp with time zone NOT NULL,
    is_whole boolean NOT NULL
);
CREATE TABLE public.browser_samples (
    at timestamp with time zone NOT NULL,
    heap_megabytes real,
    downlink_megabits real,
    round_trip_ms real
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
CREATE TABLE public.error_reports (
    at timestamp with time zone NOT NULL,
    message text NOT NULL,
    frames text NOT NULL,
    page text NOT NULL,
    browser text,
    user_id text DEFAULT '00000000-0000-0000-0000-000000000000'::text NOT NULL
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
CREATE TABLE public.health_samples (
    at timestamp with time zone NOT NULL,
    process text NOT NULL,
    cpu real NOT NULL,
    memory real NOT NULL,
    response_ms real,
    requests integer NOT NULL,
    errors integer NOT NULL
);
CREATE TABLE public.lapse_notices (
    user_id text NOT NULL,
    kind text NOT NULL,
    lapses_at timestamp with time zone NOT NULL,
    channel text NOT NULL,
    retry_at timestamp with time zone
);
CREATE TABLE public.last_active (
    user_id text NOT NULL,
    day date NOT NULL
);
CREATE TABLE public.last_pushes (
    user_id text NOT NULL,
    at timestamp with time zone NOT NULL,
    result text NOT NULL,
    status integer
);
CREATE TABLE public.page_view_days (
    day date NOT NULL,
    page text NOT NULL,
    count integer NOT NULL
);
CREATE TABLE public.page_views (
    at timestamp with time zone NOT NULL,
    page text NOT NULL,
    user_id text DEFAULT '00000000-0000-0000-0000-000000000000'::text NOT NULL,
    visit_id text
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
CREATE TABLE public.recurring_discounts (
    id text NOT NULL,
    percentage integer NOT NULL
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
CREATE TABLE public.text_overrides (
    key text NOT NULL,
    language text NOT NULL,
    text text NOT NULL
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
    role text NOT NULL,
    assigned_at timestamp with time zone DEFAULT now()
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
    privacy_changed_at timestamp with time zone,
    last_sign_in_at timestamp with time zone,
    export_requested_at timestamp with time zone,
    deletion_requested_at timestamp with time zone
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
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f FOR VALUES IN ('empty-old-trash');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 FOR VALUES IN ('__pgboss__send-it');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff FOR VALUES IN ('alert-owner');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab FOR VALUES IN ('back-up-daily');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 FOR VALUES IN ('erase-files');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff FOR VALUES IN ('poll-feeds');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 FOR VALUES IN ('tidy-database');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf FOR VALUES IN ('reminder-mail');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027 FOR VALUES IN ('warn-of-lapses');
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
ALTER TABLE ONLY public.audit_log ALTER COLUMN id SET DEFAULT nextval('public.audit_log_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES (1, 'c34ffb174794ed3aef515ee7c07a4ca280ccae5939b07b44f1c77de22423411e', 1798228554130);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, '311b1837e2680e1e486ab62280085eabdd41c0d0da9fc51d76d2cc5ab55a54fc', 1798228555131);
INSERT INTO drizzle.__drizzle_migrations VALUES (3, 'e1109624b2fb82cd5cabe94bac295e0d6cc5a77f95e7cf48ad97fbb44033523f', 1798240487214);
INSERT INTO drizzle.__drizzle_migrations VALUES (4, '506c5fd335dbc246373f5bf8756e8cfb9cd6857abca85de484a00c1193dad026', 1798280416978);
INSERT INTO drizzle.__drizzle_migrations VALUES (5, 'b80f01a36eaac7e7c0fbd9e9810bae124cdbd3e70fe84338522cf0d3edee4d60', 1798289674853);
INSERT INTO drizzle.__drizzle_migrations VALUES (6, '6be82862a35a07f69fc8b7c14d4d01d0eae852ed888f256db3c8119ebc67d59a', 1798368215075);
INSERT INTO drizzle.__drizzle_migrations VALUES (7, 'b4c0057fca487fe3a2153873ef22e2f33443c60045a12a42ed6c5790bbec3c9c', 1798378228756);
INSERT INTO drizzle.__drizzle_migrations VALUES (8, '817b8f53b64576aa216c9c8730d09d86a4c1d2637a58b75a0a33bd11fc6546b1', 1798379225596);
INSERT INTO drizzle.__drizzle_migrations VALUES (9, '783905af80b7e8959a2e69d0a14c66899916e6200b87db0907fd816b8ea49366', 1798514602612);
INSERT INTO drizzle.__drizzle_migrations VALUES (10, 'a232a4939e8c553a6e9d293d9a324653b18900e4e4ed5022218321d45a892952', 1798517221119);
INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-29 04:08:52.254246+00', '2026-12-29 04:08:52.254246+00');
INSERT INTO pgboss.queue VALUES ('erase-files', 'standard', 8, 15, true, NULL, NULL, NULL, 'j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25', '2026-12-29 04:08:52.281425+00', '2026-12-29 04:08:52.281425+00');
INSERT INTO pgboss.queue VALUES ('reminder-mail', 'standard', 8, 15, true, NULL, NULL, NULL, 'jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf', '2026-12-29 04:08:52.326938+00', '2026-12-29 04:08:52.326938+00');
INSERT INTO pgboss.queue VALUES ('tidy-database', 'standard', 8, 15, true, NULL, NULL, NULL, 'jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45', '2026-12-29 04:08:52.343725+00', '2026-12-29 04:08:52.343725+00');
INSERT INTO pgboss.queue VALUES ('empty-old-trash', 'standard', 8, 15, true, NULL, NULL, NULL, 'j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f', '2026-12-29 04:08:52.369909+00', '2026-12-29 04:08:52.369909+00');
INSERT INTO pgboss.queue VALUES ('back-up-daily', 'standard', 8, 15, true, NULL, NULL, NULL, 'j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab', '2026-12-29 04:08:52.37916+00', '2026-12-29 04:08:52.37916+00');
INSERT INTO pgboss.queue VALUES ('alert-owner', 'standard', 8, 15, true, NULL, NULL, NULL, 'j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff', '2026-12-29 04:08:52.38787+00', '2026-12-29 04:08:52.38787+00');
INSERT INTO pgboss.queue VALUES ('poll-feeds', 'standard', 8, 15, true, NULL, NULL, NULL, 'jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff', '2026-12-29 04:08:52.397735+00', '2026-12-29 04:08:52.397735+00');
INSERT INTO pgboss.queue VALUES ('warn-of-lapses', 'standard', 8, 15, true, NULL, NULL, NULL, 'jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027', '2026-12-29 04:08:52.40718+00', '2026-12-29 04:08:52.40718+00');
INSERT INTO pgboss.schedule VALUES ('tidy-database', '7 * * * *', 'UTC', NULL, '{}', '2026-12-29 04:08:52.368656+00', '2026-12-29 04:08:52.368656+00');
INSERT INTO pgboss.schedule VALUES ('empty-old-trash', '23 * * * *', 'UTC', NULL, '{}', '2026-12-29 04:08:52.377985+00', '2026-12-29 04:08:52.377985+00');
INSERT INTO pgboss.schedule VALUES ('back-up-daily', '41 * * * *', 'UTC', NULL, '{}', '2026-12-29 04:08:52.385578+00', '2026-12-29 04:08:52.385578+00');
INSERT INTO pgboss.schedule VALUES ('alert-owner', '*/15 * * * *', 'UTC', NULL, '{}', '2026-12-29 04:08:52.396403+00', '2026-12-29 04:08:52.396403+00');
INSERT INTO pgboss.schedule VALUES ('poll-feeds', '* * * * *', 'UTC', NULL, '{}', '2026-12-29 04:08:52.405762+00', '2026-12-29 04:08:52.405762+00');
INSERT INTO pgboss.schedule VALUES ('warn-of-lapses', '*/15 * * * *', 'UTC', NULL, '{}', '2026-12-29 04:08:52.414091+00', '2026-12-29 04:08:52.414091+00');
INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-29 04:08:52.27683+00', NULL);
INSERT INTO public.active_days VALUES ('2026-09-20', 1);
INSERT INTO public.active_days VALUES ('2026-12-29', 2);
INSERT INTO public.announcement_views VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', '6a949bdb-e0a6-441a-bc2b-9a9b8f2f9392');
INSERT INTO public.announcements VALUES ('6a949bdb-e0a6-441a-bc2b-9a9b8f2f9392', true, '2026-12-29 04:08:53.190969+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'Seen', 'Old news');
INSERT INTO public.announcements VALUES ('c4c6d184-81ec-4fbc-a50a-5a67e04e28c2', true, '2026-12-29 04:08:53.249527+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'Gleðileg jól', 'New news');
INSERT INTO public.audit_log VALUES (1, '2026-12-29 04:08:00+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', false, 'messages/save', NULL, false, 'Seen, isActive=true', 'done');
INSERT INTO public.audit_log VALUES (2, '2026-12-29 04:08:00+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', false, 'messages/save', NULL, false, 'Gleðileg jól, isActive=true', 'done');
INSERT INTO public.audit_log VALUES (3, '2026-12-29 04:08:00+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', false, 'translations/save', NULL, false, 'common.add', 'done');
INSERT INTO public.audit_log VALUES (4, '2026-12-29 04:08:00+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', false, 'users/edit', 'Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', true, 'requestsDeletion=true', 'done');
INSERT INTO public.audit_log VALUES (5, '2026-12-29 04:08:00+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', false, 'backgrounds/upload', NULL, false, 'Snow 2026-12-01 2027-01-06', 'done');
INSERT INTO public.backgrounds VALUES ('a095fde8-a4f6-437a-a94a-82a32547955a', true, '2026-12-29 04:08:53.875499+00', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'Snow', '2026-12-01', '2027-01-06', '\x52494646240000005745425056503820180000003001009d012a0400040001402625a400037000fefcf40000', '\x52494646240000005745425056503820180000003001009d012a0400040001402625a400037000fefcf40000');
INSERT INTO public.backups VALUES ('2026-12-29 04:08:00+00', true);
INSERT INTO public.browser_samples VALUES ('2026-12-29 04:08:00+00', 20, NULL, NULL);
INSERT INTO public.codes VALUES ('WELCOME', 'trial', 30, NULL, NULL, 1, '2026-12-29 04:08:52.050327+00', NULL, NULL, '');
INSERT INTO public.credentials VALUES ('NlWZgjDo8KfsNg7LySVXBG8jZgU2YMwT', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'credential', 'df2b37de1afecd5451f1565cd29dcee7:efe5dd1852e3fbc7cb676a1615459cc123835e168baaf694b64829ad4afe59e660e088bb5293d150273d3b5d11f4e674b3023b7c6736bd7d3f58fe94e1ef6f89', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:08:52.715+00', '2026-12-29 04:08:52.715+00');
INSERT INTO public.credentials VALUES ('dgEMgtT9sVUwOiUN0HeIGZsIOW8Ey9iB', 'Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 'Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 'credential', '60561a15b5320600bc889bb5cca99939:0deed33c1cd9977c68cf0973a4a9a30361d8aeda06d3c47cf5889c50a6a708df59eabffe87e7856d314ea84003c7a29795fcc821e81b4a4b5e2872687de22338', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-29 04:08:53.03+00', '2026-12-29 04:08:53.03+00');
INSERT INTO public.error_reports VALUES ('2026-12-29 04:08:00+00', 'TypeError at index.js:1:2', 'index.js:1:2', '/home', NULL, 'Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8');
INSERT INTO public.health_samples VALUES ('2026-12-29 04:08:00+00', 'ab722dd2-ddcb-410f-8091-fd6637cbbef4', 66.025314, 0.79169214, 77.35167, 17, 0);
INSERT INTO public.last_active VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', '2026-12-29');
INSERT INTO public.last_active VALUES ('M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', '2026-12-29');
INSERT INTO public.last_pushes VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', '2026-12-29 04:08:00+00', 'sent', 201);
INSERT INTO public.page_view_days VALUES ('2026-09-20', '/pricing', 1);
INSERT INTO public.page_views VALUES ('2026-12-29 04:08:00+00', '/home', 'Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 'vvvvvvvvvvvvvvvvvvvvv');
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:1:0', 1, 1798520932439);
INSERT INTO public.rate_limits VALUES ('/api/v1/analytics/page-view:8193:3512:1:0', 1, 1798517932825);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:2:0', 1, 1798520932880);
INSERT INTO public.rate_limits VALUES ('/api/v1/codes/redeem:8193:3512:2:0', 1, 1798518233063);
INSERT INTO public.rate_limits VALUES ('code-guesses:Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 1, 1798518233071);
INSERT INTO public.rate_limits VALUES ('/api/v1/analytics/page-view:8193:3512:2:0', 1, 1798517933093);
INSERT INTO public.rate_limits VALUES ('/api/v1/analytics/error:8193:3512:2:0', 1, 1798517933114);
INSERT INTO public.rate_limits VALUES ('/api/v1/analytics/browser:8193:3512:2:0', 1, 1798520933154);
INSERT INTO public.records VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', '00000000-0000-7000-8000-000000000001', 'entry', 1, '{"title": {"stamp": "001798517280000-0000-00000000000a", "value": "Counted"}}', '{}', NULL, 154, NULL, '2026-12-29 04:08:00+00', NULL);
INSERT INTO public.records VALUES ('M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', '00000000-0000-7000-8000-000000000001', 'entry', 1, '{"title": {"stamp": "001798517280000-0000-00000000000a", "value": "Counted"}}', '{}', NULL, 154, NULL, '2026-12-29 04:08:00+00', NULL);
INSERT INTO public.recurring_discounts VALUES ('dsc_00000000000000000000000000', 25);
INSERT INTO public.redemptions VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 'WELCOME', 'trial', '2026-12-29 04:08:00+00', '2027-01-28 04:08:00+00');
INSERT INTO public.secrets VALUES ('auth', '4BxfsF04OY2S7SiSQ5vVBqs5sBGz2ThDI8cGmhOZr6I');
INSERT INTO public.secrets VALUES ('vapid', 'BNTorD5Te2qzf6B420CNgKfp_Pty124Svjaz6GQUyliK0XGETwKc8DeV4MjJGSnxsvRe1gN6UlnfIZ6aEmZ_oA0 hUCe40FV6U0Hbcu7HmBFE55TASAo9OeRkB5shVP7sps');
INSERT INTO public.sessions VALUES ('5tjcWYfJ3mzPCGiKXTwoHBiGgsHixEaO', 'M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'zPTqnHEEn6HSxaKsNtAk7zRTWcQqIf8K', '2027-03-29 04:08:52.72+00', '', 'node', '2026-09-20 04:08:00+00', '2026-12-29 04:08:52.72+00', false);
INSERT INTO public.sessions VALUES ('0B74HnDmP8zBYBMHLR2wWy6LgZn85RHl', 'Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 'KGc4eWlkwcali2Uv2ZIS8NCrCuW5JZuA', '2027-03-29 04:08:53.034+00', '', 'node', '2026-12-29 04:08:00+00', '2026-12-29 04:08:53.034+00', false);
INSERT INTO public.sync_accounts VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 1, 'Cq6lYbOet2UbqpG1', 1, 0, 154);
INSERT INTO public.sync_accounts VALUES ('M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 1, 'p0IZ-9yU-ABysL2x', 1, 0, 154);
INSERT INTO public.sync_commits VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 1, 'Cq6lYbOet2UbqpG1', '2026-12-29 04:08:00+00');
INSERT INTO public.sync_commits VALUES ('M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 1, 'p0IZ-9yU-ABysL2x', '2026-12-29 04:08:00+00');
INSERT INTO public.text_overrides VALUES ('common.add', 'en', 'Put in');
INSERT INTO public.text_overrides VALUES ('common.add', 'is', 'Setja inn');
INSERT INTO public.user_roles VALUES ('M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'admin', '2026-12-29 04:08:52.809153+00');
INSERT INTO public.users VALUES ('M2wcgRCSfJkFswkgs0AmfqYcs1qsq76q', 'admin', 'admin@example.com', false, NULL, '', '', 'admin', true, 'en', '2026-12-29 04:08:52.703+00', '2026-12-29 04:08:52.703+00', false, false, false, false, NULL, '2026-09-20 04:08:00+00', NULL, NULL);
INSERT INTO public.users VALUES ('Fw7yfH3QCQbzok6BiPoDcAkaCT7oN6Z8', 'member', 'member@example.com', false, NULL, '', '', 'member', true, 'en', '2026-12-29 04:08:53.027+00', '2026-12-29 04:08:53.027+00', false, true, true, false, '2026-12-29 04:08:00+00', '2026-12-29 04:08:00+00', NULL, '2026-12-29 04:08:00+00');
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 10, true);
SELECT pg_catalog.setval('public.audit_log_id_seq', 5, true);
ALTER TABLE ONLY drizzle.__drizzle_migrations
    ADD CONSTRAINT __drizzle_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY pgboss.archive
    ADD CONSTRAINT archive_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.job
    ADD CONSTRAINT job_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff
    ADD CONSTRAINT j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
    ADD CONSTRAINT j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_pkey PRIMARY KEY (name, id);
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
ALTER TABLE ONLY public.active_days
    ADD CONSTRAINT active_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.adjustments
    ADD CONSTRAINT adjustments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.announcement_views
    ADD CONSTRAINT announcement_views_user_id_announcement_id_pk PRIMARY KEY (user_id, announcement_id);
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.backgrounds
    ADD CONSTRAINT backgrounds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.backups
    ADD CONSTRAINT backups_pkey PRIMARY KEY (ended_at);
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
ALTER TABLE ONLY public.last_active
    ADD CONSTRAINT last_active_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.last_pushes
    ADD CONSTRAINT last_pushes_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.page_view_days
    ADD CONSTRAINT page_view_days_day_page_pk PRIMARY KEY (day, page);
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
ALTER TABLE ONLY public.recurring_discounts
    ADD CONSTRAINT recurring_discounts_pkey PRIMARY KEY (id);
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
ALTER TABLE ONLY public.text_overrides
    ADD CONSTRAINT text_overrides_key_language_pk PRIMARY KEY (key, language);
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
CREATE UNIQUE INDEX j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff_i1 ON pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff_i2 ON pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff_i3 ON pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff_i4 ON pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff_i5 ON pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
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
CREATE INDEX audit_log_admin_id_index ON public.audit_log USING btree (admin_id);
CREATE INDEX audit_log_user_id_index ON public.audit_log USING btree (user_id);
CREATE INDEX browser_samples_at_index ON public.browser_samples USING btree (at);
CREATE UNIQUE INDEX checkouts_one_open ON public.checkouts USING btree (user_id) WHERE ((COALESCE(paid_at, closed_at) IS NULL) AND (subscription_id IS NULL));
CREATE INDEX checkouts_review_at_index ON public.checkouts USING btree (review_at) WHERE (review_at IS NOT NULL);
CREATE INDEX checkouts_user_id_index ON public.checkouts USING btree (user_id);
CREATE INDEX credentials_user_id_index ON public.credentials USING btree (user_id);
CREATE INDEX error_reports_at_index ON public.error_reports USING btree (at);
CREATE INDEX feed_polls_due_at_index ON public.feed_polls USING btree (due_at);
CREATE INDEX health_samples_at_index ON public.health_samples USING btree (at);
CREATE INDEX page_views_at_page_index ON public.page_views USING btree (at, page);
CREATE INDEX page_views_user_id_index ON public.page_views USING btree (user_id) WHERE (user_id <> '00000000-0000-0000-0000-000000000000'::text);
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
CREATE INDEX users_created_at_id_index ON public.users USING btree (created_at, id);
CREATE INDEX verifications_identifier_index ON public.verifications USING btree (identifier);
CREATE INDEX webhook_events_due_at_index ON public.webhook_events USING btree (due_at) WHERE (due_at IS NOT NULL);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027_pkey;
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jfba0d73541dfb40f4ba59cb1cf724cf34da0320dd5d3ce22fce9f027
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j7ad3bf5a4d43f76195ed23ab8a5bee74b21a750f280ae6a027875cff
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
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
ALTER TABLE ONLY public.announcement_views
    ADD CONSTRAINT announcement_views_announcement_id_announcements_id_fk FOREIGN KEY (announcement_id) REFERENCES public.announcements(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.announcement_views
    ADD CONSTRAINT announcement_views_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.announcements
    ADD CONSTRAINT announcements_created_by_users_id_fk FOREIGN KEY (created_by) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_admin_id_users_id_fk FOREIGN KEY (admin_id) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;
ALTER TABLE ONLY public.backgrounds
    ADD CONSTRAINT backgrounds_created_by_users_id_fk FOREIGN KEY (created_by) REFERENCES public.users(id) ON DELETE SET NULL;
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
ALTER TABLE ONLY public.last_active
    ADD CONSTRAINT last_active_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.last_pushes
    ADD CONSTRAINT last_pushes_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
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
