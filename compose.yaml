# Settings go in .env beside this file. See docs/deploying.md.
x-dagbok: &dagbok
  build: .
  restart: unless-stopped
  init: true
  env_file: .env
  environment:
    PUBLIC_URL: https://${DOMAIN:?Set DOMAIN in .env}
    DATABASE_URL: postgres://dagbok:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@database/dagbok
    # The proxy, the health check and the volume rely on these, whatever .env says.
    PORT: "3000"
    DATA_DIR: /data
    TRUST_PROXY: "1"
    BACKUP_EVERY_HOURS: "24"
  volumes:
    - data:/data
    - backups:/backups
  depends_on:
    database:
      condition: service_healthy

services:
  app:
    <<: *dagbok
    # Requests get ten seconds to finish, and jobs ten more.
    stop_grace_period: 30s

  backup:
    <<: *dagbok
    command: ["sh", "/back-up-nightly.sh", "/backups"]
    configs:
      - back-up-nightly.sh
    healthcheck:
      disable: true

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dagbok
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "dagbok"]
      interval: 5s
      retries: 20

  https:
    image: caddy:2
    restart: unless-stopped
    command: ["caddy", "reverse-proxy", "--from", "${DOMAIN}", "--to", "app:3000"]
    ports: ["80:80", "443:443"]
    volumes:
      - certificates:/data

configs:
  back-up-nightly.sh:
    file: scripts/back-up-nightly.sh

volumes:
  data:
  backups:
  database:
  certificates:
