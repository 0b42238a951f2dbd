"""Runbooks: causes that are described in YAML, by users and by handlers."""
