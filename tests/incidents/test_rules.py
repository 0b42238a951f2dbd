"""Routing, the patrol's schedule, and the mistakes that the config refuses."""

from datetime import UTC, datetime

import pytest
import yaml
from pydantic import ValidationError

from bot.app.config import Config
from bot.incidents.config import AlertsConfig
from bot.incidents.silences import as_filter
from bot.incidents.slots import cron_slot, interval_slot


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("labels", "channels"),
    [
        ({"namespace": "shop-eu", "severity": "critical"}, ["C0PAGE", "C0SHOP", "C0REST"]),
        ({"namespace": "shop-eu", "severity": "warning"}, ["C0SHOP", "C0REST"]),
        ({"namespace": "cart"}, ["C0SHOP", "C0REST"]),
        ({"severity": "critical"}, ["C0REST"]),
    ],
)
def test_a_route_needs_all_of_its_labels_and_the_first_comes_first(labels, channels):
    routes = [
        {"match": {"namespace": "shop-*", "severity": "critical"}, "channel": "C0PAGE"},
        {"match": {"namespace": ["shop-*", "cart"]}, "channel": "C0SHOP"},
    ]
    assert AlertsConfig(channel="C0REST", routes=routes).channels_for(labels) == channels


@pytest.mark.parametrize(("name", "written"), [("pod", 'pod="a"'), ("team name", '"team name"="a"')])
def test_a_filter_quotes_only_the_label_names_that_need_a_newer_alertmanager(name, written):
    assert as_filter({"name": name, "value": "a", "isRegex": False}) == written


def test_replicas_agree_on_a_slot_whenever_in_it_they_look():
    first, last, following = (interval_slot(10, at(f"2026-03-02 {time}")) for time in ("09:00", "09:09:59", "09:10"))
    assert first == last != following


@pytest.mark.parametrize(
    ("cron", "now", "fired"),
    [
        ("0 9 * * 1-5", "2026-03-02 08:04", "2026-03-02 08:00"),  # a Monday, in winter time
        ("0 9 * * 1-5", "2026-03-30 07:00", "2026-03-30 07:00"),  # in summer time
        ("0 9 * * 1-5", "2026-03-02 07:59", None),
        ("0 9 * * 1-5", "2026-03-02 08:06", None),  # too late to catch up
        ("0 9 * * 1-5", "2026-03-07 08:00", None),  # a Saturday
        ("0 9 * * 0", "2026-03-01 08:00", "2026-03-01 08:00"),
        ("0 9 * * 7", "2026-03-01 08:00", "2026-03-01 08:00"),
        ("0 9 * * FRI-MON", "2026-03-01 08:00", "2026-03-01 08:00"),
        ("0 9 15 * mon", "2026-03-02 08:00", "2026-03-02 08:00"),  # either kind of day will do
        ("*/2 * * * *", "2026-03-02 08:05", "2026-03-02 08:04"),
    ],
)
def test_cron_is_read_as_cron_reads_it(cron, now, fired):
    assert cron_slot(cron, "Europe/Berlin", at(now)) == (fired and at(fired).timestamp() * 1000)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("alerts: {routes: {match: {team: shop}, channel: C0SHOP}}", "needs a `channel`"),
        ("alerts: {alertmanager: {url: 'http://me:secret@alertmanager'}}", "keep credentials out of the URL"),
        ("patrol: {cron: '0 9 * * *', every_minutes: 5}", "not both"),
        ("patrol: {cron: '@daily'}", "five fields"),
        ("patrol: {cron: '0 25 * * *'}", "25"),
        ("patrol: {cron: '0 9 * * 8'}", "days from 0 to 7"),
        ("patrol: {cron: '0 9 * * *', timezone: Berlin}", "Europe/Berlin"),
        ("patrol: {ignore: [{}]}", "would ignore everything"),
    ],
)
def test_a_mistake_in_the_config_is_named(text, why):
    with pytest.raises(ValidationError, match=why):
        Config.model_validate(yaml.safe_load(text) | {"roles": {"role": "viewer", "everyone": True}})
