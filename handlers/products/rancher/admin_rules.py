"""Which of Rancher's two recovery commands will work, judged from the Users alone.

`reset-password` picks its user by a label and changes only the password. `ensure-default-admin` picks
by the name `admin`, and repairs everything but the password.
"""

from dataclasses import dataclass

from bot.api import Cause, Obj, listing, quote, steps
from handlers.products.rancher import causes

LABEL, LABEL_VALUE = "authz.management.cattle.io/bootstrapping", "admin-user"
RESET, ENSURE = "reset-password", "ensure-default-admin"


@dataclass(frozen=True)
class Admins:
    users: list[Obj]
    bound: frozenset[str] | None
    """The ids of the users who hold the admin role; None when the bindings could not be read."""

    @property
    def labelled(self) -> list[Obj]:
        return [user for user in self.users if user.labels.get(LABEL) == LABEL_VALUE]

    @property
    def named(self) -> list[Obj]:
        return [user for user in self.users if user.get("username") == "admin"]

    def faults(self, user: Obj) -> list[str]:
        disabled = ["is disabled"] if user.get("enabled") is False else []
        return disabled + (
            ["has lost the admin role"] if self.bound is not None and user.name not in self.bound else []
        )


@dataclass(frozen=True)
class Choice:
    cause: Cause
    user: Obj | None
    state: str
    """Continues the user's name, or Rancher's when there is no user."""
    summary: str
    commands: tuple[str, ...] = ()
    advice: str = ""


def for_lost_password(admins: Admins) -> Choice:
    if len(admins.labelled) > 1:
        return _several_labelled(admins)
    if not admins.labelled:
        return _without_label(admins, then=(RESET,))
    (user,) = admins.labelled
    faults = listing(admins.faults(user))
    if not faults:
        summary = f"`{RESET}` will work: {login(user)} is the one user marked as the default admin"
        return Choice(causes.PASSWORD_LOST, user, "is Rancher's default admin", summary, (RESET,))
    if admins.named != [user]:
        return _beyond_both(admins, user)
    summary = f"A new password alone won't do, because {login(user)} {faults}. `{ENSURE}` mends that first"
    return Choice(causes.ADMIN_LOCKED_OUT, user, faults, summary, (ENSURE, RESET))


def for_lost_account(admins: Admins) -> Choice:
    if not admins.labelled:
        return _without_label(admins, then=())
    if len(admins.named) > 1:
        return _several_named(admins)
    if not admins.named or admins.named[0] not in admins.labelled:
        return _renamed(admins)
    (user,) = admins.named
    if faults := listing(admins.faults(user)):
        summary = f"`{ENSURE}` will work: {login(user)} {faults}, and is the one user of that name"
        advice = "If its password is lost too, use `rancher reset-password`, which does both."
        return Choice(causes.ADMIN_LOCKED_OUT, user, faults, summary, (ENSURE,), advice)
    advice = "If its password is lost, use `rancher reset-password`."
    if admins.bound is None:
        summary = f"`{ENSURE}` will give {login(user)} the admin role, should it have lost it"
        return Choice(causes.ADMIN_LOCKED_OUT, user, "is enabled, but its role is unknown", summary, (ENSURE,), advice)
    summary = f"`{ENSURE}` would change nothing: {login(user)} is enabled and has the admin role"
    return Choice(causes.ADMIN_INTACT, user, "is Rancher's default admin", summary, advice=advice)


def login(user: Obj) -> str:
    return f"`{quote(user.get('username') or user.name, 80)}`"


def _without_label(admins: Admins, then: tuple[str, ...]) -> Choice:
    if len(admins.named) > 1:
        return _several_named(admins)
    if not admins.named:
        summary = f"`{RESET}` would find no admin. `{ENSURE}` will work: it creates `admin`, with a new password"
        return Choice(causes.ADMIN_MISSING, None, "has no default admin", summary, (ENSURE,))
    (user,) = admins.named
    state = listing(["is not marked as the default admin", *admins.faults(user)])
    if not user.labels:
        summary = (
            f"Neither command will work: `{RESET}` finds no admin, and `{ENSURE}` crashes on a user with no labels"
        )
        advice = f"Label the user, then ask again: `{steps.kubectl('label', user.ref, f'{LABEL}={LABEL_VALUE}')}`"
        return Choice(causes.ADMIN_UNLABELLED, user, state, summary, advice=advice)
    summary = f"`{RESET}` alone would find no admin. `{ENSURE}` marks {login(user)} as the default admin again"
    return Choice(causes.ADMIN_UNLABELLED, user, state, summary, (ENSURE, *then))


def _renamed(admins: Admins) -> Choice:
    if len(admins.labelled) > 1:
        return _several_labelled(admins)
    (user,) = admins.labelled
    if admins.faults(user):
        return _beyond_both(admins, user)
    summary = (
        f"`{ENSURE}` would make a second default admin, which breaks `{RESET}`. "
        f"The account is in order under the name {login(user)}, and `{RESET}` will work on it"
    )
    advice = f"If you know its password, just log in as {login(user)}."
    return Choice(causes.ADMIN_RENAMED, user, f"is the default admin, named {login(user)}", summary, (RESET,), advice)


def _beyond_both(admins: Admins, user: Obj) -> Choice:
    """The default admin is locked out, and `ensure-default-admin` would not pick it."""
    if user in admins.named:
        return _several_named(admins)
    faults = listing(admins.faults(user))
    summary = (
        f"Neither command will work: {login(user)} {faults}, which `{RESET}` never mends, "
        f"and `{ENSURE}` looks only for the name `admin`, so it would make a second default admin"
    )
    unmark = steps.kubectl("label", user.ref, f"{LABEL}-")
    advice = f"Take the mark off it, then ask again, and `admin` becomes the default admin: `{unmark}`"
    if user.get("enabled") is False:
        advice += f"\nOr enable it: `{steps.patch_line(user.ref, {'enabled': True})}`"
    return Choice(causes.ADMIN_RENAMED, user, faults, summary, advice=advice)


def _several_labelled(admins: Admins) -> Choice:
    spare = next((user for user in admins.labelled if user not in admins.named), admins.labelled[-1])
    summary = (
        f"Neither command will get you in: `{RESET}` refuses while {len(admins.labelled)} users are marked "
        f"as the default admin, and `{ENSURE}` never takes a mark off"
    )
    advice = f"Leave the mark on one user only, then ask again: `{steps.kubectl('label', spare.ref, f'{LABEL}-')}`"
    return Choice(causes.ADMIN_AMBIGUOUS, spare, "is one of several default admins", summary, advice=advice)


def _several_named(admins: Admins) -> Choice:
    spare = next((user for user in reversed(admins.named) if user not in admins.labelled), admins.named[-1])
    summary = f"Neither command will get you in: {len(admins.named)} users are named `admin`, so `{ENSURE}` refuses"
    rename = steps.patch_line(spare.ref, {"username": f"admin-{spare.name}"})
    advice = f"Rename or delete all but one, then ask again: `{rename}`"
    return Choice(causes.ADMIN_AMBIGUOUS, spare, "is one of several users named `admin`", summary, advice=advice)
