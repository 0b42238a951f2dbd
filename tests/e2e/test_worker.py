"""The queue and the worker under tampering, expiry, crashes and outages."""

import json
import signal

from sandbox.cluster import objects, pod_status
from sandbox.cluster.backends import AdmissionWebhook
from sandbox.incidents.namespaces import wait_until_rejected
from sandbox.slack import LEAD_A, LEAD_B, RESPONDER, VIEWER
from sandbox.waiting import wait_for
from tests.e2e.held_objects import FINALIZER, card_for, held_config_map, writes_to
from tests.e2e.installation import ROLES


def record_of(card):
    return f"unstuck:request:{card.buttons['approve']['value']}"


def queued(bot, card):
    bot.slack.approve(LEAD_A, card)
    return bot.until(card, "Queued")


def stalled_restart(bot, cluster, kubelet, namespace):
    """A running plan whose first step is done, and whose wait lasts until the returned function is called."""
    cluster.wait_condition(cluster.create(objects.deployment("web", namespace)), "Available")
    card = bot.ask(RESPONDER, f"restart deploy {namespace}/web")
    release = kubelet.behave(namespace, {}, lambda pod: pod_status.running(pod, ready=False))
    bot.slack.approve(LEAD_A, card)
    return bot.until(card, "step 2 of 2"), release


def test_nothing_runs_that_was_altered_forged_stopped_or_whose_approver_lost_the_role(
    launch, cluster, control_plane, namespace
):
    bot = launch(parts=["front"])
    (name, altered), (_, altered_later), (_, forged), (_, stopped), (_, demoted), (last, genuine) = (
        card_for(bot, cluster, namespace) for _ in range(6)
    )

    def alter(card):
        bot.redis.hset(record_of(card), "body", bot.redis.hget(record_of(card), "body").replace(FINALIZER, "other"))

    alter(altered)
    assert "was altered" in bot.press(LEAD_A, altered, "approve").plain

    queued(bot, altered_later)
    alter(altered_later)

    bot.slack.click(LEAD_B, queued(bot, stopped), "stop")
    bot.until(stopped, "Stopped.")
    queued(bot, demoted)
    # Another request's genuine approval, and a queue entry, put in by someone with access to Redis alone.
    approved = bot.redis.hgetall(record_of(demoted))
    bot.redis.hset(record_of(forged), mapping={field: approved[field] for field in ("status", "version")})
    for card in (forged, stopped, genuine):
        bot.redis.xadd("unstuck:queue", {"request": card.buttons["approve"]["value"]})
    bot.reconfigure({"roles": [*ROLES[:2], {"role": "lead", "users": [LEAD_B]}]})

    bot.start("worker")

    assert "no longer has the rights" in bot.ended(demoted).plain
    for card in (altered_later, forged):
        assert "approve" not in bot.until(card, "was altered").buttons
    wait_for(lambda: bot.redis.xlen("unstuck:queue") == 0, "an empty queue")
    assert len(bot.audit("tampered")) == 3
    assert not writes_to(control_plane, namespace)
    bot.approve(genuine, LEAD_B)
    assert [event["objectRef"]["name"] for event in writes_to(control_plane, namespace)] == [last]
    assert cluster.get("ConfigMap", name, namespace)


def test_a_request_expires_also_while_queued_and_offers_to_diagnose_again(launch, cluster, control_plane, namespace):
    bot = launch(parts=["front"], config={"approval": {"expiry_minutes": 0.08}})
    _, waiting = card_for(bot, cluster, namespace)
    _, approved = card_for(bot, cluster, namespace)
    queued(bot, approved)

    expired = bot.until(waiting, "Expired.")
    assert "No worker started it" in bot.until(approved, "Expired.").plain
    assert "has expired" in bot.press(LEAD_A, waiting, "approve").plain
    bot.reconfigure({"approval": {}})
    bot.start("worker")
    bot.slack.click(VIEWER, expired, "again")
    fresh = bot.slack.wait_for_message(lambda message: "approve" in message.buttons, thread_ts=waiting.ts)

    assert not writes_to(control_plane, namespace)
    bot.approve(fresh)


