{{- if not (or .Values.key.existingSecret .Values.key.inDatabase) }}
{{- $pem := .Values.key.pem | b64enc | default (include "hopline.kept" (list . "key" "identity.pem")) }}
{{- if not $pem }}
{{- $made := genSelfSignedCertWithKey "Hopline" nil nil 36500 (genPrivateKey "ecdsa") }}
{{- $pem = print $made.Key $made.Cert | b64enc }}
{{- end }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "hopline.name" . }}-key
  labels: {{- include "hopline.serverLabels" . | nindent 4 }}
  annotations:
    # Players have pinned it, so it outlives the release.
    helm.sh/resource-policy: keep
data:
  identity.pem: {{ $pem }}
{{- end }}
