"""A real Prometheus and Alertmanager on loopback."""
