name: hopline

services:
  server:
    build:
      context: ..
      dockerfile: docker/Dockerfile
    restart: unless-stopped
    ports:
      - "7460:7460/tcp"
      - "7460:7460/udp"
      - "7461:7461/tcp"
    # From your shell, or from a file called .env beside this one.
    environment:
      HOPLINE_PUBLIC_ADDRESS: ${HOPLINE_PUBLIC_ADDRESS:-}
      HOPLINE_NAME: ${HOPLINE_NAME:-}
      HOPLINE_PASSWORD: ${HOPLINE_PASSWORD:-}
      HOPLINE_METRICS: ${HOPLINE_METRICS:-}
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: json-file
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
