{{- if .Values.ingress.enabled }}
{{- $name := include "hopline.name" . }}
# The game's port, which serves the site and never /metrics.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-web
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
spec:
  selector: {{- include "hopline.serverLabels" . | nindent 4 }}
  ports:
    - {name: web, port: 80, targetPort: 7460}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
  {{- with .Values.ingress.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ quote . }}
  {{- end }}
  {{- with .Values.ingress.tlsSecret }}
  tls:
    - hosts: [{{ quote $.Values.ingress.host }}]
      secretName: {{ quote . }}
  {{- end }}
  rules:
    - host: {{ quote .Values.ingress.host }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: {name: {{ $name }}-web, port: {name: web}}
{{- end }}
