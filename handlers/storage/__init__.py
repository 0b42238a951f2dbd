"""PersistentVolumeClaims and PersistentVolumes. No plan here deletes a claim, a volume or an attachment."""

from bot.api import Argument, Checkup, Command, Diagnoser, ErrorTable, Handler, Patrol, Right, declared_in, kinds
from handlers.shared.deletion import assessment as deletion
from handlers.shared.pods.expansion import expanded
from handlers.storage import causes
from handlers.storage.claims import diagnose_claim, suspect_claims
from handlers.storage.filling import expand, filling_findings, suspect_filling
from handlers.storage.volumes import diagnose_volume, suspect_attachments, suspect_volumes

_READ = ("get", "list")

HANDLER = Handler(
    name="storage",
    diagnosers=(
        Diagnoser(kinds.PVC, diagnose_claim, ("pvc",), handles_deletion=True),
        Diagnoser(kinds.PV, diagnose_volume, ("pv",)),
    ),
    causes=(*declared_in(causes), *deletion.CAUSES),
    errors=ErrorTable(__name__, declared_in(causes)),
    operations=(*deletion.OPERATIONS, expanded),
    commands=(
        Command(
            "expand",
            "make a volume claim larger; without a size, by half",
            expand,
            [Argument("claim", "object", kind="pvc"), Argument("size", required=False)],
        ),
    ),
    extensions=(Checkup("the free space", (kinds.PVC,), filling_findings),),
    patrols=(
        Patrol("volume claims", suspect_claims),
        Patrol("volumes", suspect_volumes, leaves_out="retained volumes"),
        Patrol("volume attachments", suspect_attachments),
        Patrol("filling volumes", suspect_filling),
    ),
    rights=(
        Right("", ("persistentvolumeclaims", "persistentvolumes", "pods", "nodes"), _READ, "diagnose volumes"),
        Right("", ("events",), ("list",), "read what a storage driver reports"),
        Right("storage.k8s.io", ("storageclasses",), _READ, "find a claim's driver"),
        Right("storage.k8s.io", ("csidrivers", "csinodes", "volumeattachments"), ("list",), "see if a driver works"),
        Right("snapshot.storage.k8s.io", ("volumesnapshots",), ("get",), "check what a claim is restored from"),
        Right("apps", ("deployments", "statefulsets"), _READ, "find a driver's controller"),
        Right("apps", ("replicasets", "daemonsets"), ("get",), "find a pod's workload"),
        Right("batch", ("jobs", "cronjobs"), ("get",), "find a pod's workload"),
        Right("", ("persistentvolumes",), ("patch",), "reserve a Released volume for its recreated claim"),
        Right("", ("resourcequotas", "limitranges"), ("list",), "see whether a claim may grow"),
        Right("", ("persistentvolumeclaims",), ("patch",), "expand a claim"),
        *deletion.RIGHTS,
    ),
    actions=["rebind-volume", "expand-claim"],
)
