INSERT INTO "codes" ("code", "type", "trial_days") VALUES ('WELCOME', 'trial', 30);
