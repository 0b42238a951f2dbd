runbooks:
  - cause: rollout-analysis-cannot-measure
    title: the analysis gets no measurement
    kind: Rollout.argoproj.io
    when:
      - {field: status.abort, is: "true"}
    follow:
      - as: run
        kind: AnalysisRun.argoproj.io
        labels: &this-revision {rollouts-pod-template-hash: "{object.status.currentPodHash}"}
        when:
          - &own {field: "metadata.ownerReferences[].name", is: "{object.metadata.name}"}
          - {field: status.phase, is: Error}
          - {field: "status.metricResults[phase=Error].message", matches: 'index out of range|empty|out of bounds'}
    culprit: run
    summary: the query of metric `{run.status.metricResults[phase=Error].name}` returns nothing, so the update was aborted
    advice: >-
      This says nothing about the new version. Run the query by hand with the arguments that this run got
      (`{run.spec.args[].name}`): one that is empty or given twice selects no series. Correct it in the Rollout or its
      AnalysisTemplate, then `kubectl argo rollouts retry rollout {object.metadata.name}`. Don't let an empty result
      pass, or every later version would go through unchecked.
    link: &analysis https://github.com/argoproj/argo-rollouts/blob/master/docs/features/analysis.md
    certainty: confirmed

  # The run that the status names, whatever its labels and arguments.
  - cause: rollout-analysis-cannot-measure
    title: the analysis gets no measurement
    kind: Rollout.argoproj.io
    when:
      - {field: status.abort, is: "true"}
    follow:
      - as: run
        kind: AnalysisRun.argoproj.io
        ref: object.status.canary.currentStepAnalysisRunStatus.name
        when: [*own, {field: status.phase, is: Error}, {field: status.message, matches: 'index out of range|out of bounds'}]
    culprit: run
    summary: the query of metric `{run.status.metricResults[phase=Error].name}` returns nothing, so the update was aborted
    advice: >-
      This says nothing about the new version. Run the query by hand, and correct it in its AnalysisTemplate. If it is
      only empty at first, set `initialDelay`, or test `len(result)` in the condition. Then
      `kubectl argo rollouts retry rollout {object.metadata.name}`.
    link: *analysis
    certainty: confirmed

  - cause: rollout-analysis-failed
    title: the new version failed its analysis
    kind: Rollout.argoproj.io
    when:
      - {field: status.abort, is: "true"}
    follow:
      - as: run
        kind: AnalysisRun.argoproj.io
        labels: *this-revision
        when: [*own, {field: status.phase, is: Failed}]
    culprit: run
    summary: >-
      metric `{run.status.metricResults[phase=Failed].name}` measured
      `{run.status.metricResults[phase=Failed].measurements[-1].value}`, so the update was aborted
    advice: >-
      The stable version serves. Put its pod template back in {object} to clear the state, or ship a fix. Retry only if
      the measurement was wrong, and don't force it with `promote --full`.
    link: *analysis
    certainty: confirmed

  - cause: rollout-awaits-promotion
    title: it waits for someone to promote it
    kind: Rollout.argoproj.io
    when:
      - {field: "status.pauseConditions[].reason", is: [CanaryPauseStep, BlueGreenPause]}
      - {condition: Paused, is: "True"}
      - {field: spec.strategy.blueGreen.autoPromotionSeconds, absent: true}
      - {field: "spec.strategy.canary.steps[].pause.duration", matches: '[hd]|\d{4}|[3-9]\dm|\d{3}m', absent: true}
    # Longer than any timed pause that the test above lets through.
    for: 30m
    summary: it has reached a pause that has no end
    advice: >-
      If the new version looks right, run `kubectl argo rollouts promote {object.metadata.name}`; otherwise `abort`. To
      go on unattended, give the pause a `duration`, or set `autoPromotionEnabled`.
    certainty: confirmed
