# From the project's folder: docker compose -f deploy/compose.yaml up -d --build
name: turnpost

services:
  turnpost:
    build: ..
    env_file: ../.env
    environment:
      # Whatever .env says, the games belong in the volume.
      TURNPOST_DATABASE: /var/lib/turnpost/turnpost.db
      # To let Prometheus on this machine read /metrics, uncomment this and `ports`.
      # TURNPOST_MONITOR_HOST: 0.0.0.0
    # ports: ["127.0.0.1:9464:9464"]
    volumes:
      - data:/var/lib/turnpost
    restart: unless-stopped
    init: true
    stop_grace_period: 30s
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local

volumes:
  data:
