name: hopline

services:
  server: &server
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    # Only with the cluster profile.
    depends_on:
      database: {condition: service_healthy, required: false}
    # A minute more than the drain. A stop takes only as long as the server needs.
    stop_grace_period: 1m${HOPLINE_DRAIN:-0}s
    ports:
      - "${HOPLINE_PORT:-7460}:${HOPLINE_PORT:-7460}/tcp"
      - "${HOPLINE_PORT:-7460}:${HOPLINE_PORT:-7460}/udp"
      - "${HOPLINE_HTTP_PORT:-7461}:${HOPLINE_HTTP_PORT:-7461}/tcp"

    # All of .env goes in, so that the server can name a misspelt variable in its log.
    env_file:
      - path: .env
        required: false
    # A name with no value takes it from your shell or from .env, and otherwise stays unset.
    environment: &settings
      HOPLINE_DATA_DIR: /data
      HOPLINE_PORT: ${HOPLINE_PORT:-7460}
      HOPLINE_HTTP_PORT: ${HOPLINE_HTTP_PORT:-7461}
      HOPLINE_CONFIG:
      HOPLINE_BIND:
      HOPLINE_PUBLIC_ADDRESS:
      HOPLINE_DATABASE:
      HOPLINE_PEER_ADDRESS:
      HOPLINE_DIRECT_ADDRESS:
      HOPLINE_NAME:
      HOPLINE_PASSWORD:
      HOPLINE_PASSWORD_FILE:
      HOPLINE_CERTIFICATE:
      HOPLINE_KEY:
      HOPLINE_HTTP_BIND:
      HOPLINE_METRICS:
      HOPLINE_WEB:
      HOPLINE_WEB_DIR:
      HOPLINE_PUBLIC_PAGES:
      HOPLINE_RULES:
      HOPLINE_CONTACT:
      HOPLINE_PUBLIC_URL:
      HOPLINE_TRUSTED_PROXIES:
      HOPLINE_WEB_CERTIFICATE:
      HOPLINE_WEB_KEY:
      HOPLINE_LOG_FORMAT:
      HOPLINE_DRAIN:
      HOPLINE_MAX_RECORDS_MB:
      HOPLINE_MAX_CLIENTS:
      HOPLINE_MAX_PER_ADDRESS:
      HOPLINE_MAX_ROOMS:
      HOPLINE_MAX_SPECTATORS:
      HOPLINE_MAX_MESSAGES:
      HOPLINE_MAX_GUESSES:
      HOPLINE_MAX_NEW_PLAYERS:
      HOPLINE_MAX_HANDSHAKE_SECONDS:
      HOPLINE_MAX_IDLE_MINUTES:
      HOPLINE_MAX_MATCH_MINUTES:

    volumes:
      - data:/data
      # For a TOML file, a password file and a certificate.
      - ./config:/config:ro
    networks: [players]
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

  # Two servers that share PostgreSQL, and so use two cores. The one above is the first, and players still dial it.
  # Open port 7462 too, for TCP and UDP, and put in .env, with a password from `openssl rand -hex 16`:
  #   COMPOSE_PROFILES=cluster
  #   POSTGRES_PASSWORD=...
  #   HOPLINE_DATABASE=postgresql://hopline:${POSTGRES_PASSWORD}@database/hopline
  #   HOPLINE_DIRECT_ADDRESS=:7460
  # To keep a lone server's records and key, run these before the next `up`:
  #   docker compose -f docker/compose.yaml stop server
  #   docker compose -f docker/compose.yaml run --rm server admin import /data
  server2:
    <<: *server
    profiles: [cluster]
    ports:
      - "${SERVER2_PORT:-7462}:${HOPLINE_PORT:-7460}/tcp"
      - "${SERVER2_PORT:-7462}:${HOPLINE_PORT:-7460}/udp"
      - "127.0.0.1:${SERVER2_HTTP_PORT:-7463}:${HOPLINE_HTTP_PORT:-7461}/tcp"
    environment:
      <<: *settings
      # With no host, it is the one that the player dialled.
      HOPLINE_DIRECT_ADDRESS: ":${SERVER2_PORT:-7462}"
      HOPLINE_PEER_ADDRESS: ""
    volumes:
      - ./config:/config:ro

  database:
    profiles: [cluster]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hopline
      POSTGRES_PASSWORD:
    # By TCP, which it does not answer while it is making the database.
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hopline]
      interval: 5s
      start_period: 1m
    volumes:
      - database:/var/lib/postgresql/data
    networks: [players]
    user: postgres
    read_only: true
    tmpfs: ["/run/postgresql:mode=1777", /tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *logging

  # HTTPS for browsers. Point a name at this machine, and put in .env:
  #   COMPOSE_PROFILES=https
  #   HOPLINE_PUBLIC_URL=https://hopline.example.org
  #   HOPLINE_TRUSTED_PROXIES=fd48:6f70:6c69::443
  #   HOPLINE_PUBLIC_PAGES=true
  caddy:
    profiles: [https]
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [server]
    ports:
      - "80:80/tcp"
      - "443:443/tcp"
    environment:
      SITE: ${HOPLINE_PUBLIC_URL:-https://localhost}
      # By IPv6, so that it comes from the one address that the server trusts.
      GAME: tcp6/server:${HOPLINE_PORT:-7460}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      players:
        ipv6_address: ${CADDY_ADDRESS:-fd48:6f70:6c69::443}
    cap_drop: [ALL]
    cap_add: [NET_BIND_SERVICE]
    security_opt: ["no-new-privileges:true"]
    logging: *logging

networks:
  # On a network without IPv6, Docker relays IPv6 players through a proxy. They would all have its address, and
  # share one limit and one ban.
  players:
    enable_ipv6: true
    ipam:
      config:
        - subnet: ${IPV6_SUBNET:-fd48:6f70:6c69::/64}

volumes:
  data:
  database:
  certificates:
