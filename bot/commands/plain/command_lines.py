"""Rewrites a pasted command line of kubectl or its like, so that the verb comes first and the flags last."""

import re

_LINE = re.compile(r"(?:\$ |sudo |watch (?:-n ?\d+ )?)*(kubectl|k|kc|oc|argocd|flux|helm|cmctl|stern) (.+)")
_SHELL = re.compile(r" ?\|| &&| \d?> ?[/&]| > ")
_GREP = re.compile(r"[^|]*\| ?grep (?:-i )?([a-z][\w-]*)\s*(?:\||$)")
_WITH_VALUE = re.compile(
    r"-[ncol]|--(?:namespace|context|cluster|container|output|selector|field-selector|sort-by|since|since-time|tail"
    r"|replicas|to-revision|revision|timeout|grace-period|for|from|types|kubeconfig)"
)
_READS = ("get", "describe", "logs", "top", "events", "list", "ls", "status", "history")
_SHAPES_A_READ = ("-n", "--namespace", "--context", "--cluster")
_SHAPES_LOGS = ("-c", "--container", "--tail", "-p", "--previous")
_SHAPES_THE_CLIENT = ("--grpc-web", "--wait", "--timeout", "--async")
_NAMES_AN_OBJECT = ("-l", "--selector", "--for", "--field-selector")
_NAME = re.compile(r"(?:^|[=.,/])(?:app|name|instance|k8s-app)=([\w.-]+)|^(\w+/[\w.-]+)$")


def in_order(text: str) -> str:
    """An action keeps every flag that shapes it, so one that is not known, such as `--dry-run`, still refuses it."""
    line = _LINE.fullmatch(text.strip("` ").lower())
    if not line:
        return text
    tool, (words, flags) = line[1], _split(_SHELL.split(line[2])[0])
    if tool == "stern":
        words.insert(0, "logs")
    if tool == "argocd" and words[:1] == ["app"]:
        words.pop(0)
        if words[:1] == ["get"] and flags.keys() & {"--hard-refresh", "--refresh"}:
            return " ".join(["argocd hard-refresh", *words[1:]])
    if words[:1] == ["create"] and "--from" in flags:
        words = ["trigger", flags.pop("--from")]
    if words[:2] in (["rollout", "status"], ["rollout", "history"]):
        flags = {name: value for name, value in flags.items() if name in _SHAPES_A_READ}
    if words and words[0] in _READS:
        named = [found for flag in _NAMES_AN_OBJECT if (found := _NAME.search(flags.get(flag, "")))]
        words += [each[1] or each[2] for each in named]
        if words[0] == "get" and len(words) == 2 and (sought := _GREP.match(line[2])):
            words.append(sought[1])
        kept = (*_SHAPES_A_READ, *(_SHAPES_LOGS if words[0] == "logs" else ()))
        flags = {name: value for name, value in flags.items() if name in kept}
    tail = [
        f"{'--previous' if name == '-p' else name}={value}".rstrip("=")
        for name, value in flags.items()
        if name not in _SHAPES_THE_CLIENT
    ]
    return " ".join([tool if tool in ("argocd", "flux", "helm") else "kubectl", *words, *tail])


def _split(arguments: str) -> tuple[list[str], dict[str, str]]:
    words, flags, parts = [], {}, iter(arguments.split())
    for part in parts:
        if re.match(r"--?[a-z]", part):
            name, _, value = part.partition("=")
            flags[name] = value or (next(parts, "") if _WITH_VALUE.fullmatch(name) else "")
        else:
            words.append(part)
    return words, flags
