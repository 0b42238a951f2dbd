"""How bad it is, from a Prometheus-compatible server."""
