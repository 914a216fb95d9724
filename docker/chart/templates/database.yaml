{{- if .Values.database.trial.enabled }}
{{- $name := print (include "hopline.name" .) "-database" }}
{{- $trial := .Values.database.trial }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ $name }}
  labels: {{- include "hopline.databaseLabels" . | nindent 4 }}
  annotations:
    # The volume outlives the release, and is of no use without this.
    helm.sh/resource-policy: keep
data:
  password: {{ include "hopline.kept" (list . "database" "password") | default (randAlphaNum 32 | b64enc) }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "hopline.databaseLabels" . | nindent 4 }}
spec:
  selector: {{- include "hopline.databaseLabels" . | nindent 4 }}
  ports:
    - {name: postgresql, port: 5432, targetPort: 5432}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "hopline.databaseLabels" . | nindent 4 }}
spec:
  replicas: 1
  serviceName: {{ $name }}
  selector:
    matchLabels: {{- include "hopline.databaseLabels" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "hopline.databaseLabels" . | nindent 8 }}
    spec:
      {{- include "hopline.lockedPod" 999 | nindent 6 }}
      {{- with .Values.imagePullSecrets }}
      imagePullSecrets: {{- toYaml . | nindent 8 }}
      {{- end }}
      containers:
        - name: postgresql
          image: {{ $trial.image | quote }}
          imagePullPolicy: {{ .Values.imagePullPolicy }}
          # The folder gets its name only when it is whole. Each mount opens it to the group, which PostgreSQL refuses.
          command:
            - sh
            - -ec
            - |
              if [ ! -d /database/data ]; then
                rm -rf /database/draft
                initdb --username hopline --pwfile /secret/password --auth scram-sha-256 --encoding UTF8 /database/draft
                echo 'host all all all scram-sha-256' >>/database/draft/pg_hba.conf
                mv /database/draft /database/data
              fi
              chmod 700 /database/data
              exec postgres -D /database/data -h '*' -k ''
          ports:
            - {name: postgresql, containerPort: 5432}
          readinessProbe:
            exec: {command: [pg_isready, --host, 127.0.0.1, --username, hopline]}
            periodSeconds: 3
            timeoutSeconds: 3
          resources: {{- toYaml $trial.resources | nindent 12 }}
          {{- include "hopline.lockedContainer" . | nindent 10 }}
          volumeMounts:
            - {name: data, mountPath: /database}
            - {name: secret, mountPath: /secret, readOnly: true}
      volumes:
        - name: secret
          secret: {secretName: {{ $name }}, defaultMode: 0440}
  {{- if not $trial.storage }}
        - {name: data, emptyDir: {}}
  {{- else }}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        {{- with $trial.storageClass }}
        storageClassName: {{ quote . }}
        {{- end }}
        resources:
          requests: {storage: {{ quote $trial.storage }}}
  {{- end }}
{{- end }}
