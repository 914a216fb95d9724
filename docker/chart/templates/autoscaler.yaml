{{- if .Values.autoscaling.enabled }}
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: {{ include "hopline.name" . }}
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: {{ include "hopline.name" . }}}
  minReplicas: {{ int .Values.replicas }}
  maxReplicas: {{ int .Values.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: AverageValue, averageValue: {{ quote .Values.autoscaling.cpu }}}
  behavior:
    # Slowly: a server cannot come back until it has drained.
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - {type: Pods, value: 1, periodSeconds: 120}
        - {type: Percent, value: 10, periodSeconds: 120}
{{- end }}
