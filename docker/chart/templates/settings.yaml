apiVersion: v1
kind: Secret
metadata:
  name: {{ include "hopline.name" . }}-settings
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
data: {{- include "hopline.variables" . | trim | nindent 2 }}
