"""Why Argo CD can't fetch or render an Application's source."""

import re
from dataclasses import dataclass

from bot.api import ErrorText, Finding, Json, goals, listing, parse_time, quote, unknown
from handlers.products.argocd import causes
from handlers.products.argocd.application import App, bare_url, show_source
from handlers.products.argocd.destination import Destination
from handlers.products.argocd.errors import ERRORS, RULES, worded
from handlers.products.argocd.installation import REPO_SERVER, Registration, components, registrations
from handlers.products.argocd.machinery import component_faults
from handlers.products.argocd.messages import reading, said
from handlers.products.argocd.refreshing import refresh_plan
from handlers.products.argocd.spec_faults import outdated_error
from handlers.products.deployers.argocd import where_to_change
from handlers.shared.ownership.gitops import would_revert

_URL = re.compile(r"\b(?:https?|oci)://[^\s\"'`]{1,300}")


@dataclass(frozen=True)
class SourceError:
    target: Destination
    message: str
    source: Json
    field: str
    """Where the source is in the Application: `spec.sources[1]`."""

    @property
    def repo(self) -> str:
        return f"`{quote(self.source['repoURL'])}`" if self.source.get("repoURL") else "its source"

    @property
    def cached(self) -> bool:
        return "(cached)" in self.message

    def told(self, finding: Finding) -> Finding:
        """The finding, with the error and the source as its first evidence."""
        advice = finding.advice
        if self.cached:
            advice += (
                " `(cached)` only means that Argo CD replays the error: restart nothing. After a fix outside Git and "
                f"the Application, run {self.target.app.command('hard-refresh', '--no-restart')}."
            )
        seen = [said(self.message), *([f"Source: {show_source(self.source)}"] if self.source else [])]
        return finding.model_copy(update={"evidence": (*seen, *finding.evidence), "advice": advice})

    def settled_by(self, rule: ErrorText, match: re.Match[str]) -> Finding:
        path = str(self.source.get("path", ""))
        found = rule.found(
            match,
            self.target.app.ref,
            repo=self.repo,
            url=quote(_failing_url(self)),
            field=self.field,
            path=quote(path),
            relative=quote(path.strip("/") or "."),
            chart=quote(self.source.get("chart")),
            revision=quote(self.source.get("targetRevision") or "HEAD"),
        )
        manager = self.field in found.advice and would_revert(self.target.hub, self.target.app.obj, ("spec",))
        advice = manager.advice(found.advice[0].lower() + found.advice[1:]) if manager else found.advice
        return found.model_copy(update={"advice": advice})

    def registered(self) -> list[Registration] | None:
        with self.target.hub.checking("the repositories that are registered in Argo CD", essential=False):
            return registrations(self.target.hub.reader, self.target.app, "repository", "repo-creds")
        return None


def source_findings(target: Destination, message: str) -> list[Finding] | None:
    """None if the message is not about the source."""
    looks_like_one = "rpc error" in message or ERRORS.known("source", message)
    found = ERRORS.known("source", f"Failed to load target state: {message}") if looks_like_one else None
    if found is None:
        return None
    entry, match = found
    if entry.cause == causes.REPO_SERVER_DOWN:
        return _repo_server(target, entry, match)
    error = SourceError(target, message, *_blamed_source(target.app, message))
    fetching = f"{entry.cause.id} of a {'chart' if error.source.get('chart') else 'path'}"
    if known := RULES.known("rendering", message) or (RULES.known("fetching", fetching) if error.source else None):
        return [error.told(error.settled_by(*known))]
    if error.source and (judge := _JUDGES.get(entry.cause)):
        return [error.told(judge(error))]
    summary = f"Argo CD can't get manifests from {error.repo}"
    advice = reading(message, f"the source, {where_to_change(target.app.obj)}") if entry.precision == "symptom" else ""
    finding = entry.cause.finding(target.app.ref, summary, advice=advice or entry.explain(match), certainty="confirmed")
    return [error.told(finding)]


def _repo_server(target: Destination, entry: ErrorText, match: re.Match[str]) -> list[Finding]:
    hub, app, seen = target.hub, target.app, said(match.string)
    with hub.checking("Argo CD's repo-server"):
        for server in components(hub.reader, app, REPO_SERVER):
            if faults := component_faults(hub, entry.cause, server, seen):
                return faults
            back = parse_time(server.condition("Available").get("lastTransitionTime"))
            if back and app.reconciled_at and app.reconciled_at <= back:
                return [outdated_error(target, "the repo-server has come back", match.string, back)]
            return [entry.found(match, server.ref, [seen], state=f"though it has been ready for {hub.age(back)}")]
    return [entry.found(match, app.ref, [seen], state="and none was found")]


def _blamed_source(app: App, message: str) -> tuple[Json, str]:
    numbered = re.search(r"for source (\d{1,3}) of", message)
    named = [index for index, source in enumerate(app.sources) if bare_url(source.get("repoURL")) in message.lower()]
    index = int(numbered[1]) - 1 if numbered else next(iter(named), 0)
    source = app.sources[index] if 0 <= index < len(app.sources) else next(iter(app.sources), {})
    if app.obj.spec.get("sourceHydrator"):
        return source, "spec.sourceHydrator.syncSource"
    return source, f"spec.sources[{index}]" if app.has_several_sources else "spec.source"


def _failing_url(error: SourceError, scheme: str = "") -> str:
    """The source's repository, or for a chart in Git, the dependency's that the message names."""
    urls = [url.rstrip(":,.") for url in _URL.findall(error.message) if url.startswith(scheme)]
    if error.source.get("chart") or "list refs" in error.message:
        return str(error.source.get("repoURL"))
    if added := re.search(r"helm (?:repo add(?: \S+)?|registry login) ([\w-]+\.[^\s`']+)", error.message):
        urls.append(added[1])
    return urls[0].partition("/index.yaml")[0] if urls else str(error.source.get("repoURL"))


def _covering(registered: list[Registration], url: str, *, by_prefix: bool = False) -> list[Registration]:
    """A credential template, like an OCI registry, covers every URL that starts with its own."""
    wanted = bare_url(url)
    return [
        each
        for each in sorted(registered, key=lambda each: -len(each.fields["url"]))
        if (own := bare_url(each.fields["url"]))
        and (own == wanted or ((by_prefix or each.type == "repo-creds") and wanted.startswith(own)))
    ]


def _refused_credentials(error: SourceError) -> Finding:
    app, url, registered = error.target.app, _failing_url(error), error.registered()
    if not re.match(r"\w+://|[\w.-]+@", url):
        return _oci(error)
    if registered is None:
        return worded("credentials-unread", app.ref, url=quote(url))
    if secrets := _covering(registered, url):
        return worded("credentials-refused", secrets[0].ref, url=quote(url))
    if near := [each for each in registered if bare_url(url).startswith(f"{bare_url(each.fields['url'])}/")]:
        return worded("credentials-for-a-prefix", near[0].ref, url=quote(url))
    return worded(
        "credentials-lacking", app.ref, f"No repository Secret in `{app.home}` covers that URL", url=quote(url)
    )


def _oci(error: SourceError) -> Finding:
    url, registered = bare_url(_failing_url(error, "oci://")), error.registered()
    shown = f"`{quote(url)}`"
    secrets = _covering(registered or [], url, by_prefix=True)
    if url == bare_url(error.source.get("repoURL")) and error.source.get("path") and "oci://" not in error.message:
        # The message does not name the dependency's registry.
        shown, secrets = "a dependency's registry", [each for each in registered or [] if _is_broken_oci(each)]
    enabled = [each for each in secrets if each.fields["enableOCI"].lower() == "true" or each.fields["type"] == "oci"]
    if enabled:
        return worded("oci-refused", enabled[0].ref, registry=shown)
    if secrets:
        return worded("oci-not-enabled", secrets[0].ref, registry=shown)
    others = listing(f"`{quote(bare_url(e.fields['url']))}`" for e in registered or [] if e.fields["type"] == "helm")
    app, seen = error.target.app, others and f"Registered Helm repositories: {others}"
    fault = f"pulling from {shown} fails" if registered is None else f"no repository Secret registers {shown}"
    return worded("oci-unregistered", app.ref, seen, sure=registered is not None, fault=fault, home=app.home)


def _is_broken_oci(entry: Registration) -> bool:
    schemeless = not entry.fields["url"].startswith(("http://", "https://"))
    return entry.fields["type"] == "helm" and schemeless and entry.fields["enableOCI"].lower() != "true"


def _unreachable(error: SourceError) -> Finding:
    url = _failing_url(error)
    if error.source.get("chart") and not url.startswith("http") and "not a valid chart repository" in error.message:
        return _oci(error)
    own = url == error.source.get("repoURL")
    setting = f"`{error.field}.repoURL`" if own else "that dependency's `repository` in `Chart.yaml`"
    advice = reading(error.message, setting) or f"Check {setting}, the host, and the repo-server's DNS and egress."
    summary = f"the repo-server gets no usable answer from `{quote(url)}`"
    finding = causes.REPO_UNREACHABLE.finding(error.target.app.ref, summary, advice=advice, certainty="confirmed")
    # An outage may be over by now, which only a hard refresh shows before the cached error expires.
    plan = refresh_plan(error.target.hub, [error.target.app], goals.done())
    doubt = unknown("nothing shows that the repository answers again")
    return finding.with_plan(plan.given(cures=doubt) if error.cached else None)


_JUDGES = {causes.REPO_AUTH: _refused_credentials, causes.OCI_UNREGISTERED: _oci, causes.REPO_UNREACHABLE: _unreachable}
