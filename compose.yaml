# A hall under your own name: LIGET_DOMAIN=games.example.org docker compose up -d
# It needs admin-secret.txt beside it; see docs/hosting.md.

services:
  liget:
    build:
      context: .
      dockerfile: Containerfile
    image: liget
    command:
      - --domain=${LIGET_DOMAIN:?give the name of the hall, such as games.example.org}
      - --telnet=off
      - --admin-secret-file=/run/secrets/admin-secret
    ports: ["80:8080", "443:443", "2222:2222"]
    volumes: ["data:/data"]
    secrets: [admin-secret]
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    sysctls:
      # So that a user who is not root can listen on 443, inside the container only.
      net.ipv4.ip_unprivileged_port_start: 443
    ulimits:
      nofile: 65536

volumes:
  data:

secrets:
  admin-secret:
    file: admin-secret.txt
