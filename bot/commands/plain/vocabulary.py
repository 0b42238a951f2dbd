"""How people on call say things. Patterns see lower-case words, one space apart, with contractions written out."""

import re

_RECENT = r"(?:the |that |this |my |our )?(?:last |latest |recent |bad |broken |new )?"
_WORKLOAD = r"(?:deploy(?:ment)?|release|rollout|version|push|image)"

ORDERS = {
    "undo": r"(?:undo|revert|reverse|take back)(?: (?:that|this|it|the|your|my|last|fix|change|what|you|just|did))*$"
    r"|put (?:it|that) back$|(?:undo|revert|roll back|rollback) (?:the|that|your) (?:last )?(?:fix|rollback|restart"
    r"|scale)$",
    "rollback": rf"roll ?-?back|roll .+ back|revert|undo|back out|downgrade|go back|(?:put|take"
    r"|move) .+ back to (?!\d+$)"
    rf".*(?:previous|last|old|prior|rev\w*)|restore .*(?:previous|last|old)|rollout undo|pull {_RECENT}{_WORKLOAD}",
    "restart": r"(?:rolling |rollout |hard |force )?re-?start|bounce|re-?boot|re-?cycle|cycle|kick(?! off)|re-?deploy"
    r"|roll(?! out)|give .+ a (?:kick|bounce|restart)|turn .+ off and on|(?:kill|delete|nuke|recreate) .*\b(?:pods?"
    r"|po)",
    "raise-memory": r"(?:give|raise|bump|increase|up|add|double) .*\b(?:memory|mem|ram)|more (?:memory|ram)",
    "raise-max-replicas": r"(?:raise|bump|increase|up|lift) .*\b(?:max\w*|max-replicas|hpa)",
    "expand": r"(?:expand|grow|resize|enlarge|extend|increase|bump) .*\b(?:pvc|volume|disk|claim|storage|\d+ ?[gt]i?b?)"
    r"|expand|grow|enlarge",
    "run-job": r"(?:re-?run|trigger|kick off)|run .*\b(?:job|cronjob|cron|now|again|manually)|create job",
    "scale": r"(?:up|down)?scale(?:-(?:up|down))?|(?:set|bump|take|bring|put|drop|increase|reduce|raise|lower|spin) .*"
    r"\bto \d+|(?:give|set|add|spin up|run|double|halve) .*\b(?:replicas?|pods|instances)|more (?:replicas|pods)"
    r"|(?:\S+ to )?\d+ replicas",
    "uncordon": r"un-?cordon|un-?drain|(?:put|bring|add) .+ back (?:in|into|to) (?:the )?(?:service|rotation|pool)"
    r"|(?:make|mark) .+ schedulable|(?:allow|resume|re-?enable|enable) (?:scheduling|pods)|let pods",
    "drain": r"drain|evacuate|empty|(?:evict|move|get|take) (?:all |the )*(?:pods|everything|workloads) (?:off|from"
    r"|on)",
    "cordon": r"cordon|(?:make|mark) .+ unschedulable|(?:stop|disable) scheduling|(?:take|pull) .+ out of"
    r"|no (?:more|new) pods|keep (?:new )?pods off",
    "cert renew": r"re-?new|re-?issue|(?:rotate|refresh|regenerate) .*\b(?:cert|certificate|tls|ssl)",
    "argocd hard-refresh": r"(?:hard[ -]|force[ -])?refresh|(?:clear|flush|bust) .*\bargo\w* .*cache",
    "argocd terminate": r"(?:terminate|abort|cancel|stop|kill) .*\b(?:sync|operation)|terminate-op",
    "argocd sync": r"(?:force )?(?:re-?)?sync",
    "flux suspend": r"suspend",
    "flux resume": r"un-?suspend|resume .*\b(?:flux|kustomization|helmrelease|hr|ks|reconcil\w+)",
    "helm unlock": r"unlock|(?:clear|release|remove) .*\block",
    "force-finalize": r"force[ -]?(?:finali[sz]e|(?:delete|remove) .*\b(?:ns|namespace))"
    r"|(?:remove|strip|clear|drop) .*\bfinali[sz]ers? .*\b(?:ns|namespace)",
    "rancher reset-password": r"(?=.*\brancher\b)reset .*\b(?:password|pw|login)",
    "fix": r"fix|repair|un-?stick|unblock|heal|remediate|sort out|get rid of",
    "ack": r"ack(?:ed|ing|nowledged?|nowledging)?|(?:am )?on it$|(?:am )?looking(?: into (?:it|this))?$|mine$"
    r"|(?:have |will )?(?:got|take) (?:it|this)(?: one)?$|(?:am )?taking (?:it|this|a look)",
    "silence": r"silence|shush|hush|shut .*\bup|quiet|stop (?:paging|alerting)|mute(?: (?:it|this|that|the|alerts?"
    r"|for|an?"
    r"|\d\w*|hours?|minutes?|days?))*$",
    "approve": r"approved?|lgtm$|ship it$|do it$|go ahead$|go for it$|yes$",
    "deny": r"deny|denied|reject|decline|(?:cancel|abort|stop)(?: (?:it|that|this|the|fix|request))*$",
    "pause": r"(?:pause|stop|freeze|halt) (?:all |the )*(?:writes|everything|fixes|bot|changes)",
    "resume": r"un-?pause$|unfreeze|(?:resume|allow) (?:all |the )*(?:writes|everything|fixes|bot)",
}
"""What a clause starts with when it asks for something to be done. The first that fits wins."""

