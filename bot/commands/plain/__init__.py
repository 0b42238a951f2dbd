"""Turns plain words into a command, with no model."""
