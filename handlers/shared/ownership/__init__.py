"""Who manages an object, and whether they are changing it or would put a change back."""
