# docs/kubernetes.md is the manual.

# Built from docker/Dockerfile, and pushed to where your nodes can pull it. Required.
image: ""
imagePullPolicy: IfNotPresent
imagePullSecrets: []

# How many servers there are; with autoscaling, the fewest.
replicas: 2
# The most that there may be. Each has a port of its own, which stays open while a server that was scaled away drains.
maxReplicas: 10

# The HOST[:PORT] of the front, for invite links. With no PORT, it is the front's.
publicAddress: ""

# How many seconds a server's matches get to finish when it is stopped.
drain: 600

# The server's other settings, by their names in docs/hosting.md. They are kept in a Secret.
settings:
  public-pages: true
  log-format: json

# Choose one of url, existingSecret and trial.
database:
  # postgresql://user:password@host:port/database
  url: ""
  # A Secret that holds such a URL, under this key.
  existingSecret: ""
  existingSecretKey: url
  # One PostgreSQL pod, with no backups.
  trial:
    enabled: false
    # It needs initdb, postgres and pg_isready on its PATH, and a user with uid 999.
    image: postgres:17
    # The size of its volume. With none, the records go when the pod does.
    storage: 2Gi
    storageClass: ""
    resources:
      requests: {cpu: 100m, memory: 256Mi}
      limits: {memory: 512Mi}

# The key that players pin. Choose at most one; with none, the chart makes a key and keeps it.
key:
  # A certificate and its key, such as a lone server's: --set-file key.pem=identity.pem
  pem: ""
  # A Secret with tls.crt and tls.key.
  existingSecret: ""
  # The servers make the key, and keep it in the database.
  inDatabase: false

# The one address that players dial.
front:
  type: LoadBalancer
  port: 7460
  # Required if the type is NodePort.
  nodePort: 0
  # Local keeps players' addresses, for limits and bans.
  externalTrafficPolicy: Local
  annotations: {}

# Where the installed game reaches each server, by TCP and UDP.
direct:
  # May use $(NODE_IP), $(NODE_NAME) and $(POD_NAME). If empty, it is the host that the player dialled.
  host: $(NODE_IP)
  # Server N has the node port firstPort + N. Changing this cuts running matches.
  firstPort: 30000
  externalTrafficPolicy: Local

# HTTP or HTTPS for browsers. It needs settings.trusted-proxies.
ingress:
  enabled: false
  host: ""
  className: ""
  # The Secret that holds the host's certificate.
  tlsSecret: ""
  annotations: {}

autoscaling:
  enabled: false
  # The mean use to aim at. A server ticks on one core, and rooms stay where they began.
  cpu: 500m

# There is no limit on CPU, since a throttled server ticks late.
resources:
  requests: {cpu: 500m, memory: 256Mi}
  limits: {memory: 1Gi}

# How many servers may be evicted at once.
maxUnavailable: 1

# These go into the servers' pods as they are.
podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
hostAliases: []
extraEnv: []
extraVolumes: []
extraVolumeMounts: []
