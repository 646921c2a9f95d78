# Two nodes behind a proxy, with PostgreSQL and NATS. docs/nodes.md says how to start and upgrade them.

name: liget-nodes

x-service: &service
  restart: unless-stopped
  security_opt: ["no-new-privileges:true"]

x-node: &node
  <<: *service
  image: liget
  command:
    - --admin-secret-file=/run/secrets/admin-secret
    - --public-url=${LIGET_PUBLIC_URL:-http://localhost:8080}
    - --trusted-proxy=172.30.0.0/24
    - --telnet=off
  environment:
    LIGET_DATABASE: postgres://liget:${POSTGRES_PASSWORD:?give a password for PostgreSQL}@postgres/liget
    LIGET_NATS: nats://nats:4222
  depends_on:
    postgres: { condition: service_healthy }
    nats: { condition: service_started }
  healthcheck:
    test: [CMD, /usr/bin/liget, health]
    interval: 2s
  secrets: [admin-secret]
  read_only: true
  cap_drop: [ALL]
  ulimits:
    nofile: 65536

services:
  node1:
    <<: *node
    build:
      context: ../..
      dockerfile: Containerfile
  node2:
    <<: *node
    pull_policy: never

  proxy:
    <<: *service
    image: docker.io/library/haproxy:2.8
    # IPv4 only, as Docker would show all IPv6 visitors at one address.
    ports: ["0.0.0.0:8080:8080", "0.0.0.0:2222:2222"]
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]
    ulimits:
      nofile: 131072

  postgres:
    <<: *service
    image: docker.io/library/postgres:15
    environment:
      POSTGRES_USER: liget
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, as the server that sets a new database up listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=liget]
      interval: 2s

  nats:
    <<: *service
    image: docker.io/library/nats:2.10

networks:
  default:
    ipam:
      config: [{ subnet: 172.30.0.0/24 }]

volumes:
  database:

secrets:
  admin-secret:
    file: admin-secret.txt
