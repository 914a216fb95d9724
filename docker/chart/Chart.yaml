apiVersion: v2
name: hopline
description: Hopline's game servers, behind one address
version: 1.0.0
kubeVersion: ">=1.28.0-0"
