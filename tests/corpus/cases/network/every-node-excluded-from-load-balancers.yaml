about: The only node is excluded from load balancers.
ask: why-stuck svc edge/proxy
objects:
- apiVersion: v1
  kind: Node
  metadata: {name: node-1, labels: {node.kubernetes.io/exclude-from-external-load-balancers: ''}}
  status: {allocatable: {cpu: '2', memory: 8Gi, pods: '110'}, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Pod
  metadata: {name: proxy-1, namespace: edge, labels: {app: proxy}}
  spec: {containers: [{name: app, image: 'registry.example.com/app:1'}]}
  status: {phase: Running, conditions: [{type: Ready, status: 'True'}]}
- apiVersion: v1
  kind: Service
  metadata: {name: proxy, namespace: edge}
  spec: {type: LoadBalancer, loadBalancerClass: example.com/node, selector: {app: proxy}, ports: [{port: 80}]}
expect: {verdict: stuck, cause: load-balancer-no-nodes, culprit: Node node-1, certainty: likely}
variants:
  no-provider:
    about: Nothing shows that there is a provider at all.
    change: {Service edge/proxy: {spec: {loadBalancerClass: null}}}
    expect: {verdict: stuck, cause: load-balancer-no-controller}
