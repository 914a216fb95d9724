{{- /* The mistakes that span several values, which the schema could not explain. */ -}}
{{- $_ := required "Set image to one that was built from docker/Dockerfile." .Values.image -}}

{{- with .Values.database -}}
{{- if ne 1 (list .url .existingSecret .trial.enabled | compact | len) -}}
{{- fail "Set exactly one of database.url, database.existingSecret and database.trial.enabled." -}}
{{- end -}}
{{- end -}}

{{- with .Values.key -}}
{{- if lt 1 (list .pem .existingSecret .inDatabase | compact | len) -}}
{{- fail "Set at most one of key.pem, key.existingSecret and key.inDatabase." -}}
{{- end -}}
{{- if and .pem (not (and (contains "BEGIN CERTIFICATE" .pem) (contains "PRIVATE KEY" .pem))) -}}
{{- fail "key.pem must hold a certificate and its key. Give the file by --set-file." -}}
{{- end -}}
{{- end -}}

{{- if gt (int .Values.replicas) (int .Values.maxReplicas) -}}
{{- fail "replicas is above maxReplicas. Raise that too, and open the new ports." -}}
{{- end -}}

{{- if and .Values.autoscaling.enabled (not .Values.replicas) -}}
{{- fail "Autoscaling needs replicas to be at least 1." -}}
{{- end -}}

{{- $front := int .Values.front.nodePort -}}
{{- if and (eq .Values.front.type "NodePort") (not $front) -}}
{{- fail "A front of type NodePort needs front.nodePort." -}}
{{- end -}}
{{- if and (ge $front (int .Values.direct.firstPort)) (le $front (int (include "hopline.lastPort" .))) -}}
{{- fail "front.nodePort is among the servers' own ports, which begin at direct.firstPort." -}}
{{- end -}}

{{- if .Values.ingress.enabled -}}
{{- if not .Values.ingress.host -}}
{{- fail "An Ingress needs ingress.host." -}}
{{- end -}}
{{- if not (get .Values.settings "trusted-proxies") -}}
{{- fail "An Ingress needs settings.trusted-proxies, the addresses of its controller. Otherwise all browsers share one limit and one ban." -}}
{{- end -}}
{{- end -}}
