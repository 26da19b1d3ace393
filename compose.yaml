# A team's server: HTTPS, the history server and PostgreSQL. See docs/team-server.md.
name: plainsift

services:
  # It gets a certificate for PLAINSIFT_HOST and renews it. Only this service can be reached from outside.
  proxy:
    image: caddy:2.10-alpine
    command:
      [
        caddy,
        reverse-proxy,
        --from,
        "${PLAINSIFT_HOST:?Set it to the name by which members reach this computer}",
        --to,
        "history:7411",
      ]
    ports: ["80:80", "443:443"]
    volumes: [certificates:/data]
    networks: [outside, inside]
    restart: unless-stopped

  history:
    build: .
    command: [mcp, history, --for-app, --listen, 0.0.0.0, --port, "7411", --behind-proxy]
    environment:
      PLAINSIFT_DATABASE_URL: postgres://plainsift@database/plainsift
      # Apart from the address, so that it may hold any character.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?Set it to a new password for the database}
    volumes: [workspace:/workspace]
    networks: [inside]
    depends_on:
      database: { condition: service_healthy }
    restart: unless-stopped

  database:
    image: postgres:15-bookworm
    environment:
      POSTGRES_USER: plainsift
      POSTGRES_PASSWORD: *password
    volumes: [database:/var/lib/postgresql/data]
    networks: [inside]
    healthcheck:
      # Over TCP, because while it sets itself up the image runs a server that has only a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, plainsift]
      interval: 5s
      start_period: 60s
    restart: unless-stopped

networks:
  outside:
  inside: { internal: true }

volumes:
  certificates:
  database:
  workspace:
