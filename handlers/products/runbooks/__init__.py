"""What is particular to a product, as YAML runbooks, and the rights to read those products."""

from pathlib import Path

from bot.api import Cause, ErrorTable, Handler, Right

# Not `*`: the chart grants a wildcard only on request.
_READ = {
    "gateway.networking.k8s.io": "gatewayclasses gateways httproutes grpcroutes tlsroutes tcproutes udproutes "
    "referencegrants backendtlspolicies",
    "karpenter.sh": "nodepools nodeclaims",
    "karpenter.k8s.aws": "ec2nodeclasses",
    "karpenter.azure.com": "aksnodeclasses",
    "external-secrets.io": "externalsecrets clusterexternalsecrets secretstores clustersecretstores pushsecrets",
    "bitnami.com": "sealedsecrets",
    "postgresql.cnpg.io": "clusters backups scheduledbackups poolers databases imagecatalogs clusterimagecatalogs",
    "barmancloud.cnpg.io": "objectstores",
    "longhorn.io": "volumes replicas engines nodes instancemanagers backups backuptargets",
    "snapshot.storage.k8s.io": "volumesnapshots volumesnapshotcontents volumesnapshotclasses",
    "apiextensions.crossplane.io": "compositions compositionrevisions compositeresourcedefinitions",
    "pkg.crossplane.io": "providers providerrevisions functions functionrevisions configurations "
    "configurationrevisions",
    "keda.sh": "scaledobjects scaledjobs triggerauthentications clustertriggerauthentications",
    "argoproj.io": "rollouts analysisruns analysistemplates clusteranalysistemplates experiments",
    "cluster.x-k8s.io": "clusters machines machinesets machinedeployments machinehealthchecks",
    "controlplane.cluster.x-k8s.io": "kubeadmcontrolplanes",
    "operator.tigera.io": "tigerastatuses",
    "crd.projectcalico.org": "ippools",
    "cilium.io": "ciliumnodes",
}
_EXPLAINED = (
    Cause("external-secret-failing", "an ExternalSecret can't fetch its data"),
    Cause("sealed-secret-failing", "a SealedSecret can't be unsealed"),
)

HANDLER = Handler(
    "runbooks",
    runbooks=Path(__file__).parent,
    causes=_EXPLAINED,
    errors=ErrorTable("handlers.products", _EXPLAINED),
    actions=(),
    rights=(
        *(Right(group, kinds.split(), ("get", "list"), "diagnose this product") for group, kinds in _READ.items()),
        Right("", ("pods", "nodes", "persistentvolumes", "persistentvolumeclaims"), ("get", "list"), "follow runbooks"),
        Right("", ("events",), ("list",), "follow runbooks"),
    ),
)
