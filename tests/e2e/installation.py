"""A whole installation for a test: the real bot's processes, a Redis of their own, and a local Slack."""

import json
import secrets
import subprocess
import sys
from contextlib import ExitStack

import redis
import yaml

from sandbox.redis_server import RedisServer
from sandbox.slack import ALL_SCOPES, INCIDENTS, LEAD_A, LEAD_B, RESPONDER, VIEWER, LocalSlack
from sandbox.waiting import wait_for
from tests.e2e.forked_bot import ForkedBot

ROLES = [
    {"role": "viewer", "users": [VIEWER]},
    {"role": "responder", "users": [RESPONDER]},
    {"role": "lead", "users": [LEAD_A, LEAD_B]},
]
ENDINGS = (
    "Fixed.",
    "Undone.",
    "Stuck again.",
    "Still stuck.",
    "Failed.",
    "Outcome unknown.",
    "Denied.",
    "Stopped.",
    "Expired.",
    "No longer applies.",
)


class Installation:
    """`parts` has one entry for each process: "front", "worker" or None for both. `config` adds to the default."""

    def __init__(
        self,
        kubeconfig,
        directory,
        *,
        transport="socket",
        parts=(None,),
        config=None,
        env=None,
        rate_limits=False,
        scopes=ALL_SCOPES,
        process_type=ForkedBot,
    ):
        self._stack = ExitStack()
        self._directory = directory
        self._transport = transport
        self._parts = parts
        self._rate_limits = rate_limits
        self._scopes = scopes
        self._process_type = process_type
        self._config = config or {}
        self._env = {"KUBECONFIG": str(kubeconfig), "UNSTUCK_SECRET_KEY": secrets.token_hex(24)}
        self._env |= {"UNSTUCK_SETTLE_SECONDS": "0", **(env or {})}
        self.config_path = directory / "unstuck.yaml"
        self.processes = []

    def __enter__(self):
        with ExitStack() as stack:
            self._stack = stack
            self.slack = stack.enter_context(
                LocalSlack(scopes=self._scopes, rate_limits=self._rate_limits, ack_deadline=15)
            )
            self.redis_server = stack.enter_context(RedisServer())
            self.redis = stack.enter_context(redis.Redis.from_url(self.redis_server.url, decode_responses=True))
            self.configure(self._config)
            self.environment = {
                **self.slack.environment(self._transport),
                "REDIS_URL": self.redis_server.url,
                "UNSTUCK_CONFIG": str(self.config_path),
                **self._env,
            }
            self.start(*self._parts)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, failed, *_):
        with self._stack:
            if failed:
                print(self.slack.transcript(), self.logs())
            crashes = [entry for process in self.processes for entry in process.entries() if "exception" in entry]
            malformed = [
                call for call in self.slack.rejected if "block" in str(call.error) or "long" in str(call.error)
            ]
        assert not crashes, crashes[0]["exception"]
        assert not [call for call in malformed if not call.injected]

    def configure(self, config):
        """Writes the config file, which running processes take up by themselves."""
        quick = {} if self._rate_limits else {"slack": {"posts_per_second": 200, "edits_per_minute": 12000}}
        defaults = {"roles": ROLES, "worker": {"lease_seconds": 4}, **quick}
        draft = self.config_path.with_suffix(".draft")
        draft.write_text(yaml.safe_dump(defaults | config))
        draft.replace(self.config_path)

    def reconfigure(self, changes):
        """Changes some sections, and waits until every running process has taken them up."""
        running = [process for process in self.processes if process.running]
        before = [process.log.read_text().count("config reloaded") for process in running]
        self._config |= changes
        self.configure(self._config)
        for process, count in zip(running, before, strict=True):
            process.wait_until(
                lambda process=process, count=count: process.log.read_text().count("config reloaded") > count
            )

    def start(self, *parts, env=None):
        """Starts more processes, and returns the last once all are ready."""
        started = []
        for only in parts:
            log = self._directory / f"bot-{len(self.processes)}.log"
            started.append(self._process_type(self.environment | (env or {}), log, only).start())
            self._stack.callback(started[-1].kill)
            self.processes.append(started[-1])
        for process in started:
            process.wait_ready()
        if self._transport == "http":
            self.slack.deliver_to(*(f"{front.url}/slack/events" for front in self.fronts))
        return started[-1] if started else None

    @property
    def fronts(self):
        return [process for process in self.processes if process.running and process.only != "worker"]

    @property
    def workers(self):
        return [process for process in self.processes if process.running and process.only != "front"]

    def ask(self, user, text, channel=INCIDENTS):
        """Sends a slash command, and returns the answer: a card in the channel, or a message for the user alone."""

        def visible():
            return [*self.slack.messages(channel, None), *self.slack.ephemerals(user)]

        before = {message.ts for message in visible()}
        assert self.slack.command(user, text, channel).ok
        return wait_for(lambda: [message for message in visible() if message.ts not in before], "an answer")[0]

    def press(self, user, card, action):
        """Clicks a button whose answer is private, such as Details or a refusal, and returns that answer."""
        before = len(self.slack.ephemerals(user))
        assert self.slack.click(user, card, action).ok
        return wait_for(lambda: self.slack.ephemerals(user)[before:], f"a private answer to {action}")[0]

    def until(self, card, text, timeout=90):
        """The card, once it says this."""
        return self.slack.wait_for_message(lambda now: now.ts == card.ts and text in now.plain, timeout=timeout)

    def ended(self, card, timeout=120):
        """The card, once its request has ended in any way."""
        return self.slack.wait_for_message(
            lambda now: now.ts == card.ts and any(ending in now.plain for ending in ENDINGS), timeout=timeout
        )

    def approve(self, card, *users, expect="Fixed."):
        """Approves as each of the users (by default one lead), and returns the card at its expected end."""
        for user in users or (LEAD_A,):
            self.clicks_answered()  # so that their order holds, and no earlier answer is taken for this one's
            assert self.slack.approve(user, card).ok
        self.clicks_answered()
        ended = self.ended(card)
        assert expect in ended.plain, ended.plain
        return ended

    def clicks_answered(self):
        wait_for(lambda: not self.redis.exists("unstuck:clicks"), "every click to be answered")

    def logs(self):
        return "".join(process.log.read_text(errors="replace") for process in self.processes)

    def audit(self, event=None):
        """The audit log as Redis holds it, oldest first."""
        entries = [json.loads(fields["entry"].split(".", 2)[2]) for _, fields in self.redis.xrange("unstuck:audit")]
        return [entry for entry in entries if event in (None, entry["event"])]

    def redis_dump(self):
        """Every key and value, as text."""
        readers = {
            "string": self.redis.get,
            "hash": self.redis.hgetall,
            "list": lambda key: self.redis.lrange(key, 0, -1),
            "set": self.redis.smembers,
            "zset": lambda key: self.redis.zrange(key, 0, -1),
            "stream": self.redis.xrange,
            "none": str,
        }
        return "\n".join(f"{key} {readers[self.redis.type(key)](key)}" for key in self.redis.scan_iter())

    def terminal(self, *words):
        """Runs `unstuck …` with the bot's own environment."""
        argv = [sys.executable, "-m", "bot", *words]
        return subprocess.run(argv, env=self.processes[0].environment, capture_output=True, text=True, timeout=90)
