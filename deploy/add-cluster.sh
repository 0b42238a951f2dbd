#!/bin/sh
# Adds kubectl's current cluster, as the context NAME, to FOLDER/front.kubeconfig and FOLDER/worker.kubeconfig.
# They log in with the tokens of the chart's `rbacOnly` release there, and so need no credential plugin.
# With TOKEN_DURATION, such as 720h, it asks for tokens that expire. Run it again to replace them.
set -eu
if [ $# -lt 2 ] || [ $# -gt 4 ]; then
  echo "usage: $0 NAME FOLDER [NAMESPACE [RELEASE]]" >&2
  exit 2
fi
name=$1 folder=$2 namespace=${3:-unstuck} release=${4:-unstuck}
umask 077
mkdir -p "$folder"

own() {
  kubectl config view --minify --flatten -o "jsonpath={.clusters[0].cluster.$1}"
}
server=$(own server)
authority=$(own certificate-authority-data)
server_name=$(own tls-server-name)

token_of() {
  if [ -n "${TOKEN_DURATION:-}" ]; then
    kubectl -n "$namespace" create token "$1" --duration "$TOKEN_DURATION" --request-timeout 30s
  else
    kubectl -n "$namespace" wait "secret/$1-token" --for 'jsonpath={.data.token}' --timeout 30s >/dev/null &&
      kubectl -n "$namespace" get "secret/$1-token" --request-timeout 30s -o 'go-template={{base64decode .data.token}}'
  fi
}

for part in front worker; do
  file=$folder/$part.kubeconfig
  # The token goes through a file, because other users can see a command's arguments.
  trap 'rm -f "$file.new" "$file.merged"' EXIT
  token=$(token_of "$release-$part")
  cat >"$file.new" <<YAML
apiVersion: v1
kind: Config
clusters:
  - name: "$name"
    cluster: {server: "$server", certificate-authority-data: "$authority", tls-server-name: "$server_name"}
users:
  - {name: "$name", user: {token: "$token"}}
contexts:
  - {name: "$name", context: {cluster: "$name", user: "$name", namespace: "$namespace"}}
YAML
  # The first cluster that was added stays the default.
  [ -s "$file" ] || echo "current-context: \"$name\"" >>"$file.new"
  KUBECONFIG=$file.new:$file kubectl config view --flatten >"$file.merged"
  mv "$file.merged" "$file"
  rm "$file.new"
  echo "$file has the context $name"
done