def test_a_killed_or_terminated_worker_is_succeeded_with_no_step_repeated(
    launch, cluster, kubelet, control_plane, namespace
):
    bot = launch(parts=["front", "worker"])
    card, release = stalled_restart(bot, cluster, kubelet, namespace)

    def attempts():
        return bot.redis.hget(f"unstuck:request:{card.buttons['stop']['value']}", "attempts")

    bot.workers[0].kill()
    second = bot.start("worker")
    wait_for(lambda: attempts() == "2", "the takeover")
    assert second.stop() == 0
    bot.start("worker")
    wait_for(lambda: attempts() == "3", "the handover")
    release()

    assert "Fixed." in bot.ended(card).plain
    assert len(writes_to(control_plane, namespace)) == 1


def test_a_write_whose_checkpoint_was_lost_is_not_repeated(launch, cluster, control_plane, namespace):
    bot = launch(parts=["front", "worker"])
    cluster.create(objects.deployment("web", namespace))
    card = bot.ask(RESPONDER, f"scale deploy {namespace}/web 2")
    worker = bot.workers[0]

    def freeze_during_the_real_write(request):
        if not request.get("dryRun"):
            worker.send_signal(signal.SIGSTOP)
        return False

    with AdmissionWebhook(cluster, "witness", cluster.namespace()) as witness:
        witness.deny("never", when=freeze_during_the_real_write)
        rules = [objects.rule(resource, "apps", ["UPDATE"]) for resource in ("deployments", "deployments/scale")]
        hook = objects.validating_webhook(
            f"witness-{namespace}", witness.client_config(), rules, only_namespace=namespace
        )
        cluster.create(hook)
        wait_for(lambda: dry_run_reaches(cluster, witness, namespace), "the webhook to be called")
        bot.slack.approve(LEAD_A, card)
        wait_for(lambda: writes_to(control_plane, namespace), "the write")
        worker.kill()
        bot.start("worker")
        assert "Fixed." in bot.ended(card).plain
    assert len(writes_to(control_plane, namespace)) == 1


def dry_run_reaches(cluster, witness, namespace):
    cluster.kubectl("annotate", "deploy", "web", "-n", namespace, "probe=1", "--dry-run=server")
    return witness.calls


def test_stop_and_pause_are_honoured_between_steps(launch, cluster, kubelet, namespace):
    bot = launch()
    card, release = stalled_restart(bot, cluster, kubelet, namespace)
    assert "It takes a lead" in bot.press(RESPONDER, card, "stop").plain
    bot.slack.click(LEAD_B, card, "stop")
    assert "Stopped by Lead B. Done before that: Restart" in bot.ended(card).plain
    release()

    other = cluster.namespace()
    running, release = stalled_restart(bot, cluster, kubelet, other)
    name, waiting = card_for(bot, cluster, other)
    assert "It takes a lead" in bot.ask(RESPONDER, "pause").plain
    assert "change freeze" in bot.ask(LEAD_A, "pause change freeze").plain
    assert "All writes were paused" in bot.ended(running).plain
    assert "approve" not in bot.until(waiting, "change freeze").buttons
    assert "approval was not kept" in bot.press(LEAD_B, waiting, "approve").plain
    assert cluster.get("ConfigMap", name, other)
    release()
    assert bot.terminal("resume").returncode == 0
    bot.approve(bot.slack.wait_for_message(lambda now: now.ts == waiting.ts and "approve" in now.buttons))


def test_without_redis_diagnosis_works_and_a_lost_request_says_so(launch, cluster, namespace):
    bot = launch()
    _, before = card_for(bot, cluster, namespace)
    _, lost = card_for(bot, cluster, namespace)
    bot.redis.delete(record_of(lost))
    assert "no longer on record" in bot.press(LEAD_A, lost, "approve").plain
    bot.redis_server.stop()

    _, card = card_for(bot, cluster, namespace)
    assert FINALIZER in card.plain
    assert "No buttons: Redis is unavailable" in card.plain
    assert not card.buttons
    assert "Redis is unavailable" in bot.press(LEAD_A, before, "approve").plain
    assert bot.fronts[0].get("/readyz").status == 200
    wait_for(lambda: b"unstuck_redis_up 0" in bot.fronts[0].get("/metrics").data, "the gauge")

    bot.redis_server.start()
    bot.approve(before)


