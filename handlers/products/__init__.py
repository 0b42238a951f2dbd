"""What is known about single products. Nothing outside this package depends on it."""
