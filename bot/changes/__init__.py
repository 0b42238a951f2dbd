"""What changed, from what the cluster already records; and what stands around a broken object."""
