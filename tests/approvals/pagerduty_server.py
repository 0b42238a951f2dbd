"""The parts of PagerDuty's REST and Events APIs that the bot uses, after their published schemas, and a webhook."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit

TOKEN = "pagerduty-test-key"
ROUTING_KEY = "pagerduty-test-routing-key"


class PagerDuty(BaseHTTPRequestHandler):
    def do_GET(self):
        server, url = self.server, urlsplit(self.path)
        query, (_, collection, *rest) = parse_qs(url.query), url.path.split("/")
        if server.down or self.headers["Authorization"] != f"Token token={TOKEN}":
            return self.answer(503 if server.down else 401, {})
        if collection == "schedules":
            entries = [{"start": start, "end": end, "user": {"id": user}} for user, start, end in server.shifts]
            shown = entries if {"since", "until"} <= set(query) else []
            return self.answer(200, {"schedule": {"final_schedule": {"rendered_schedule_entries": shown}}})
        if collection == "users":
            return self.answer(200, {"user": {"email": f"{rest[0]}@sandbox.example"}})
        if collection == "incidents" and rest:
            return self.answer(200, {"notes": server.incidents[rest[0]]["notes"]})
        if collection == "incidents":
            return self.answer(200, {"incidents": [{"id": k} for k in query["incident_key"] if k in server.incidents]})
        with_emails = query.get("include[]") == ["users"]
        entries = [
            {"user": {"id": "P0USER"} | ({"email": email} if with_emails else {}), "escalation_level": n, "end": end}
            for email, n, end in server.on_call
            if query.get("escalation_policy_ids[]") == ["P0POLICY"]
        ]
        return self.answer(200, {"oncalls": entries, "more": False})

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/v2/enqueue":
            return self.answer(503 if server.down else self.enqueue(body), {})
        if self.path.endswith("/notes"):
            if not self.headers["From"] or self.headers["Authorization"] != f"Token token={TOKEN}":
                return self.answer(400, {})
            server.incidents[self.path.split("/")[2]]["notes"].append(body["note"])
            return self.answer(201, body)
        server.pages.append(body)
        return self.answer(202, {})

    def enqueue(self, event):
        action, key, payload = event["event_action"], event["dedup_key"], event.get("payload", {})
        complete = {"summary", "source", "severity"} <= set(payload) and len(payload["summary"]) <= 1024
        if event["routing_key"] != ROUTING_KEY or (action == "trigger" and not complete):
            return 400
        if action == "trigger":
            self.server.incidents.setdefault(key, {"events": [], "notes": []})
        if key in self.server.incidents:
            self.server.incidents[key]["events"].append(action)
        return 202

    def answer(self, status, body):
        self.send_response(status)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


@contextmanager
def serving_pagerduty():
    with ThreadingHTTPServer(("127.0.0.1", 0), PagerDuty) as server:
        server.down, server.on_call, server.shifts, server.pages, server.incidents = False, [], [], [], {}
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()
