# Runs unstuck outside the clusters that it looks after, so that it stays up when they are ill.
# It reads .env and local/ beside this file: see docs/install.md.
#
# The image has no credential plugins (aws, gke-gcloud-auth-plugin, kubelogin), and can't see the files that a
# kubeconfig names. Give it kubeconfigs with ServiceAccount tokens and embedded certificates, or add your plugin.
name: unstuck

x-bot: &bot
  build: ..
  user: ${RUN_AS:?set it to the uid:gid that owns local/}
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  depends_on: [redis] # only started, not healthy: diagnosis works without Redis
  logging: &rotated
    driver: local
  healthcheck:
    test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8080/readyz', timeout=4)"]
    interval: 30s
    timeout: 5s
    start_period: 30s

x-environment: &environment
  UNSTUCK_CONFIG: /etc/unstuck/config/unstuck.yaml
  KUBECONFIG: /etc/unstuck/kubeconfig
  REDIS_URL: redis://:${REDIS_PASSWORD:?make one with openssl rand -hex 32}@redis:6379/0
  SLACK_BOT_TOKEN: ${SLACK_BOT_TOKEN:?it is the bot token of the Slack app}
  UNSTUCK_SECRET_KEY: ${UNSTUCK_SECRET_KEY:?make one with openssl rand -hex 32}
  UNSTUCK_PAGING_TOKEN: ${UNSTUCK_PAGING_TOKEN:-}
  PAGERDUTY_TOKEN: ${PAGERDUTY_TOKEN:-}
  PAGERDUTY_ROUTING_KEY: ${PAGERDUTY_ROUTING_KEY:-}

# A folder, because a mounted file would not follow an editor that saves by renaming.
x-config: &config
  {type: bind, source: ./local/config, target: /etc/unstuck/config, read_only: true}

services:
  front:
    <<: *bot
    command: [serve, --only, front]
    stop_grace_period: 75s
    environment:
      <<: *environment
      SLACK_APP_TOKEN: ${SLACK_APP_TOKEN:-}
      SLACK_SIGNING_SECRET: ${SLACK_SIGNING_SECRET:-}
      UNSTUCK_ALERT_TOKEN: ${UNSTUCK_ALERT_TOKEN:-}
    ports: ["127.0.0.1:8080:8080"] # for alerts and Slack over HTTP, behind a proxy that adds TLS
    volumes:
      - *config
      - {type: bind, source: ./local/front.kubeconfig, target: /etc/unstuck/kubeconfig, read_only: true}

  worker:
    <<: *bot
    command: [serve, --only, worker]
    stop_grace_period: 120s # time to put back what a plan has set aside
    environment: *environment
    volumes:
      - *config
      - {type: bind, source: ./local/worker.kubeconfig, target: /etc/unstuck/kubeconfig, read_only: true}

  redis:
    image: redis:8.2-alpine
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction, --requirepass, "${REDIS_PASSWORD}"]
    user: redis
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: *rotated
    volumes: ["redis:/data"]

volumes:
  redis:
