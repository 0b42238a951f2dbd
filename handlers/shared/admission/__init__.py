"""Webhooks and aggregated APIs: which ones a request goes through, and why they fail."""
