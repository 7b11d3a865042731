# Errand, Postgres, and Caddy for HTTPS. docs/deployment.md lists what to put in .env.
services:
  errand:
    build: .
    restart: unless-stopped
    # Running replies get 25 seconds to finish.
    stop_grace_period: 35s
    env_file: .env
    environment:
      ERRAND_HOST: 0.0.0.0
      PORT: 3000
      ERRAND_DATA_DIR: /data
      ERRAND_PUBLIC_URL: https://${ERRAND_DOMAIN:?set it in .env}
      ERRAND_SECRET: ${ERRAND_SECRET:?set it in .env}
      DATABASE_URL: postgres://errand:${DATABASE_PASSWORD:?set it in .env}@postgres/errand
      # Errand has no use for the superuser's password, which env_file would pass on.
      POSTGRES_PASSWORD: ''
    volumes:
      - errand:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
      DATABASE_PASSWORD: ${DATABASE_PASSWORD}
    configs:
      - source: create-user
        target: /docker-entrypoint-initdb.d/errand.sql
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server does not offer until its first setup is done.
      test: pg_isready --host 127.0.0.1 --username errand
      interval: 5s
      retries: 20

  caddy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${ERRAND_DOMAIN} --to errand:3000
    ports:
      - '80:80'
      - '443:443'
    volumes:
      - caddy:/data

configs:
  # An ordinary user, because row-level security ignores a superuser. See docs/sql-safety.md.
  create-user:
    content: |
      \getenv password DATABASE_PASSWORD
      CREATE ROLE errand LOGIN CREATEROLE PASSWORD :'password';
      CREATE DATABASE errand OWNER errand;
      \connect errand
      REVOKE EXECUTE ON FUNCTION set_config(text, text, boolean) FROM PUBLIC;

volumes:
  errand:
  postgres:
  caddy:
