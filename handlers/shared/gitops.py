"""The import that third-party handlers were first given. It stays."""

from handlers.shared.ownership.gitops import Manager, manager_of, would_revert

__all__ = ["Manager", "manager_of", "would_revert"]
