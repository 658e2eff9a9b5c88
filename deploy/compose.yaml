# Postgres, the web chat, two workers and an HTTPS proxy. See docs/reference/server.md.
name: prikazchik

x-prikazchik: &prikazchik
  build: ..
  init: true
  restart: unless-stopped
  env_file: .env
  environment: &environment
    PRIKAZCHIK_DATABASE_URL: postgresql://prikazchik:${POSTGRES_PASSWORD:?set it in .env}@postgres/prikazchik
    PRIKAZCHIK_PUBLIC_URL: https://${DOMAIN:?set it in .env}
  volumes:
    - data:/data
  depends_on:
    postgres:
      condition: service_healthy

services:
  postgres:
    image: postgres:15
    restart: unless-stopped
    command: postgres -c max_connections=300
    environment:
      POSTGRES_USER: prikazchik
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: the server that sets up a new database listens only on its socket.
      test: pg_isready -h 127.0.0.1 -U prikazchik
      interval: 5s
      retries: 20

  serve:
    <<: *prikazchik
    environment:
      <<: *environment
      # Only the proxy can reach this port. Without this, all visitors would share one count of failed sign-ins.
      FORWARDED_ALLOW_IPS: "*"
      PRIKAZCHIK_WEB_ONLY: "true"
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8765/healthz')"]
      interval: 30s
      start_period: 30s

  worker:
    <<: *prikazchik
    command: worker
    deploy:
      replicas: 2

  proxy:
    image: caddy:2
    restart: unless-stopped
    command: caddy reverse-proxy --from ${DOMAIN} --to serve:8765
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - certificates:/data

volumes:
  data:
  postgres:
  certificates:
