"""Calls to the outside, all through the environment's proxy and with its certificate authorities."""
