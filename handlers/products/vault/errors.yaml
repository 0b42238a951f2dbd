# What Vault's agent logs.
texts:
  - cause: vault-permission-denied
    pattern: '/v1/auth/\S{1,100}/login.{0,80}?(?:permission denied|not authorized)'
    explanation: Vault refuses the login. Check the role's bound ServiceAccount names and namespaces.
    example: >-
      URL: PUT http://vault.vault.svc:8200/v1/auth/kubernetes/login Code: 403. Errors: * permission denied
  - cause: vault-unreachable
    pattern: '/v1/auth/\S{1,100}/login.{0,120}?(?:connection refused|no such host)'
    explanation: >-
      Nothing answers at the Vault address that the agent was given. Check the injector's address for Vault.
    example: >-
      Put "http://vault.vault.svc:8200/v1/auth/kubernetes/login": dial tcp 10.0.0.9:8200: connection refused
