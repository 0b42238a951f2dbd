"""A real front on a real Redis, with no cluster: requests are opened from the test."""

import secrets
from dataclasses import replace

import pytest
import yaml

from bot.api import REQUESTED, Diagnosis, Plan, Ref, goals
from bot.app.core import Core
from bot.app.environment import Environment
from bot.approvals.presenter import Presentation
from bot.model.actor import Actor
from bot.model.messages import Place
from bot.model.steps import DeleteStep
from sandbox.processes import closed_port
from sandbox.slack import ALL_SCOPES, LEAD_A, LocalSlack
from tests.e2e.installation import ROLES, Installation


def without_a_worker(presenter):
    """It would wait for one to say which rights it has."""
    return replace(presenter, lacking_right=lambda _: None)


class FrontAlone(Installation):
    def __enter__(self):
        super().__enter__()
        self.core = Core(
            Environment(
                **{
                    name.lower(): value
                    for name, value in self.environment.items()
                    if name.lower() in Environment.model_fields
                }
            )
        )
        self.core.presenter = without_a_worker(self.core.presenter)
        return self

    def channel(self, **traits):
        return self.slack.add_channel(f"C{secrets.token_hex(5).upper()}", **traits)

    def present(self, channel, risk="low", **fields):
        """Opens a request, and returns its id."""
        ref = Ref(cluster="c", group="", kind="ConfigMap", namespace="shop", name=secrets.token_hex(4))
        step = DeleteStep(object=ref, summary=f"Delete {ref}", kubectl="kubectl delete", reversible=True)
        usual = {"title": step.summary, "consequences": "", "steps": (step,)}
        plan = Plan(action="delete", risk=risk, goal=goals.done(), **(usual | fields))
        finding = REQUESTED.finding(ref, plan.title, plan=plan)
        diagnosis = Diagnosis(target=ref, verdict="unknown", state="exists", findings=(finding,), requested=True)
        return self.core.presenter.present(Presentation(diagnosis, Actor(id=LEAD_A), Place(channel=channel)))

    def card(self, channel=None, risk="low", **fields):
        channel = channel or self.channel()
        self.present(channel, risk, **fields)
        return self.slack.wait_for_message(lambda message: "approve" in message.buttons, channel)


def dead_cluster(directory):
    """The config's entry for a cluster that nothing serves."""
    kubeconfig = {
        "current-context": "c",
        "contexts": [{"name": "c", "context": {"cluster": "c", "user": "c"}}],
        "clusters": [{"name": "c", "cluster": {"server": f"http://127.0.0.1:{closed_port()}"}}],
        "users": [{"name": "c", "user": {"token": "none"}}],
    }
    (directory / "kubeconfig").write_text(yaml.safe_dump(kubeconfig))
    return {"name": "c", "kubeconfig": str(directory / "kubeconfig")}


@pytest.fixture(scope="package")
def front(tmp_path_factory):
    directory = tmp_path_factory.mktemp("front")
    config = {
        "roles": [*ROLES, {"role": "lead", "groups": ["S0LEADS"]}],
        "approval": {"break_glass": True},
        "clusters": [dead_cluster(directory)],
        "patrol": {"enabled": False},
    }
    options = {"parts": ["front"], "transport": "http", "config": config, "scopes": [*ALL_SCOPES, "chat:write.public"]}
    with FrontAlone(directory / "kubeconfig", directory, **options) as installation:
        yield installation


@pytest.fixture(scope="module")
def slack():
    with LocalSlack(rate_limits=False) as slack:
        yield slack


@pytest.fixture
def core(redis_url, tmp_path, slack):
    content = {"roles": {"role": "lead", "users": LEAD_A}, "clusters": [dead_cluster(tmp_path)]}
    (config := tmp_path / "unstuck.yaml").write_text(yaml.safe_dump(content))
    settings = {"redis_url": redis_url, "unstuck_secret_key": "k" * 32, "unstuck_config": str(config)}
    core = Core(Environment(slack_bot_token=slack.bot_token, slack_api_url=slack.api_url, **settings))
    core.presenter = without_a_worker(core.presenter)
    return core
