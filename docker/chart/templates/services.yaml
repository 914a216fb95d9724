{{- $name := include "hopline.name" . }}
# The front. The game's port never serves /metrics.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
  {{- with .Values.front.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  type: {{ .Values.front.type }}
  externalTrafficPolicy: {{ .Values.front.externalTrafficPolicy }}
  selector: {{- include "hopline.serverLabels" . | nindent 4 }}
  ports:
    - name: game
      port: {{ int .Values.front.port }}
      targetPort: 7460
      {{- with .Values.front.nodePort }}
      nodePort: {{ int . }}
      {{- end }}
---
# For Prometheus, which should see draining servers too.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-pods
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "hopline.serverLabels" . | nindent 4 }}
  ports:
    - {name: http, port: 7461, targetPort: 7461}

{{- range $number := until (int .Values.maxReplicas) }}
{{- $port := add $.Values.direct.firstPort $number }}
---
# Named after its port, so that no upgrade has to hand a port from one Service to another.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-{{ $port }}
  labels: {{- include "hopline.serverLabels" $ | nindent 4 }}
spec:
  type: NodePort
  externalTrafficPolicy: {{ $.Values.direct.externalTrafficPolicy }}
  # A draining server still has matches, and takes rejoins.
  publishNotReadyAddresses: true
  selector:
    statefulset.kubernetes.io/pod-name: {{ $name }}-{{ $number }}
  ports:
    - {name: tcp, protocol: TCP, port: 7460, targetPort: 7460, nodePort: {{ $port }}}
    - {name: udp, protocol: UDP, port: 7460, targetPort: 7460, nodePort: {{ $port }}}
{{- end }}
