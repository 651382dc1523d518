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
CREATE TABLE public.calendar_addresses (
    user_id text NOT NULL,
    token text NOT NULL
);
CREATE TABLE public.codes (
    code text NOT NULL,
    type text NOT NULL,
    trial_days integer,
    valid_until timestamp with time zone,
    max_uses integer,
    used_count integer DEFAULT 0 NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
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
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f FOR VALUES IN ('empty-old-trash');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3 FOR VALUES IN ('__pgboss__send-it');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab FOR VALUES IN ('back-up-daily');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25 FOR VALUES IN ('erase-files');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff FOR VALUES IN ('poll-feeds');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 FOR VALUES IN ('tidy-database');
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf FOR VALUES IN ('reminder-mail');
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES (1, 'c34ffb174794ed3aef515ee7c07a4ca280ccae5939b07b44f1c77de22423411e', 1798228554130);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, '311b1837e2680e1e486ab62280085eabdd41c0d0da9fc51d76d2cc5ab55a54fc', 1798228555131);
INSERT INTO drizzle.__drizzle_migrations VALUES (3, 'e1109624b2fb82cd5cabe94bac295e0d6cc5a77f95e7cf48ad97fbb44033523f', 1798240487214);
INSERT INTO drizzle.__drizzle_migrations VALUES (4, '506c5fd335dbc246373f5bf8756e8cfb9cd6857abca85de484a00c1193dad026', 1798280416978);
INSERT INTO drizzle.__drizzle_migrations VALUES (5, 'b80f01a36eaac7e7c0fbd9e9810bae124cdbd3e70fe84338522cf0d3edee4d60', 1798289674853);
INSERT INTO drizzle.__drizzle_migrations VALUES (6, '6be82862a35a07f69fc8b7c14d4d01d0eae852ed888f256db3c8119ebc67d59a', 1798368215075);
INSERT INTO drizzle.__drizzle_migrations VALUES (7, 'b4c0057fca487fe3a2153873ef22e2f33443c60045a12a42ed6c5790bbec3c9c', 1798378228756);
INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-27 14:02:51.778054+00', '2026-12-27 14:02:51.778054+00');
INSERT INTO pgboss.queue VALUES ('erase-files', 'standard', 8, 15, true, NULL, NULL, NULL, 'j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25', '2026-12-27 14:02:51.874567+00', '2026-12-27 14:02:51.874567+00');
INSERT INTO pgboss.queue VALUES ('reminder-mail', 'standard', 8, 15, true, NULL, NULL, NULL, 'jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf', '2026-12-27 14:02:52.062575+00', '2026-12-27 14:02:52.062575+00');
INSERT INTO pgboss.queue VALUES ('tidy-database', 'standard', 8, 15, true, NULL, NULL, NULL, 'jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45', '2026-12-27 14:02:52.11208+00', '2026-12-27 14:02:52.11208+00');
INSERT INTO pgboss.queue VALUES ('empty-old-trash', 'standard', 8, 15, true, NULL, NULL, NULL, 'j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f', '2026-12-27 14:02:52.194303+00', '2026-12-27 14:02:52.194303+00');
INSERT INTO pgboss.queue VALUES ('back-up-daily', 'standard', 8, 15, true, NULL, NULL, NULL, 'j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab', '2026-12-27 14:02:52.244613+00', '2026-12-27 14:02:52.244613+00');
INSERT INTO pgboss.queue VALUES ('poll-feeds', 'standard', 8, 15, true, NULL, NULL, NULL, 'jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff', '2026-12-27 14:02:52.283941+00', '2026-12-27 14:02:52.283941+00');
INSERT INTO pgboss.schedule VALUES ('tidy-database', '7 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:02:52.187874+00', '2026-12-27 14:02:52.187874+00');
INSERT INTO pgboss.schedule VALUES ('empty-old-trash', '23 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:02:52.226344+00', '2026-12-27 14:02:52.226344+00');
INSERT INTO pgboss.schedule VALUES ('back-up-daily', '41 * * * *', 'UTC', NULL, '{}', '2026-12-27 14:02:52.277919+00', '2026-12-27 14:02:52.277919+00');
INSERT INTO pgboss.schedule VALUES ('poll-feeds', '* * * * *', 'UTC', NULL, '{}', '2026-12-27 14:02:52.306306+00', '2026-12-27 14:02:52.306306+00');
INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-27 14:02:51.853707+00', NULL);
INSERT INTO public.codes VALUES ('WELCOME', 'trial', 30, NULL, NULL, 1, '2026-12-27 14:02:51.320455+00');
INSERT INTO public.credentials VALUES ('dW088zBywwIEeFMNvZUaZUtRuU8YrQIn', 'ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 'ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 'credential', '8d14d8735714cf1caff3ad7ac9d1f74f:83399036b6b8802c6b7601b8dd949e5b36b162f9b9fc5700791a92326b11e3650a527cf80bee573e88487fa14bed379f81e36ff5a77f7cd8d49fa72aa6a83667', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-27 14:02:53.254+00', '2026-12-27 14:02:53.254+00');
INSERT INTO public.credentials VALUES ('xz0kBIZM0ks2JKhzf265A3lJnIXxkGfZ', 'ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 'google-member@example.com', 'google', NULL, NULL, NULL, NULL, '2026-12-27 15:02:54.977+00', NULL, 'dummy', '2026-12-27 14:02:55.039+00', '2026-12-27 14:02:55.039+00');
INSERT INTO public.erased_accounts VALUES ('4b41a2ac884e699107dd59bd5d77969c4dbbf897c248302ad4351baaca39810f');
INSERT INTO public.passkeys VALUES ('xopXLp5ODNIOctI0iTNYTpzdXHPiBDJY', 'ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', '', 'pQECAyYgASFYIBnCk1QYxtYAGbXE1YdEJAlgAfsnMqVuIbdOK703wDphIlggG+dyHN4ICpQHTjrH9a3hw8wgKVur3qlAM4WToxhlRnA=', 'Tb38abn4TQwhXeM7k8P9gp97KrlW2gUYATo-fdvEp-c', 0, 'singleDevice', false, '', '00000000-0000-0000-0000-000000000000', '2026-12-27 14:02:55.295+00');
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:1:0', 1, 1798383772413);
INSERT INTO public.rate_limits VALUES ('/api/v1/codes/redeem:8193:3512:1:0', 1, 1798381073487);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-in/email:8193:3512:2:0', 1, 1798380773923);
INSERT INTO public.rate_limits VALUES ('/api/auth/link-google:8193:3512:1:0', 1, 1798380774731);
INSERT INTO public.rate_limits VALUES ('/api/auth/callback/google:8193:3512:1:0', 1, 1798380774871);
INSERT INTO public.rate_limits VALUES ('/api/auth/passkey/generate-register-options:8193:3512:1:0', 1, 1798380775093);
INSERT INTO public.rate_limits VALUES ('/api/auth/passkey/verify-registration:8193:3512:1:0', 1, 1798380775214);
INSERT INTO public.rate_limits VALUES ('/api/auth/two-factor/enable:8193:3512:1:0', 1, 1798380775335);
INSERT INTO public.rate_limits VALUES ('/api/auth/two-factor/confirm:8193:3512:1:0', 1, 1798380775763);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:3:0', 1, 1798383775922);
INSERT INTO public.records VALUES ('ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', '3a917fd4-d0e7-596e-99d5-4fe013b1881b', 'profile', 1, '{"avatar": {"stamp": "001772712120000-0000-00000000000a", "value": "/9j/2Q=="}}', '{}', NULL, 158, NULL, '2026-03-05 12:02:00+00', NULL);
INSERT INTO public.redemptions VALUES ('ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 'WELCOME', 'trial', '2026-03-05 12:02:00+00', '2026-04-04 12:02:00+00');
INSERT INTO public.revoked_sessions VALUES ('9f939aae36a0d83379ab23f02950f1519a5fc7282d979dcc53f11ee52d7a7362', 'ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', '2027-03-27 14:02:54.518+00');
INSERT INTO public.secrets VALUES ('auth', 'OnhEPSh-UOZ_Pmr66xbD-QD8s3dDRM6TTFF-I6J9duQ');
INSERT INTO public.secrets VALUES ('vapid', 'BAogL1hOBNulqQod4kQOAQM4kQw7oQPhXwXbp3Dy8kIwFqSyDcubiDEcuXNWlV1xyCflIGW6gTWrnE8eaP93_pA R7XkdNWVTRwJZBMcXI9jegqpmHxLxKDJg0qVU9bOncA');
INSERT INTO public.sessions VALUES ('Zc1ChZy9py6IaUfyyn9X650Ut0KUF66L', 'ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 'Tvz6vtgxW4BR7no4hcGvfHNT3g9kWlBy', '2027-03-27 14:02:55.831+00', '', 'node', '2026-03-05 12:02:00+00', '2026-12-27 14:02:55.831+00', true);
INSERT INTO public.sync_accounts VALUES ('ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 1, 'ouE5M08f2vG2dnwk', 1, 0, 158);
INSERT INTO public.sync_commits VALUES ('ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 1, 'ouE5M08f2vG2dnwk', '2026-03-05 12:02:00+00');
INSERT INTO public.two_factors VALUES ('nlpf8lWwSnyqps0CNwaJzLP5l1uKBiti', 'ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 'aeba4fce64ff14f7747fe4177883c2dfb89a3fe61e86f85ec730eb27924781169cb69ef4f6cae62a19d5a3fb209d1c4556771fd2360e9c3d0f14d8ed11eb6805c7bdb67623228376', 'a7c83cbff60d4eee26bd75430de574510989b45612ee99f512bb4e7fb2a6667e84cc7831bd671da595a71795587fb77376756a658c44e2197ed68b37509e928b3d6d8d3f51a29f70a5bab826b7e074dc50052c45099f9648573c6f99b12432c87b03d75ffaac10be8515e7ecf64278ec49a524983190d6a20b543ab381e0a58100bbb84f4b4e94be45e5b6130ac5de1333366e365e1a15eb07de815bb3e1d2f56b67713b923c4021cc0f5e7c7213d1c03534acfac4', true, 0, NULL);
INSERT INTO public.users VALUES ('ejCMO3EcOaoKdNej9kvermjhzSSyzCbm', 'member', 'member@example.com', false, NULL, '', '', 'member', true, 'en', '2026-12-27 14:02:53.247+00', '2026-12-27 14:02:55.817+00', true, true, false, false, '2026-03-05 12:02:00+00');
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 7, true);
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
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.calendar_addresses
    ADD CONSTRAINT calendar_addresses_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.calendar_addresses
    ADD CONSTRAINT calendar_addresses_token_unique UNIQUE (token);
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
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_credential_id_unique UNIQUE (credential_id);
ALTER TABLE ONLY public.passkeys
    ADD CONSTRAINT passkeys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_devices
    ADD CONSTRAINT push_devices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.push_devices
    ADD CONSTRAINT push_devices_session_id_unique UNIQUE (session_id);
ALTER TABLE ONLY public.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (key);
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
CREATE INDEX credentials_user_id_index ON public.credentials USING btree (user_id);
CREATE INDEX feed_polls_due_at_index ON public.feed_polls USING btree (due_at);
CREATE INDEX passkeys_user_id_index ON public.passkeys USING btree (user_id);
CREATE INDEX push_devices_endpoint_index ON public.push_devices USING btree (endpoint);
CREATE INDEX push_devices_user_id_index ON public.push_devices USING btree (user_id);
CREATE INDEX records_in_trash_since_index ON public.records USING btree (in_trash_since) WHERE (in_trash_since IS NOT NULL);
CREATE INDEX records_user_id_kind_version_index ON public.records USING btree (user_id, kind, version);
CREATE INDEX records_user_id_parent_id_index ON public.records USING btree (user_id, parent_id) WHERE (parent_id IS NOT NULL);
CREATE UNIQUE INDEX records_user_id_version_index ON public.records USING btree (user_id, version);
CREATE UNIQUE INDEX redemptions_one_trial ON public.redemptions USING btree (user_id) WHERE (type = 'trial'::text);
CREATE INDEX reminder_deliveries_retry_at_index ON public.reminder_deliveries USING btree (retry_at) WHERE (retry_at IS NOT NULL);
CREATE INDEX reminder_jobs_due_at_index ON public.reminder_jobs USING btree (due_at);
CREATE INDEX revoked_sessions_user_id_index ON public.revoked_sessions USING btree (user_id);
CREATE INDEX sessions_user_id_index ON public.sessions USING btree (user_id);
CREATE INDEX verifications_identifier_index ON public.verifications USING btree (identifier);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jec1a22c6e885b5b17390a8b79093ad6a50d0e2d108c88f03af646fff_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jf5be2af47f4b8faf36d6de65a0a4873b35af0bc15fd27f836caac2cf_pkey;
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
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
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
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
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.calendar_addresses
    ADD CONSTRAINT calendar_addresses_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.feed_polls
    ADD CONSTRAINT feed_polls_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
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
