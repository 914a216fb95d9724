{{/* Short enough for every suffix, and for a StatefulSet's revision label. */}}
{{- define "hopline.name" -}}
{{- $name := contains "hopline" .Release.Name | ternary .Release.Name (print .Release.Name "-hopline") -}}
{{- $name | trunc 40 | trimSuffix "-" -}}
{{- end -}}

{{- define "hopline.labels" -}}
app.kubernetes.io/name: hopline
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "hopline.serverLabels" -}}
{{ include "hopline.labels" . }}
app.kubernetes.io/component: server
{{- end -}}

{{- define "hopline.databaseLabels" -}}
{{ include "hopline.labels" . }}
app.kubernetes.io/component: database
{{- end -}}

{{/* Takes the uid. */}}
{{- define "hopline.lockedPod" -}}
automountServiceAccountToken: false
# These would be variables that begin with HOPLINE_.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: {{ . }}
  runAsGroup: {{ . }}
  fsGroup: {{ . }}
  seccompProfile: {type: RuntimeDefault}
{{- end -}}

{{- define "hopline.lockedContainer" -}}
securityContext:
  readOnlyRootFilesystem: true
  allowPrivilegeEscalation: false
  capabilities: {drop: [ALL]}
{{- end -}}

{{- define "hopline.frontPort" -}}
{{- eq .Values.front.type "NodePort" | ternary .Values.front.nodePort .Values.front.port | int -}}
{{- end -}}

{{- define "hopline.lastPort" -}}
{{- add .Values.direct.firstPort .Values.maxReplicas -1 -}}
{{- end -}}

{{- define "hopline.publicAddress" -}}
{{- .Values.publicAddress -}}
{{- if not (regexMatch ":[0-9]+$" .Values.publicAddress) }}:{{ include "hopline.frontPort" . }}{{ end -}}
{{- end -}}

{{- define "hopline.publicUrl" -}}
{{- $own := printf "%s://%s/" (empty .Values.ingress.tlsSecret | ternary "http" "https") .Values.ingress.host -}}
{{- get .Values.settings "public-url" | default $own -}}
{{- end -}}

{{/* The variables that all servers share. */}}
{{- define "hopline.variables" -}}
{{- $settings := deepCopy .Values.settings -}}
{{- $_ := set $settings "drain" .Values.drain -}}
{{- if .Values.publicAddress }}{{ $_ = set $settings "public-address" (include "hopline.publicAddress" .) }}{{ end -}}
{{- if .Values.ingress.enabled }}{{ $_ = set $settings "public-url" (include "hopline.publicUrl" .) }}{{ end -}}
{{- with .Values.database.url }}{{ $_ = set $settings "database" . }}{{ end -}}
{{- range $name, $value := $settings }}
{{- /* As JSON, a million is not 1e+06. */}}
{{- $text := kindIs "string" $value | ternary $value (toJson $value) }}
HOPLINE_{{ $name | upper | replace "-" "_" }}: {{ $text | b64enc | quote }}
{{- end -}}
{{- end -}}

{{/* Takes the root, a Secret's suffix and a key. Gives what the cluster holds there, in base64. */}}
{{- define "hopline.kept" -}}
{{- $root := index . 0 -}}
{{- $name := printf "%s-%s" (include "hopline.name" $root) (index . 1) -}}
{{- lookup "v1" "Secret" $root.Release.Namespace $name | dig "data" (index . 2) "" -}}
{{- end -}}
