"""Records what a diagnosis reads, and answers the same reads from that record."""
