"""cert-manager's kinds, annotations and labels."""

from bot.api import Kind

GROUP = "cert-manager.io"
ACME_GROUP = "acme.cert-manager.io"
GATEWAY_GROUP = "gateway.networking.k8s.io"

CERTIFICATE = Kind(GROUP, "Certificate")
REQUEST = Kind(GROUP, "CertificateRequest")
ISSUER = Kind(GROUP, "Issuer")
CLUSTER_ISSUER = Kind(GROUP, "ClusterIssuer")
ORDER = Kind(ACME_GROUP, "Order")
CHALLENGE = Kind(ACME_GROUP, "Challenge")
GATEWAY = Kind(GATEWAY_GROUP, "Gateway")
HTTP_ROUTE = Kind(GATEWAY_GROUP, "HTTPRoute")

REVISION = f"{GROUP}/certificate-revision"
ISSUER_NAME = f"{GROUP}/issuer"
CLUSTER_ISSUER_NAME = f"{GROUP}/cluster-issuer"
ISSUER_KIND = f"{GROUP}/issuer-kind"
ISSUER_GROUP = f"{GROUP}/issuer-group"

SOLVER_LABEL = f"{ACME_GROUP}/http01-solver"
SOLVER_PORT = 8089
LEGACY_CLASS = "kubernetes.io/ingress.class"
CHALLENGE_FINALIZERS = (f"{ACME_GROUP}/finalizer", f"finalizer.{ACME_GROUP}")

# By solver field: the Certificate's annotation that overrides it, and the Ingress's that is copied there.
OVERRIDES = {
    "name": f"{ACME_GROUP}/http01-override-ingress-name",
    "class": f"{ACME_GROUP}/http01-override-ingress-class",
    "ingressClassName": f"{ACME_GROUP}/http01-override-ingress-ingressclassname",
}
INGRESS_OVERRIDES = {
    "class": f"{ACME_GROUP}/http01-ingress-class",
    "ingressClassName": f"{ACME_GROUP}/http01-ingress-ingressclassname",
}
