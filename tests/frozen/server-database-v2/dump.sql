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
CREATE TABLE public.files (
    user_id text NOT NULL,
    id uuid NOT NULL,
    bytes integer DEFAULT 0 NOT NULL,
    admitted_at timestamp with time zone,
    erasing_since timestamp with time zone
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
    updated_at timestamp with time zone DEFAULT now() NOT NULL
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
    updated_at timestamp with time zone DEFAULT now() NOT NULL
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
ALTER TABLE ONLY pgboss.job ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 FOR VALUES IN ('tidy-database');
ALTER TABLE ONLY drizzle.__drizzle_migrations ALTER COLUMN id SET DEFAULT nextval('drizzle.__drizzle_migrations_id_seq'::regclass);
INSERT INTO drizzle.__drizzle_migrations VALUES (1, 'c34ffb174794ed3aef515ee7c07a4ca280ccae5939b07b44f1c77de22423411e', 1798228554130);
INSERT INTO drizzle.__drizzle_migrations VALUES (2, '311b1837e2680e1e486ab62280085eabdd41c0d0da9fc51d76d2cc5ab55a54fc', 1798228555131);
INSERT INTO drizzle.__drizzle_migrations VALUES (3, 'e1109624b2fb82cd5cabe94bac295e0d6cc5a77f95e7cf48ad97fbb44033523f', 1798240487214);
INSERT INTO pgboss.queue VALUES ('__pgboss__send-it', 'standard', NULL, NULL, NULL, NULL, NULL, NULL, 'j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3', '2026-12-25 20:58:21.448542+00', '2026-12-25 20:58:21.448542+00');
INSERT INTO pgboss.queue VALUES ('tidy-database', 'standard', 8, 15, true, NULL, NULL, NULL, 'jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45', '2026-12-25 20:58:21.481604+00', '2026-12-25 20:58:21.481604+00');
INSERT INTO pgboss.queue VALUES ('empty-old-trash', 'standard', 8, 15, true, NULL, NULL, NULL, 'j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f', '2026-12-25 20:58:21.521132+00', '2026-12-25 20:58:21.521132+00');
INSERT INTO pgboss.queue VALUES ('back-up-daily', 'standard', 8, 15, true, NULL, NULL, NULL, 'j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab', '2026-12-25 20:58:21.533064+00', '2026-12-25 20:58:21.533064+00');
INSERT INTO pgboss.queue VALUES ('erase-files', 'standard', 8, 15, true, NULL, NULL, NULL, 'j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25', '2026-12-26 07:11:28.604777+00', '2026-12-26 07:11:28.604777+00');
INSERT INTO pgboss.schedule VALUES ('tidy-database', '7 * * * *', 'UTC', NULL, '{}', '2026-12-25 20:58:21.51945+00', '2026-12-26 07:11:28.792426+00');
INSERT INTO pgboss.schedule VALUES ('empty-old-trash', '23 * * * *', 'UTC', NULL, '{}', '2026-12-25 20:58:21.530012+00', '2026-12-26 07:11:28.799848+00');
INSERT INTO pgboss.schedule VALUES ('back-up-daily', '41 * * * *', 'UTC', NULL, '{}', '2026-12-25 20:58:21.546116+00', '2026-12-26 07:11:28.806884+00');
INSERT INTO pgboss.version VALUES (24, NULL, '2026-12-26 07:11:28.597261+00', NULL);
INSERT INTO public.codes VALUES ('WELCOME', 'trial', 30, NULL, NULL, 1, '2026-12-25 20:58:21.378221+00');
INSERT INTO public.credentials VALUES ('YVaY4C4DRvasP5TCRCE3YLLO4GUgjvoy', 'NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', 'NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', 'credential', '63891255bca2bd9feb81a9d2585000a3:6c59f7f1878b9045550010f356ec964b8686b02b70ec8e28d471d2deb7bb375be8c342cf71994fe79c0043d96cbd921c2779e2b71381350609cc0f223ada891f', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 20:58:21.714+00', '2026-12-25 20:58:21.714+00');
INSERT INTO public.credentials VALUES ('5b9MmgG6QovJagJsqDys0JZhylQY3Z3M', 'lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 'lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 'credential', '7316138bd103a96d5c844b13ea2344fe:744567d0a9eb3ab8e0ff5a9793fbc4e47d169b2857f3e0613cb89524d51bb116f4ca3ec05c2cfbe9226001c5c1274e0a601e02c0c1adfd1b097d2e84686130a3', NULL, NULL, NULL, NULL, NULL, NULL, '2026-12-25 20:58:21.949+00', '2026-12-25 20:58:21.949+00');
INSERT INTO public.files VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b5bf-760b-83a9-3ffe3b12b235', 1372, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.files VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b71b-747b-93f0-1dec2a2c25bc', 24, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.files VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b7eb-7779-9ffb-ad796060ef85', 1048586, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.files VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b856-7404-845c-fb46cbdcf7d2', 6, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:1:0', 1, 1798235901569);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-up/email:8193:3512:2:0', 1, 1798235901778);
INSERT INTO public.rate_limits VALUES ('/api/v1/codes/redeem:8193:3512:2:0', 1, 1798233201969);
INSERT INTO public.rate_limits VALUES ('/api/auth/sign-in/email:8193:3512:1:0', 1, 1798269688837);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '00000000-0000-7000-8000-000000000001', 'entry', 1, '{"mood": {"stamp": "001772712000000-0000-00000000000a", "value": "veryHappy"}, "when": {"stamp": "001772712000000-0000-00000000000a", "value": {"date": "2026-03-05", "time": "11:30", "zone": "Atlantic/Reykjavik"}}, "title": {"stamp": "001772712000000-0000-00000000000a", "value": "Helgi í Þórsmörk"}, "energy": {"stamp": "001772712000000-0000-00000000000a", "value": "high"}, "tags.a": {"stamp": "001772712000000-0000-00000000000a", "value": "walk"}, "favorite": {"stamp": "001772712000000-0000-00000000000a", "value": true}}', '{"content": {"plain": "Birki, **jöklar** og \"niður\" í ánni 🌋\nC:\\path", "state": "AgKv1rPJBwAEAQR0ZXh0BUJpcmtpga/Ws8kHBAUBkLKK5QIAhK/Ws8kHCS8sICoqasO2a2xhcioqIG9nICJuacOwdXIiIMOtIMOhbm5pIPCfjIsKQzpccGF0aAGv1rPJBwEFBQ=="}}', NULL, 801, NULL, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '00000000-0000-7000-8000-000000000002', 'entry', 2, '{"mood": {"stamp": "001772712000000-0000-00000000000a", "value": "tired"}, "when": {"stamp": "001772712000000-0000-00000000000a", "value": {"date": "2026-03-05", "time": "11:30", "zone": "Atlantic/Reykjavik"}}, "trashedAt": {"stamp": "001772712000000-0000-00000000000a", "value": "2026-03-05T12:00:00.000Z"}}', '{}', NULL, 370, NULL, '2026-12-25 20:58:21.408+00', '2026-12-25 20:58:21.408+00');
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '00000000-0000-7000-8000-000000000003', 'entry', 3, '{"trashedAt": {"stamp": "001772712000000-0000-00000000000a", "value": "2026-03-05T12:00:00.000Z"}}', '{}', '{"texts": {"content": "AAHUnebJCAQ="}, "stamps": {"title": "001772712000000-0000-00000000000a", "trashedAt": "001772712000000-0000-00000000000a"}}', 324, NULL, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '00000000-0000-7000-8000-000000000004', 'from-a-newer-version', 4, '{"amount": {"stamp": "001772712000000-0000-00000000000a", "value": {"unit": "dl", "quantity": 1.5}}, "parentId": {"stamp": "001772712000000-0000-00000000000a", "value": "00000000-0000-7000-8000-000000000001"}}', '{}', NULL, 293, '00000000-0000-7000-8000-000000000001', '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 'bfe3eedf-ce77-5298-962f-43beaf94adf0', 'settings', 5, '{"weekStart": {"stamp": "001772712000000-0000-00000000000a", "value": "sunday"}, "dayStartsAt": {"stamp": "001772712000000-0000-00000000000a", "value": "04:00"}}', '{}', NULL, 236, NULL, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', '00000000-0000-7000-8000-000000000001', 'entry', 1, '{"mood": {"stamp": "001772712000000-0000-00000000000a", "value": "calm"}, "when": {"stamp": "001772712000000-0000-00000000000a", "value": {"date": "2026-03-05", "time": "11:30", "zone": "Atlantic/Reykjavik"}}}', '{}', NULL, 276, NULL, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b5bf-760b-83a9-3ffe3b12b235', 'attachment', 6, '{"name": {"stamp": "001798232301408-0000-00000000000a", "value": "Þórsmörk.jpg"}, "size": {"stamp": "001798232301408-0000-00000000000a", "value": 1372}, "type": {"stamp": "001798232301408-0000-00000000000a", "value": "image/jpeg"}, "parentId": {"stamp": "001798232301408-0000-00000000000a", "value": "00000000-0000-7000-8000-000000000001"}, "thumbnail": {"stamp": "001798232301408-0000-00000000000a", "value": "/9j/4AAQSkZJRgABAgAAAQABAAD/4QAiRXhpZgAATU0AKgAAAAgAAQESAAMAAAABAAYAAAAAAAD/2wBDAAgGBgcGBwgICAgICAkJCQoKCgkJCQkKCgoKCgoMDAwKCgoKCgoKDAwMDA0ODQ0NDA0ODg8PDxISEREVFRUZGR//xACyAAEAAwEBAQEAAAAAAAAAAAAFBwYDAgAIBAEAAgMBAQEAAAAAAAAAAAAABwYEBQMAAgEQAAEABQYFEAkFAQEAAAAAAAAFAwQCAYKBM7ISExQGQ8IRo1OkVbHS1EE0FyEVBzHwMlHERoW1CIQjNtNEZKJUJRYRAAADBAMLCQcFAQAAAAAAAAIBAwAFBBESEwaEdDUysxRRB7QhcoOysUU2xMEzMUE0QiJzFVMjglKBY3H/wAARCABAAGADASIAAhEAAxEA/9oADAMBAAIRAxEAPwC/mTTRPTbsDUyaaJ6bdgQ3tg2OvRfJCb0njh4i6WPDUtkZeaJBqWyMvNEuxHaKBujZVWg2wwFGchtCTGh7TTPTVYCAe00z01WA+W1wajfYMkqwxhsc+HxJsSvFhK8aasutLk7wxa1P9c3F3lsmmhemrQDhFpoXpq0A40trhJG9AZVVi1DYh8XgTHJXJS80NEkrkpeaGj5Yjs7A3RtSrDG2GHYzkNnSb6pMmmiem3YGpk00T027AGb2wbHXovkhNFTxw8RdLHhqWyMvNEg1LZGXmiXYjtFA3RsqrQbYYCjOQ2hJjQ9ppnpqsBAPaaZ6arAfLa4NRvsGSVYYw2OfD4k2JXiwleNNWXWlyd4Ytan+ubi7y2TTQvTVoBwi00L01aAcaW1wkjegMqqxahsQ+LwJjkrkpeaGiSVyUvNDR8sR2dgbo2pVhjbDDsZyGzpN9UmTTRPTbsCBecjGzbPYjDwcyaO0jGy6e/6fo/aMPph/HFd7WKeX22O/Wg/dF/jW/EL/ABavTiQUw7hYxaNP/Wm8NS2Rl5pCnOPjZtnsRh4OMILG9OpbCMMbL66u7H2GZzRbt2qNS7p02Yd+kRbJ2Sj4R9waw1YUwgrpkEapnvh1A7ppEXqeltHi7VrRQqjthRJprRFGgJcxBTKqGFU6RgCoLFAZFIJ75NIIe00z01WAN1u3a9qareFQTeNKZUJBerVtdl1270QuWePeqcj3xVRj3xG+17niF3ekEI0iMokB7zH+NXQA9LLUXqxfTpTJZaIdwgiESZEmrEGczIxfFDAKUgn7WkIrxTv/AFyd/wBmoM36RLXVDDrOqLd+YWIhhufP68wjrs3o1UzlQrZzpED+RSlNrOzD7htX2dfcwLL5/VVWZBApRzasp1lcOHlOuDRo0vQ5yaotNC9NWgHFlxsY1DAhGxoZ3Lta5c2XrTz2i00K3Y9D8Xne6MYdMCMut27Xv6K94fbUJnHxqaicgkUOEHz7jmSih+ylu3s+uXWM6HnDjVSh3gEIVTAZKJoEcyCE/hiBFL5tLLpXJS80NL72Xodgxr6163U4XguCXP3FqmxfYRecnfVWrV255tOjR0Ehc2+Ke1my27hAw2dtJBuh1Q0GunECUSraRphTMB01hjKRiUAfoIpzIt7Lj+XC9HlERaJGFNWrokpIhfIkABzIJiL1Cct/o0NHjx4jsqN9N9k/4QiPrPiDSXQpfZP+EIj6z4g0l0KNfzleMXONr+H8lL6YOaTQh8w3s57z9SIQJv8AmG9nPefqRCAwur3JL9+UE1rDeSH++cbfnbuTLJNaAMMt3JlkmtAGKx9+8g+kXPG0aM8wuEuk28dK/NDxxHJ0r80PHEVrR28s80fHEcnSzzR8cRyc3N//2Q=="}}', '{}', NULL, 2311, '00000000-0000-7000-8000-000000000001', '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b71b-747b-93f0-1dec2a2c25bc', 'attachment', 7, '{"name": {"stamp": "001798232301408-0000-00000000000a", "value": "Page.html"}, "size": {"stamp": "001798232301408-0000-00000000000a", "value": 24}, "type": {"stamp": "001798232301408-0000-00000000000a", "value": "application/octet-stream"}, "parentId": {"stamp": "001798232301408-0000-00000000000a", "value": "00000000-0000-7000-8000-000000000001"}}', '{}', NULL, 416, '00000000-0000-7000-8000-000000000001', '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b7eb-7779-9ffb-ad796060ef85', 'attachment', 8, '{"name": {"stamp": "001798232301408-0000-00000000000a", "value": "Long.txt"}, "size": {"stamp": "001798232301408-0000-00000000000a", "value": 1048586}, "parentId": {"stamp": "001798232301408-0000-00000000000a", "value": "00000000-0000-7000-8000-000000000001"}}', '{}', NULL, 332, '00000000-0000-7000-8000-000000000001', '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.records VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', '01a2b130-b856-7404-845c-fb46cbdcf7d2', 'attachment', 10, '{"trashedAt": {"stamp": "001798232301408-0000-00000000000a", "value": "2026-12-25T20:00:00.000Z"}}', '{}', '{"texts": {}, "stamps": {"name": "001798232301408-0000-00000000000a", "parentId": "001798232301408-0000-00000000000a", "trashedAt": "001798232301408-0000-00000000000a"}}', 351, NULL, '2026-12-25 20:58:21.408+00', NULL);
INSERT INTO public.redemptions VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 'WELCOME', 'trial', '2026-12-25 20:58:21.408+00', '2027-01-24 20:58:21.408+00');
INSERT INTO public.secrets VALUES ('auth', 's-inRXydtfVXdJNPxN4RjQz2tw8Mg7fFaYwLlDI_QZA');
INSERT INTO public.sessions VALUES ('POzzCztkEClwUYEyb9A7xE5ckUOuDSaB', 'NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', 'ucmGTC5KMN3DjL6ij3ZvzkTbcAZXBova', '2027-03-25 20:58:21.718+00', '', 'node', '2026-12-25 20:58:21.719+00', '2026-12-25 20:58:21.719+00');
INSERT INTO public.sessions VALUES ('mB738kOKbbqiLf8dDpnvebTLiUbK9AYK', 'lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 'HQOL91vR3Yp189GmY9RGgZxRnTqUyNQV', '2027-03-25 20:58:21.95+00', '', 'node', '2026-12-25 20:58:21.95+00', '2026-12-25 20:58:21.95+00');
INSERT INTO public.sessions VALUES ('1Y0VkXVbdobMkI0bIQYd2WIJRPAjo0oq', 'lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 'IHAgp7f41kwdQZSP10T8FcXPuf1jkWwt', '2027-03-26 07:11:29.081+00', '', 'node', '2026-12-26 07:11:29.081+00', '2026-12-26 07:11:29.081+00');
INSERT INTO public.sync_accounts VALUES ('NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', 1, 'MCaBjobwhk3JwRat', 1, 0, 276);
INSERT INTO public.sync_accounts VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 10, 'seboDgqzQn5Ve2Fr', 7, 2, 5434);
INSERT INTO public.sync_commits VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 5, 'RVIhMP0sYuhYvSbS', '2026-12-25 20:58:21.408+00');
INSERT INTO public.sync_commits VALUES ('NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', 1, 'MCaBjobwhk3JwRat', '2026-12-25 20:58:21.408+00');
INSERT INTO public.sync_commits VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 6, 'Y3DTAUX2mLnvVjQ_', '2026-12-25 20:58:21.408+00');
INSERT INTO public.sync_commits VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 7, 'Y4FICeAaaFnViyXp', '2026-12-25 20:58:21.408+00');
INSERT INTO public.sync_commits VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 8, 'g4u74zeGweln3l4K', '2026-12-25 20:58:21.408+00');
INSERT INTO public.sync_commits VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 9, 'l4eVLiU9AuLShUTu', '2026-12-25 20:58:21.408+00');
INSERT INTO public.sync_commits VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 10, 'seboDgqzQn5Ve2Fr', '2026-12-25 20:58:21.408+00');
INSERT INTO public.user_roles VALUES ('NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', 'admin');
INSERT INTO public.users VALUES ('NQoqNqu29UO3uMSBP9KscbnkSJP5ssQr', 'admin', 'admin@example.com', false, NULL, '', '', 'admin', true, 'en', '2026-12-25 20:58:21.71+00', '2026-12-25 20:58:21.71+00');
INSERT INTO public.users VALUES ('lHRJMxJmP7n1NvS1HGM6a4F035dV01Yh', 'Sample', 'member@example.com', false, NULL, 'Sample', '', 'member', true, 'is', '2026-12-25 20:58:21.947+00', '2026-12-25 20:58:21.947+00');
SELECT pg_catalog.setval('drizzle.__drizzle_migrations_id_seq', 3, true);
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
ALTER TABLE ONLY pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45
    ADD CONSTRAINT jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_pkey PRIMARY KEY (name, id);
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_pkey PRIMARY KEY (name);
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_pkey PRIMARY KEY (event, name);
ALTER TABLE ONLY pgboss.version
    ADD CONSTRAINT version_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.codes
    ADD CONSTRAINT codes_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.files
    ADD CONSTRAINT files_user_id_id_pk PRIMARY KEY (user_id, id);
