"""What helmfile and the helm-diff plugin print."""

from bot.api import ErrorText
from handlers.products.helm import causes

_PIN = "Pin helm, helmfile and helm-diff together."

HELMFILE_ERRORS = (
    ErrorText(
        r"Failed to render chart: .{0,400}?no matches for kind",
        causes.DIFF_ON_INSTALL,
        "helm-diff checks the chart against the cluster, which lacks its CRDs until the first install. Run "
        "`helmfile apply --skip-diff-on-install`, or set `disableValidationOnInstall: true` on the release.",
        "Error: Failed to render chart: exit status 1: Error: unable to build kubernetes objects from release "
        'manifest: resource mapping not found for name: "web" namespace: "" from "": no matches for kind '
        '"ServiceMonitor" in version "monitoring.coreos.com/v1"',
    ),
    ErrorText(
        r'(?:key "[^"]{1,100}"|\bkey) already set in map|mapping key "[^"]{1,100}" already defined',
        causes.DUPLICATE_KEY,
        "A key appears twice in one mapping. If it overrides a YAML anchor (`<<:`) on helmfile 0.x, set "
        "`HELMFILE_GOCCY_GOYAML=true`. Otherwise remove the repeat, at the line that the error names.",
        "in ./helmfile.yaml: failed to read helmfile.yaml: reading document at index 1: yaml: unmarshal errors: "
        'line 14: key "namespace" already set in map',
    ),
    ErrorText(
        r"Add the \.gotmpl file extension(?!.{0,200}already (?:set in map|defined))",
        causes.NEEDS_GOTMPL,
        "Since 1.0, helmfile renders templates only in files named like `helmfile.yaml.gotmpl`. If the file holds "
        f"a template, rename it; if not, it has a YAML mistake at the line named. {_PIN}",
        "failed to read helmfile.yaml: reading document at index 1. Started seeing this since Helmfile v1? Add the "
        ".gotmpl file extension: yaml: line 2: could not find expected ':'",
    ),
    ErrorText(
        r"environments and releases cannot be defined within the same YAML part",
        causes.NEEDS_SEPARATOR,
        f"Put `environments:` first, then a line with `---`, then `releases:`. {_PIN}",
        "in ./helmfile.yaml: environments and releases cannot be defined within the same YAML part. Use --- to "
        "extract the environments into a dedicated part",
    ),
    ErrorText(
        r'unknown command "(?:delete|charts)" for "helmfile"',
        causes.COMMAND_REMOVED,
        f"In helmfile 1.x, `delete` became `destroy`, and `charts` is gone: use `sync`. {_PIN}",
        'unknown command "delete" for "helmfile"',
    ),
    ErrorText(
        r"HELMFILE_SKIP_INSECURE_TEMPLATE_FUNCTIONS|DISABLE_INSECURE_FEATURES is active",
        causes.INSECURE_FEATURES,
        "`HELMFILE_DISABLE_INSECURE_FEATURES` makes `exec` and `readFile` fail: unset it, or take them out of the "
        "template. In 1.x it replaces `HELMFILE_SKIP_INSECURE_TEMPLATE_FUNCTIONS`, which is silently ignored.",
        "error calling exec: HELMFILE_DISABLE_INSECURE_FEATURES is active, insecure function calls are disabled",
    ),
    ErrorText(
        r"required env var [`']?(?P<variable>\w{1,100})[`']? is not set",
        causes.VARIABLE_MISSING,
        "The helmfile calls `requiredEnv` for `{variable}`, which is empty in this job. Set it there.",
        "error calling requiredEnv: required env var `IMAGE_TAG` is not set",
    ),
    ErrorText(
        r"no releases found that matches specified selector",
        causes.NOTHING_SELECTED,
        "Check `--selector` and `--environment` against `helmfile list`. If none is meant to match, add "
        "`--allow-no-matching-release`.",
        "err: no releases found that matches specified selector(name=web) and environment(prod), in any helmfile",
    ),
    ErrorText(
        r'unknown command "diff" for "helm"',
        causes.DIFF_MISSING,
        "`helmfile diff` and `apply` need it: `helm plugin install https://github.com/databus23/helm-diff`, under "
        f"Helm 4 with `--verify=false`. {_PIN}",
        'Error: unknown command "diff" for "helm"',
    ),
    ErrorText(
        r"plugin source does not support verification",
        causes.PLUGIN_UNVERIFIED,
        f"Helm 4 checks plugins' signatures, and a Git source has none. Add `--verify=false`. {_PIN}",
        "Error: plugin source does not support verification. Use --verify=false to skip verification",
    ),
    ErrorText(
        r'failed to load plugins?\b.{0,400}?unknown field "platformHooks"',
        causes.DIFF_MISMATCHED,
        f"This helm is too old for the plugin. Upgrade helm, or install an older plugin with `--version`. {_PIN}",
        'failed to load plugin at "helm-diff/plugin.yaml": error unmarshaling JSON: while decoding JSON: json: '
        'unknown field "platformHooks"',
    ),
    ErrorText(
        r"(?i)\bhelm(?:file)?[ -]diff\b[^:]{0,60}?\b(?:miss(?:es|ed)|no changes|manual changes?|nois[ey])\b",
        causes.DIFF_MISLEADING,
        "To see manual changes, set `HELM_DIFF_THREE_WAY_MERGE=true`. To hide changes of formatting alone, set "
        "`HELM_DIFF_NORMALIZE_MANIFESTS=true`.",
        "helmfile diff shows no changes after a kubectl edit",
        precision="symptom",
    ),
)
