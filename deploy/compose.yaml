# Two replicas on PostgreSQL, at 127.0.0.1:8000 and :8001. Not run by this project's tests.
# MODELS is a directory that holds turnout.yaml and `current`: a model, or a relative link to one.
# Put the variables in deploy/.env, together with every secret that turnout.yaml names.
x-replica: &replica
  build: {context: .., dockerfile: deploy/Dockerfile}
  command: [/models/current, --config, /models/turnout.yaml]
  env_file: .env
  environment:
    TURNOUT_API_KEY: ${TURNOUT_API_KEY:?set a long random key}
    TURNOUT_DB: postgresql://turnout@postgres/turnout
    PGPASSWORD: ${POSTGRES_PASSWORD:?set a password}
  volumes: ["${MODELS:?set the directory of the models}:/models:ro"]
  depends_on:
    postgres: {condition: service_healthy}
  restart: unless-stopped
  # At least 35 s more than the sum of the timeouts of any route's bot and its fallbacks.
  stop_grace_period: 120s

services:
  # Two services, because several Compose versions cannot share a port range between replicas.
  turnout-1:
    <<: *replica
    ports: ["127.0.0.1:8000:8000"]

  turnout-2:
    <<: *replica
    ports: ["127.0.0.1:8001:8000"]

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: turnout
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set a password}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=turnout]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
