"""Errors whose message is written for the person who asked."""


class UserError(Exception):
    """The message names the cause, and is shown without a traceback."""


class UsageError(UserError):
    """The command, its input or the configuration is wrong."""


class NoSuchKind(UsageError):
    """What was taken for a kind is none."""


class Refusal(UserError):
    """What was asked is understood, but is unsafe or not allowed."""


class Unreadable(UserError):
    """A read failed, so nothing is known about the thing: neither that it is fine nor that it is absent."""

    def __init__(self, what: str, why: str, status: int = 0) -> None:
        super().__init__(f"Could not read {what}: {why}")
        self.what = what
        self.why = why
        self.status = status

    @property
    def hides_evidence(self) -> bool:
        """It was refused or not answered. Other failures, such as a dead webhook's, are themselves evidence."""
        throttled = self.status == 429 and "conversion webhook" not in self.why
        return throttled or self.status in (0, 401, 403, 504)


class NotInstalled(Unreadable):
    """The cluster does not serve this kind at all."""
