"""The chart under the real helm, and what a kubelet would make of its pods."""

import base64
import json
import re
import secrets
import subprocess
from pathlib import Path

import yaml

from sandbox.binaries import binary
from sandbox.cluster import objects
from sandbox.cluster.api import Api
from sandbox.redis_server import RedisServer

ROOT = Path(__file__).parents[2]
CHART = ROOT / "deploy/helm/unstuck"
EVERY_RIGHT = dict.fromkeys(("writes", "secrets", "exec", "wildcardList", "wildcardPatch"), True)


class HelmError(Exception):
    pass


def helm(*words, values=None, kubeconfig="/dev/null"):
    argv = [binary("helm"), *words, f"--kubeconfig={kubeconfig}", *(["--values=-"] if values is not None else [])]
    done = subprocess.run(argv, input=json.dumps(values), capture_output=True, text=True, timeout=180)
    if done.returncode:
        raise HelmError(done.stderr)
    return done.stdout


def render(**values):
    """The objects by `Kind/name`."""
    text = helm("template", "unstuck", CHART, "--namespace=ops", values=values)
    return {
        f"{each['kind']}/{each['metadata']['name']}": each for each in yaml.load_all(text, yaml.CSafeLoader) if each
    }


class Release:
    """The release `unstuck` in a namespace of the sandbox; a context manager that uninstalls it."""

    def __init__(self, cluster, namespace):
        self.cluster = cluster
        self.namespace = namespace
        self.values = None
        self.notes = ""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._helm("uninstall", "unstuck", "--ignore-not-found")

    def create_secret(self, slack):
        keys = {"UNSTUCK_SECRET_KEY": secrets.token_hex(32), "REDIS_PASSWORD": secrets.token_hex(32)}
        self.cluster.create(objects.secret("unstuck", self.namespace, slack.environment() | keys))

    def install(self, **values):
        """Installs or upgrades."""
        if values != self.values:
            self.notes = self._helm("upgrade", "--install", "unstuck", CHART, values=values)
            self.values = values

    def token(self, part):
        """That of the ServiceAccount which the part's pods name."""
        return self.cluster.token(self.pod_spec(part)["serviceAccountName"], self.namespace)

    def api(self, part):
        plane = self.cluster.control_plane
        return Api(plane.url, plane.ca_file, self.token(part))

    def kubeconfig(self, part):
        """Stands for the credentials and the namespace that a kubelet mounts into the pod."""
        path = self.cluster.control_plane.kubeconfig_for(self.token(part))
        content = yaml.safe_load(path.read_text())
        content["contexts"][0]["context"]["namespace"] = self.namespace
        path.write_text(yaml.safe_dump(content))
        return path

    def pod_spec(self, part):
        kind = "StatefulSet" if part == "redis" else "Deployment"
        return self.cluster.require(kind, f"unstuck-{part}", self.namespace)["spec"]["template"]["spec"]

    def environment(self, part):
        """The container's variables, with Secrets looked up and `$(NAME)` expanded."""
        [container] = self.pod_spec(part)["containers"]
        variables = {}
        for source in container.get("envFrom", []):
            variables |= self._secret(source["secretRef"]["name"])
        for entry in container["env"]:
            if reference := entry.get("valueFrom", {}).get("secretKeyRef"):
                data = self._secret(reference["name"])
                if reference["key"] in data or not reference.get("optional"):
                    variables[entry["name"]] = data[reference["key"]]
            else:
                variables[entry["name"]] = _expand(entry["value"], variables)
        return variables

    def local_environment(self, part, redis_port):
        """The same, with Redis's Service replaced by a server on loopback, and without the address to listen on."""
        variables = self.environment(part)
        del variables["UNSTUCK_LISTEN"]
        service = self.cluster.require("Service", "unstuck-redis", self.namespace)
        address = f"{service['metadata']['name']}:{service['spec']['ports'][0]['port']}"
        assert f"@{address}/" in variables["REDIS_URL"]
        return variables | {"REDIS_URL": variables["REDIS_URL"].replace(address, f"127.0.0.1:{redis_port}")}

    def redis_server(self, folder):
        """Not started yet. It has the options of the chart's own, and its data in the folder."""
        return RedisServer(*(str(folder) if word == "/data" else word for word in self.arguments("redis")))

    def arguments(self, part):
        variables = self.environment(part)
        return [_expand(word, variables) for word in self.pod_spec(part)["containers"][0]["args"]]

    def mounted_text(self, part, path):
        """The content of a file that a ConfigMap puts into the container."""
        spec, path = self.pod_spec(part), Path(path)
        [mount] = [each for each in spec["containers"][0]["volumeMounts"] if each["mountPath"] == str(path.parent)]
        [volume] = [each for each in spec["volumes"] if each["name"] == mount["name"]]
        return self.cluster.require("ConfigMap", volume["configMap"]["name"], self.namespace)["data"][path.name]

    def _secret(self, name):
        data = self.cluster.require("Secret", name, self.namespace)["data"]
        return {key: base64.b64decode(value).decode() for key, value in data.items()}

    def _helm(self, *words, values=None):
        kubeconfig = self.cluster.control_plane.staging_kubeconfig
        return helm(*words, f"--namespace={self.namespace}", values=values, kubeconfig=kubeconfig)


def _expand(text, variables):
    return re.sub(r"\$\((\w+)\)", lambda match: variables.get(match[1], match[0]), text)