def test_a_relapse_reopens_the_thread(launch, cluster, namespace):
    bot = launch(config={"approval": {"recheck_minutes": 0.06}})
    name, card = card_for(bot, cluster, namespace)
    bot.approve(card)
    held_config_map(cluster, namespace, name)

    assert LEAD_A in bot.slack.wait_for_message("is stuck again", thread_ts=card.ts).notified
    bot.slack.wait_for_message(lambda message: "approve" in message.buttons, thread_ts=card.ts)


def test_a_write_that_the_server_denies_fails_with_a_fresh_diagnosis(launch, cluster, namespace):
    bot = launch()
    held_config_map(cluster, namespace, "late")
    card = bot.ask(VIEWER, f"why-stuck cm {namespace}/late")
    with AdmissionWebhook(cluster, "policy", cluster.namespace()) as policy:
        policy.deny("finalizers are frozen")
        rules = [objects.rule("configmaps", operations=["UPDATE"])]
        cluster.create(
            objects.validating_webhook(f"policy-{namespace}", policy.client_config(), rules, only_namespace=namespace)
        )
        wait_until_rejected(cluster, "PATCH", "ConfigMap", "late", namespace)
        ended = bot.approve(card, expect="Failed.")
    assert "finalizers are frozen" in ended.plain
    assert "Nothing was changed" in ended.plain
    bot.slack.wait_for_message("has been Terminating", thread_ts=card.ts)


def test_the_worker_can_impersonate_the_approver(launch, cluster, control_plane, namespace):
    rule = {"apiGroups": [""], "resources": ["configmaps"], "verbs": ["patch"]}
    rbac = "rbac.authorization.k8s.io/v1"
    cluster.create(objects.manifest(rbac, "Role", "fixers", namespace, rules=[rule]))
    binding = {"roleRef": {"kind": "Role", "name": "fixers"}, "subjects": [{"kind": "Group", "name": "fixers"}]}
    cluster.create(objects.manifest(rbac, "RoleBinding", "fixers", namespace, **binding))
    mapping = [
        {"slack_user": LEAD_A, "user": "lead-a", "groups": ["staff", "fixers"]},
        {"slack_user": LEAD_B, "user": "lead-b"},
    ]
    roles = [*ROLES, {"role": "lead", "users": [RESPONDER]}]
    bot = launch(config={"roles": roles, "worker": {"impersonate": mapping}})

    bot.approve(card_for(bot, cluster, namespace)[1], LEAD_A)
    assert (
        'User "lead-b" cannot patch'
        in bot.approve(card_for(bot, cluster, namespace)[1], LEAD_B, expect="Failed.").plain
    )
    assert (
        "no Kubernetes identity"
        in bot.approve(card_for(bot, cluster, namespace)[1], RESPONDER, expect="Stopped.").plain
    )
    assert [event["impersonatedUser"]["username"] for event in writes_to(control_plane, namespace)] == ["lead-a"]


def test_records_are_versioned_bounded_and_readable_after_a_key_rotation(launch, cluster, namespace):
    old, new = "o" * 32, "n" * 32
    bot = launch(env={"UNSTUCK_SECRET_KEY": old})
    _, card = card_for(bot, cluster, namespace)
    assert bot.processes[0].stop() == 0
    bot.start(None, env={"UNSTUCK_SECRET_KEY": f"{new}, {old}"})
    bot.approve(card)

    record = bot.redis.hgetall(record_of(card))
    assert [json.loads(record[part].split(".", 2)[2])["format"] for part in ("body", "status")] == [1, 1]
    without_expiry = {key for key in bot.redis.scan_iter() if bot.redis.ttl(key) == -1}
    fixed_keys = {"audit", "queue", "timers", "open", "clicks", "outbox", "outbox:sequence", "outbox:wake"}
    assert without_expiry <= {f"unstuck:{name}" for name in fixed_keys}
    exported = [json.loads(line) for line in bot.terminal("audit").stdout.splitlines()]
    assert [(entry["event"], entry["sealed"]) for entry in exported][:2] == [("requested", True), ("approved", False)]
    request_id = card.buttons["approve"]["value"]
    assert [
        entry["audit"]["event"] for entry in bot.processes[1].entries() if entry.get("request_id") == request_id
    ] == [
        "approved",
        "running",
        "fixed",
    ]
