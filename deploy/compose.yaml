# PostgreSQL, a server and a worker. It reads its secrets from .env, beside this file: see docs/deploy.md.
x-compasso: &compasso
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  environment:
    COMPASSO_DB: postgresql://compasso@postgres/compasso
    PGPASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    COMPASSO_SECRET_KEY: ${COMPASSO_SECRET_KEY:?put it in .env}
    COMPASSO_PUBLIC_URL: ${COMPASSO_PUBLIC_URL:-http://localhost:8420}
    COMPASSO_ALLOW_NETWORK: ${COMPASSO_ALLOW_NETWORK:-}
    COMPASSO_METRICS_HOST: 0.0.0.0 # for this network alone: the port is not published
    FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
  depends_on:
    postgres:
      condition: service_healthy
  restart: unless-stopped
  stop_grace_period: 2m # actions in flight end first
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

services:
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: compasso
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=compasso]
      interval: 2s
      retries: 30
    restart: unless-stopped

  server:
    <<: *compasso
    command: [serve]
    ports: ["127.0.0.1:8420:8420"]
    volumes: ["data:/data"]

  worker:
    <<: *compasso
    command: [worker]

volumes:
  postgres:
  data:
