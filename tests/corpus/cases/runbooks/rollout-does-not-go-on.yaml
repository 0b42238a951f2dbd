about: The canary's success rate fell.
ask: why-stuck rollout.argoproj.io shop/web
objects:
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  metadata: {name: web, namespace: shop}
  spec: {replicas: 2, strategy: {canary: {steps: [{setWeight: 20}, {pause: {}}]}}}
  status:
    abort: true
    phase: Degraded
    currentPodHash: 6c9f
    conditions:
    - type: Progressing
      status: 'False'
      reason: RolloutAborted
      message: 'Rollout aborted update to revision 7: Metric "success-rate" assessed Failed due to failed (1) > failureLimit
        (0)'
      lastTransitionTime: '2026-06-01T11:00:00Z'
- apiVersion: argoproj.io/v1alpha1
  kind: AnalysisRun
  metadata:
    name: web-6c9f-7
    namespace: shop
    labels: {rollouts-pod-template-hash: 6c9f}
    ownerReferences:
    - {apiVersion: argoproj.io/v1alpha1, kind: Rollout, name: web, controller: true}
  spec: {args: [{name: service-name, value: ''}]}
  status:
    phase: Failed
    metricResults:
    - name: success-rate
      phase: Failed
      measurements:
      - {phase: Successful, value: '[0.99]'}
      - {phase: Failed, value: '[0.61]'}
expect:
  verdict: stuck
  cause: rollout-analysis-failed
  culprit: AnalysisRun shop/web-6c9f-7
  certainty: confirmed
  says: ['[0.61]']
variants:
  no-data:
    about: The query returns an empty vector.
    change:
      AnalysisRun shop/web-6c9f-7:
        status:
          phase: Error
          metricResults: {0: {phase: Error, message: 'reflect: slice index out of range', measurements: null}}
    expect:
      verdict: stuck
      cause: rollout-analysis-cannot-measure
      culprit: AnalysisRun shop/web-6c9f-7
      certainty: confirmed
      says: [Don't let an empty result pass, service-name]
  earlier-revision:
    about: Someone aborted it; the failed run is an older revision's.
    change: {AnalysisRun shop/web-6c9f-7: {metadata: {labels: {rollouts-pod-template-hash: 11aa}}}}
    expect: {verdict: stuck, never_says: [rollout-analysis-failed]}
  manual-step:
    about: The canary waits at a pause without a duration.
    change:
      Rollout shop/web:
        status:
          abort: null
          phase: Paused
          currentStepIndex: 1
          pauseConditions:
          - {reason: CanaryPauseStep, startTime: '2026-06-01T11:00:00Z'}
          conditions:
          - type: Paused
            status: 'True'
            reason: RolloutPaused
            lastTransitionTime: '2026-06-01T11:00:00Z'
    remove: [AnalysisRun shop/web-6c9f-7]
    expect:
      verdict: stuck
      cause: rollout-awaits-promotion
      culprit: Rollout shop/web
      certainty: confirmed
      says: [rollouts promote web]
  timed-pause:
    about: The pause ends by itself.
    change:
      Rollout shop/web:
        status:
          abort: null
          phase: Paused
          currentStepIndex: 1
          pauseConditions:
          - {reason: CanaryPauseStep, startTime: '2026-06-01T11:00:00Z'}
          conditions:
          - type: Paused
            status: 'True'
            reason: RolloutPaused
            lastTransitionTime: '2026-06-01T11:00:00Z'
        spec: {strategy: {canary: {steps: {1: {pause: {duration: 2h}}}}}}
    remove: [AnalysisRun shop/web-6c9f-7]
    expect: {verdict: unknown, never_says: [rollout-awaits-promotion]}
  no-data-in-a-step:
    about: The run has no arguments, and only its own message has the error.
    change:
      Rollout shop/web: {status: {canary: {currentStepAnalysisRunStatus: {name: web-6c9f-7}}}}
      AnalysisRun shop/web-6c9f-7:
        spec: {args: null, metrics: [{name: success-rate}]}
        status:
          phase: Error
          message: 'metric "success-rate" assessed Error: "Error Message: reflect: slice index out of range"'
          metricResults: {0: {phase: Error, measurements: null}}
    expect:
      verdict: stuck
      cause: rollout-analysis-cannot-measure
      says: [len(result)]
      never_says: [The setting for that is]
