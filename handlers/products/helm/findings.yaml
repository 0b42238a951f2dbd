# The wording of what the objects show, by tag. The code supplies the culprit, the evidence and the slots.

# The state of a release.
corrupt:
  cause: helm-record-corrupt
  confirmed: "{culprit} can't be decoded: {why}"
  advice: >-
    Helm passes over that revision, and then can't reuse its number. Restore it from a backup; failing that, save a copy
    and delete it, and Helm goes on from the revision before.
not-whole:
  cause: helm-object-missing
  likely: it holds {missing}, which the cluster lacks
  advice: >-
    Unless it was removed on purpose, upgrade the release. Under Flux, a plain reconcile makes nothing anew: use `flux
    reconcile` with `--force`, or turn `spec.driftDetection` on.
half-uninstalled:
  cause: helm-uninstall-interrupted
  likely: the uninstall stopped halfway, and Helm can't install this name again until it ends
  advice: >-
    Finish it with `helm uninstall {name} -n {namespace}`, which deletes what is left. Add `--no-hooks` only if a hook
    can't succeed: its cleanup is then skipped.
not-deployed:
  cause: helm-no-deployed-release
  confirmed: its newest revision is `{status}`{effect}
  advice: >-
    If it should run, `helm rollback {name} {number} -n {namespace}` deploys that revision again{anew}. If not, `helm
    uninstall {name} -n {namespace}` removes its history and frees the name.

# A stored manifest that Helm can't build.
api-removed:
  cause: helm-removed-api
  confirmed: revision {number} holds {objects}, so Helm can't read it to {run}
  advice: >-
    Rewrite the stored manifest, then {run}. Switching the object off in the values changes nothing, and deleting the
    release's history loses rollback.
kind-missing:
  cause: helm-kind-missing
  confirmed: revision {number} holds {objects}, which the cluster serves in no version
  advice: >-
    Helm can't {run} until it can read that revision. Install the missing CRD again; if it is gone for good, take those
    objects out of the stored manifest with the mapkubeapis plugin and a custom map.

# Objects that must not simply be adopted.
managed:
  cause: helm-owned-by-other-tool
  confirmed: '{manager} keeps {culprit} as it wants it, and would fight Helm over it'
  advice: Leave the object out of the chart, or first have that manager release it without deleting it.
taken:
  cause: helm-owned-by-other-release
  confirmed: "{culprit} belongs to {owner}, which may be live and someone else's"
  advice: >-
    Upgrade that release instead of installing `{release}`, or give the object another name in the chart. If it really
    is to move, repeat `helm adopt` with `--take-over`, which is high risk.
