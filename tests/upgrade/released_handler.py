"""The example handler of the first release, as a third party may have copied it."""

from bot.api import (
    Assessment,
    Cause,
    Diagnoser,
    Handler,
    Investigation,
    Kind,
    Obj,
    Plan,
    Right,
    conditions,
    goals,
    kinds,
    quote,
    steps,
)

BACKUP = Kind("backups.example.com", "Backup")
SUSPENDED = Cause("backup-suspended", "it is suspended")


def diagnose(investigation: Investigation, backup: Obj) -> Assessment:
    if backup.spec.get("suspend"):
        plan = Plan(
            title=f"Resume {backup.ref}",
            action="resume-backup",
            consequences="The next backup starts at once.",
            steps=(
                steps.patch(
                    backup,
                    {"spec": {"suspend": False}},
                    f"Set `suspend` of {backup.ref} to false",
                    guards=(conditions.unchanged(backup, "spec"),),
                    reversible=True,
                ),
            ),
            goal=goals.healthy(backup.ref),
        )
        evidence = [quote(backup.status.get("message", ""))]
        finding = SUSPENDED.finding(backup.ref, "`spec.suspend` is true", evidence=evidence, plan=plan)
        return Assessment("stuck", "takes no backups", [finding])
    claim = investigation.reader.ref(kinds.PVC, backup.spec["claim"], backup.namespace)
    if findings := investigation.causes(claim, f"it needs {claim}"):
        return Assessment("stuck", "takes no backups", findings)
    return Assessment("healthy", "is active")


HANDLER = Handler(
    name="backups",
    diagnosers=[Diagnoser(BACKUP, diagnose, aliases=["backup"])],
    causes=[SUSPENDED],
    rights=[Right(BACKUP.group, ["backups"], ["get", "list", "patch"], "diagnose and resume backups")],
)
