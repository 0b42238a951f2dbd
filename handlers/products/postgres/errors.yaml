# What PostgreSQL tells its clients.
texts:
  - cause: database-login-failed
    pattern: '${login_failed}'
    explanation: >-
      PostgreSQL refuses `{name}`: the password differs, or the role does not exist. With CloudNativePG, declare the
      role in `spec.managed.roles`; a redeclared umbrella chart inherits none of its values.
    example: >-
      FATAL: password authentication failed for user "keycloak"
  - cause: database-login-failed
    pattern: 'password authentication failed for user'
    explanation: >-
      PostgreSQL refuses the login: the password differs, or the role does not exist.
    example: password authentication failed for user
    precision: broad