ALTER TABLE ONLY public.rate_limits
    ADD CONSTRAINT rate_limits_pkey PRIMARY KEY (key);
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_user_id_id_pk PRIMARY KEY (user_id, id);
ALTER TABLE ONLY public.redemptions
    ADD CONSTRAINT redemptions_user_id_code_pk PRIMARY KEY (user_id, code);
ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_token_unique UNIQUE (token);
ALTER TABLE ONLY public.sync_accounts
    ADD CONSTRAINT sync_accounts_pkey PRIMARY KEY (user_id);
ALTER TABLE ONLY public.sync_commits
    ADD CONSTRAINT sync_commits_user_id_head_pk PRIMARY KEY (user_id, head);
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
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i1 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'created'::pgboss.job_state) AND (policy = 'short'::text));
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i2 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, COALESCE(singleton_key, ''::text)) WHERE ((state = 'active'::pgboss.job_state) AND (policy = 'singleton'::text));
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i3 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, state, COALESCE(singleton_key, ''::text)) WHERE ((state <= 'active'::pgboss.job_state) AND (policy = 'stately'::text));
CREATE UNIQUE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i4 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, singleton_on, COALESCE(singleton_key, ''::text)) WHERE ((state <> 'cancelled'::pgboss.job_state) AND (singleton_on IS NOT NULL));
CREATE INDEX jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_i5 ON pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45 USING btree (name, start_after) INCLUDE (priority, created_on, id) WHERE (state < 'active'::pgboss.job_state);
CREATE INDEX credentials_user_id_index ON public.credentials USING btree (user_id);
CREATE INDEX records_in_trash_since_index ON public.records USING btree (in_trash_since) WHERE (in_trash_since IS NOT NULL);
CREATE INDEX records_user_id_parent_id_index ON public.records USING btree (user_id, parent_id) WHERE (parent_id IS NOT NULL);
CREATE UNIQUE INDEX records_user_id_version_index ON public.records USING btree (user_id, version);
CREATE UNIQUE INDEX redemptions_one_trial ON public.redemptions USING btree (user_id) WHERE (type = 'trial'::text);
CREATE INDEX sessions_user_id_index ON public.sessions USING btree (user_id);
CREATE INDEX verifications_identifier_index ON public.verifications USING btree (identifier);
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25_pkey;
ALTER INDEX pgboss.job_pkey ATTACH PARTITION pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45_pkey;
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45
    ADD CONSTRAINT dlq_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j2e31c982b6dc592dcab888f79718d77e02669fdff98a1f465e01f24f
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j3f168501ed9816b51a9f5765e0742e1eb034ab6bf72c9ae3f3a975e3
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j855dfbddee7672274b9e3955051edcdab52eaaea8de4dad2439f8dab
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.j92c31ed6e3f40c90e4ad3a938ba3b9952a648378ab8e5d7c3f92bd25
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.jede858469fabb0df3e8de63c14c2769550c9d69b1d9fc391372c1d45
    ADD CONSTRAINT q_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE RESTRICT DEFERRABLE INITIALLY DEFERRED;
ALTER TABLE ONLY pgboss.queue
    ADD CONSTRAINT queue_dead_letter_fkey FOREIGN KEY (dead_letter) REFERENCES pgboss.queue(name);
ALTER TABLE ONLY pgboss.schedule
    ADD CONSTRAINT schedule_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY pgboss.subscription
    ADD CONSTRAINT subscription_name_fkey FOREIGN KEY (name) REFERENCES pgboss.queue(name) ON DELETE CASCADE;
ALTER TABLE ONLY public.credentials
    ADD CONSTRAINT credentials_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.redemptions
    ADD CONSTRAINT redemptions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sync_accounts
    ADD CONSTRAINT sync_accounts_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.sync_commits
    ADD CONSTRAINT sync_commits_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.user_roles
    ADD CONSTRAINT user_roles_user_id_users_id_fk FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;
