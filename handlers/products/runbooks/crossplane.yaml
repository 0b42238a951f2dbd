runbooks:
  - cause: crossplane-creation-unknown
    title: Crossplane can't tell whether it created the resource
    kind: [&managed "*.upbound.io", &native "*.crossplane.io"]
    when:
      - {condition: Synced, is: "False", matches: cannot determine creation result}
    summary: its provider stopped between asking for the resource and recording the answer
    advice: >-
      Look for the resource in the cloud first. If it exists, put its id in the annotation `crossplane.io/external-name`.
      Then remove the annotation `crossplane.io/external-create-pending`. Removing it blindly may create a second one.
    certainty: confirmed

  - cause: crossplane-paused
    title: it is paused, so its deletion waits
    kind: [*managed, *native]
    deleting: true
    when:
      - {field: 'metadata.annotations["crossplane.io/paused"]', is: "true"}
    summary: the annotation `crossplane.io/paused` keeps its provider from deleting anything
    advice: >-
      Remove the annotation, if the external resource may go too. Removing the finalizer instead leaves that resource
      behind.
    certainty: confirmed

  - cause: crossplane-import-missing
    title: the resource to observe does not exist
    kind: [*managed, *native]
    when:
      - {condition: Synced, is: "False", matches: external resource does not exist}
      - {field: spec.managementPolicies, is: Observe}
      - {field: spec.managementPolicies, is: [Create, "*"], absent: true}
    summary: it may only observe, and nothing is called `{object.metadata.annotations["crossplane.io/external-name"]}` there
    advice: >-
      Correct the annotation `crossplane.io/external-name` of {object}, or its region or ProviderConfig. Or add `Create`
      to `spec.managementPolicies`.
    certainty: confirmed

  - cause: crossplane-package-incompatible
    title: a package's version does not fit the others
    kind: [Provider.pkg.crossplane.io, Function.pkg.crossplane.io, Configuration.pkg.crossplane.io]
    when:
      - {condition: Healthy, is_not: "True", matches: '(?P<what>incompatible (?:dependencies|Crossplane version).*)'}
    summary: "`{object.spec.package}` can't be activated: {what}"
    advice: Set `spec.package` of this package, or of the one that the message names, to a version that meets the constraint.
    certainty: confirmed

  - cause: crossplane-parts-not-marked-ready
    title: its Composition does not count its parts as ready
    kind: "*.*"
    when:
      - {condition: Ready, is: "False", matches: '^Unready resources: (?P<parts>.+)'}
      - {condition: Synced, is: "True"}
    for: 1h
    follow:
      - {as: composition, kind: Composition.apiextensions.crossplane.io, ref: object.spec.compositionRef}
    culprit: composition
    summary: "{object} has waited over an hour for {parts}, and no error explains it"
    advice: >-
      Look at those parts. If they are Ready, nothing in {composition} marks them so: add the step `function-auto-ready`. Give a part
      that has no `Ready` condition `readinessChecks: [type: None]`.
    precision: broad