QUESTIONS = {
    "help": r"^(?:help(?: me)?|commands|usage|hi|hello|hey)$|what (?:can|do) you do|how (?:do i use|does this work)"
    r"|(?:what|which|list|your)(?: the)? commands",
    "whoami": r"who am i|whoami|my (?:roles?|permissions|rights|access)|what (?:can i do|am i allowed)|am i allowed",
    "oncall": r"who .*\b(?:on[ -]?call|on duty|pager)|^on[ -]?call$|who (?:can|should i ask to) approve",
    "pending": r"(?:waiting|awaiting|pending|needs?|open|outstanding) (?:\S+ ){0,2}(?:approvals?|requests?)"
    r"|(?:approvals?|requests|fixes) (?:\S+ )?(?:pending|waiting|open)|to approve|waiting (?:on|for) (?:me|us)",
    "audit": r"audit|who (?:approved|denied|paused)|what (?:did|have|has) (?:you|the bot) (?:do|done|changed?)",
    "postmortem": r"post[ -]?mortem|write[ -]?up|write (?:this|it) up|retro|incident report|rca doc",
    "timeline": r"timeline",
    "incidents": r"(?:open|active|current|ongoing|any|list|show|firing)(?: \S+)? (?:incidents?|alerts)"
    r"|(?:incidents|alerts) (?:are )?(?:open|firing)|what is firing",
    "status": r"^(?:what is |any )?(?:the |an )?(?:current )?(?:status|updates?|progress|sitrep|news|latest)"
    r"(?: (?:update|on|of|this|it|that|here|now|please|pls|so far))*$|where are we|did (?:it|that|the fix) work",
    "can-reach": r"reach|talk(?:ing)? to|connect(?:ing|ivity)? (?:to|from|between)|get to|blocked from|allowed to call",
    "logs": r"logs?(?! in)|\d+ lines|logging|tail|stdout|stderr|stack ?trace|traceback|printing",
    "events": r"events?",
    "changes": r"changed|changes|changelog|diff|history|when .*\blast (?:deploy\w*|release|rollout)|what is (?:new"
    r"|different)"
    r"|(?:who|what|anything|something|anyone|anybody|someone|somebody|we) (?:was |got |has |have |just |been |last "
    r"|get )*"
    r"(?:change|deployed|touch(?:ed)?|modif\w+|edit(?:ed)?|scaled|updated|push(?:ed)?|ship(?:ped)?|released|restarted"
    r"|rolled|went out)|did \S+ (?:just )?(?:deploy|change|release|scale|get (?:deployed|updated))"
    r"|(?:any|recent|latest)(?: recent| new)? (?:deploys|releases|rollouts)|recent deployments|was there a deploy\w*"
    r"|(?:when was|was) .*\b(?:deployed|updated|released)",
    "graph": r"graphs?|(?:cpu|memory|metrics)$|^kubectl top|chart of|plot|metrics for|(?:memory|mem|cpu|disk|volume"
    r"|resource) (?:usage|use|trend|over)"
    r"|how (?:much|full) .*\b(?:memory|cpu|ram|disk|volume|pvc)|show (?:me )?(?:the )?(?:memory|cpu)",
    "helm releases": r"(?:helm|list|which|what|show)(?: \S+)? releases|helm (?:ls|list)",
}
"""What may stand anywhere in a request to see something. The first that fits wins."""

NOT_OFFERED = (
    r"delete|remove|destroy|nuke|wipe|purge|kill|exec|ssh|shell|edit|patch|apply|create|install|uninstall|upgrade"
    r"|turn off|shut down|port-forward|set|taint|label|annotate|cp|rollout (?:pause|resume)|deploy .*\b(?:to"
    r"|version|v\d\S*)|write"
    r"|make|page"
)
COURTESY = (
    r"hey|hi|hello|yo|ok|okay|so|um|ugh|well|yeah|yep|pls|plz|please|kindly|just|now|quick|quickly|urgent|asap"
    r"|maybe|then"
    r"|(?:can|could|would|will) (?:you|u|we|someone|somebody|i)(?: get| have)?|let us|go ahead and|try(?: to| and)?"
    r"|time to"
    r"|(?:i|we)(?: really| think we| am going to)?(?: (?:need|want|have|would like)(?: you)?(?: to)?| should| gotta)?"
    r"|need(?: to)?|want to|wanna|gotta|how (?:do|can) (?:i|we)|mind|do an?|an?|help me|bot|unstuck|k8s|kubectl|k|also"
    r"|argocd(?: app)?|argo|flux|helm|manually"
)
"""What may come before an order."""
REPORTED = (
    r" (?:is|was|did|does|has|keeps|will|can|not|failed|fails|failing|stuck|hangs|hanging|loops?|count|history|status"
    r"|errors?|blocked)\b| (?:of|on|for) .*\b(?:is|was|failed|fails|failing|stuck|hangs|hanging|blocked|did|not)\b"
)
"""After a verb, it makes a noun of it: "drain of node-3 is stuck"."""

TROUBLE = frozenset(
    """
    404 404s 500 500s 502 502s 503 503s 504 504s 5xx alright attention blocked blocking borked break breaking broke
    broken burning busted check crash crashed crashes crashing crashloop crashloopbackoff crashlooping dead debug
    degraded describe diagnose died down dying errimagepull error erroring errors evicted expire expired expires
    expiring fail failed failing fails failure failures fine fire fixed flaky flapping full going good hanging hangs
    happened happening health healthy hosed how hung imagepullbackoff investigate issue issues look notready ok okay oom
    ooming oomkilled outage outofsync overview pending problem problems ready red responding restarting restarts running
    sick slow start starting status stuck sup terminating timeout timeouts timing triage trouble troubleshoot
    unavailable unhappy unhealthy unreachable up wedged weird why why-stuck working wrong wtf
    """.split()  # noqa: SIM905
)
EVERYTHING = frozenset("else anything everything what something cluster all things stuff any triage overview".split())  # noqa: SIM905
COMMON = TROUBLE | frozenset(
    """
    a about access add after again ago alert alerts all allow already also am an and another any anybody anymore anyone
    anything are argo argocd around as asap at away back bad be because been before behind being bit bot both bounce
    bring bump but by call came can cause causing change changed changes cluster come coming complaining connect
    container containers cordon could cpu crap current currently customers cycle damn day days deal delete deleted
    deleting deployed deploys did diff different do does doing done double drain drop due else empty evacuate even event
    events ever every everything expand explain far few figure find finish fix flux for force forever from get gets
    getting give go gone got graph grow guys had half halve hard has have having he heal hell hello help here hey hi
    history hour hours how i idea ideas if in increase instances into is it its just k k8s keep keeps kick kill kindly
    know kube kubectl kubernetes last lately latest let like line lines list lock log logs long looking looks loop lot
    make many mark matter max may maybe me mem memory mind minute minutes more morning most move much must my need needs
    never new next night no not nothing now of off old on once one only onto or other our out over overnight page paged
    past people please pls plz previous prior pull push put quick quickly raise ram re-run reach really reason reboot
    recent recently reconcile recycle redeploy refresh reissue remediate renew renewing repair replica replicas report
    rerun reset resize responding restart restarted resume resync returning rev revert revision rid right roll rollback
    rolled rolling rollout root rotate rotation run said same say saying says scale schedule scheduled scheduling see
    seeing seem seems send set should show showing since so some somebody someone something sort start started starting
    state still stop stopped stuff suspend sync synced syncing tail take taking talk team tell than thank thanks that
    the their them then there these they thing things think this those throwing thx time to today too top totally
    trigger try trying turn u ugh unblock uncordon under undo unlock unstick unstuck until update urgent us usage use
    users using version very via want was way we week well went were what when where whether which while who whole will
    with work works would yeah yes yesterday yet yo you your
    """.split()  # noqa: SIM905
)
"""Words that are taken for a name only when nothing else is, and never loosely."""

KIND_WORDS = {
    **dict.fromkeys(("tls", "ssl", "https"), "cert"),
    **dict.fromkeys(("volume", "volumes", "disk", "claim"), "pvc"),
    **dict.fromkeys(("argo", "argocd", "outofsync", "sync", "syncing"), "app"),
    **dict.fromkeys(("cron", "crons"), "cronjob"),
    "autoscaler": "hpa",
    "endpoints": "svc",
}
LOOSE_KIND_WORDS = frozenset("app apps application service services pod pods po release deploy deployment job".split())  # noqa: SIM905
"""Said of any workload, whatever its kind."""
PRONOUNS = frozenset(("it", "this", "that", "them", "its"))
PRODUCTION = frozenset(("prod", "production"))
OTHER_STAGES = frozenset(("staging", "stage", "dev", "test", "qa", "uat", "preprod"))


def whole_words(pattern: str) -> re.Pattern[str]:
    """A dash is part of a name, so `\\b` would find `logs` in `logs-api`."""
    return re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
