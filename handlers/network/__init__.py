"""Services and Ingresses."""

from bot.api import Diagnoser, ErrorTable, Handler, Patrol, Right, declared_in, kinds
from handlers.network import causes
from handlers.network.checkups import CHECKUPS
from handlers.network.ingresses import diagnose_ingress, suspect_ingresses
from handlers.network.reach import CAN_REACH
from handlers.network.services import diagnose_service, suspect_services

_READ = ("get", "list")

HANDLER = Handler(
    name="network",
    diagnosers=(
        Diagnoser(kinds.SERVICE, diagnose_service, ("svc", "service")),
        Diagnoser(kinds.INGRESS, diagnose_ingress, ("ingress",)),
    ),
    commands=(CAN_REACH,),
    extensions=CHECKUPS,
    causes=declared_in(causes),
    errors=ErrorTable(__name__, declared_in(causes)),
    patrols=(
        Patrol("services", suspect_services, leaves_out="Services without endpoints or callers"),
        Patrol("ingresses", suspect_ingresses),
    ),
    rights=(
        Right("", ("services", "pods"), _READ, "see what stands behind a Service"),
        Right("", ("namespaces",), ("get",), "match a NetworkPolicy's namespace selector"),
        Right("", ("nodes",), ("list",), "see whether a load balancer may use any node"),
        Right("", ("events",), ("list",), "read what a load balancer's controller reports"),
        Right("discovery.k8s.io", ("endpointslices",), ("list",), "see whether a Service has ready endpoints"),
        Right("networking.k8s.io", ("ingresses", "ingressclasses"), _READ, "diagnose Ingresses"),
        Right("networking.k8s.io", ("networkpolicies",), ("list",), "see whether a Service's pods are shut off"),
        Right("apps", ("deployments", "statefulsets", "daemonsets", "replicasets"), _READ, "find a Service's workload"),
        Right("batch", ("jobs", "cronjobs"), ("get",), "find a pod's workload"),
        Right("", ("secrets",), _READ, "see whether an Ingress's TLS Secret exists", choice="secrets"),
        Right("", ("services",), ("patch",), "correct a typo in a selector"),
        Right("networking.k8s.io", ("ingresses",), ("patch",), "give an Ingress its class"),
    ),
    actions=["set-ingress-class", "fix-selector"],
)
