"""Pods, the workloads that own them, and what stands behind a Service."""
