{{- $name := include "hopline.name" . }}
{{- $farewell := 5 }}
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
spec:
  {{- if not .Values.autoscaling.enabled }}
  replicas: {{ int .Values.replicas }}
  {{- else }}
  {{- with lookup "apps/v1" "StatefulSet" .Release.Namespace $name }}
  # As many as there are: an upgrade that left this out would drop to one, and none would stop the autoscaler.
  replicas: {{ max 1 .spec.replicas }}
  {{- end }}
  {{- end }}
  serviceName: {{ $name }}-pods
  podManagementPolicy: Parallel
  # Time for the front to find a new server, before the next one stops.
  minReadySeconds: 5
  selector:
    matchLabels: {{- include "hopline.serverLabels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "hopline.serverLabels" . | nindent 8 }}
      annotations:
        kubectl.kubernetes.io/default-container: server
        # New settings, or a new key, replace the pods.
        checksum/secrets: {{ print (include "hopline.variables" .) .Values.key.pem | sha256sum | quote }}
        {{- if ne (get .Values.settings "metrics" | toString) "false" }}
        prometheus.io/scrape: "true"
        prometheus.io/port: "7461"
        {{- end }}
        {{- with .Values.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      {{- include "hopline.lockedPod" 10001 | nindent 6 }}
      # The server may take 10 s beyond its drain.
      terminationGracePeriodSeconds: {{ add $farewell .Values.drain 30 }}
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "hopline.serverLabels" . | nindent 14 }}
      {{- range $field := list "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "hostAliases" }}
      {{- with get $.Values $field }}
      {{ $field }}: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- end }}

      {{- if .Values.database.trial.enabled }}
      # A server that starts before its database exits, and Kubernetes waits ever longer to try again.
      initContainers:
        - name: await-database
          image: {{ .Values.database.trial.image | quote }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          command: [sh, -c, "until pg_isready --host {{ $name }}-database --username hopline; do sleep 1; done"]
          resources: {{- toYaml .Values.resources | nindent 12 }}
          {{- include "hopline.lockedContainer" . | nindent 10 }}
      {{- end }}
      containers:
        - name: server
          image: {{ .Values.image | quote }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          # Only a shell can add the pod's number to a port.
          command:
            - sh
            - -c
            - |
              case $POD_IP in *:*) POD_IP="[$POD_IP]" ;; esac
              case $DIRECT_HOST in \[*) ;; *:*) DIRECT_HOST="[$DIRECT_HOST]" ;; esac
              exec hopline-server --peer-address "$POD_IP" --direct-address "$DIRECT_HOST:$(( FIRST_PORT + ${POD_NAME##*-} ))"
          envFrom:
            - secretRef: {name: {{ $name }}-settings}
          env:
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            - {name: POD_IP, valueFrom: {fieldRef: {fieldPath: status.podIP}}}
            - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
            - {name: NODE_IP, valueFrom: {fieldRef: {fieldPath: status.hostIP}}}
            - {name: DIRECT_HOST, value: {{ .Values.direct.host | quote }}}
            - {name: FIRST_PORT, value: {{ int .Values.direct.firstPort | quote }}}
            - {name: HOPLINE_HTTP_PORT, value: "7461"}
            - {name: HOPLINE_DATA_DIR, value: /data}
            {{- if .Values.key.existingSecret }}
            - {name: HOPLINE_CERTIFICATE, value: /key/tls.crt}
            - {name: HOPLINE_KEY, value: /key/tls.key}
            {{- else if not .Values.key.inDatabase }}
            - {name: HOPLINE_CERTIFICATE, value: /key/identity.pem}
            {{- end }}
            {{- if .Values.database.trial.enabled }}
            - {name: HOPLINE_DATABASE, value: "postgresql://hopline@{{ $name }}-database/postgres"}
            - {name: PGPASSWORD, valueFrom: {secretKeyRef: {name: {{ $name }}-database, key: password}}}
            {{- else if .Values.database.existingSecret }}
            - name: HOPLINE_DATABASE
              valueFrom:
                secretKeyRef:
                  name: {{ .Values.database.existingSecret | quote }}
                  key: {{ .Values.database.existingSecretKey | quote }}
            {{- end }}
            {{- with .Values.extraEnv }}{{ toYaml . | nindent 12 }}{{ end }}
          ports:
            - {name: game, containerPort: 7460}
            - {name: http, containerPort: 7461}
          # A first start may have to migrate the database.
          startupProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 1
            failureThreshold: 300
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            timeoutSeconds: 2
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            timeoutSeconds: 5
          lifecycle:
            # Newcomers still arrive until the front has heard that this pod is going.
            preStop:
              exec: {command: [sleep, "{{ $farewell }}"]}
          terminationMessagePolicy: FallbackToLogsOnError
          resources: {{- toYaml .Values.resources | nindent 12 }}
          {{- include "hopline.lockedContainer" . | nindent 10 }}
          volumeMounts:
            - {name: scratch, mountPath: /data}
            {{- if not .Values.key.inDatabase }}
            - {name: key, mountPath: /key, readOnly: true}
            {{- end }}
            {{- with .Values.extraVolumeMounts }}{{ toYaml . | nindent 12 }}{{ end }}
      volumes:
        - {name: scratch, emptyDir: {}}
        {{- if not .Values.key.inDatabase }}
        - name: key
          secret:
            secretName: {{ .Values.key.existingSecret | default (print $name "-key") | quote }}
            defaultMode: 0440
        {{- end }}
        {{- with .Values.extraVolumes }}{{ toYaml . | nindent 8 }}{{ end }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ $name }}
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
spec:
  maxUnavailable: {{ .Values.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {{- include "hopline.serverLabels" . | nindent 6 }}
