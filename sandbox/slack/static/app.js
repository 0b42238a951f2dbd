// The page: polls the workspace, draws it, and sends what the user does.
import { showView } from "./dialogs.js";
import { el, reconcile } from "./dom.js";
import { drawMessage } from "./message.js";

const POLL_MS = 300;
const $ = (id) => document.getElementById(id);
const query = new URLSearchParams(location.search);
const here = {
  user: query.get("user") ?? sessionStorage.getItem("user") ?? "U0RESPONDER",
  channel: query.get("channel"),
  thread: query.get("thread_ts"),
  ...placeOf(location),
};
const lastRead = new Map();
let state = null;
let noticeTimer;

// Where a permalink leads. `wanted` is the message to bring into view.
function placeOf({ origin, pathname, search }) {
  const found = origin === location.origin && pathname.match(/^\/archives\/(\w+)\/p(\d+)(\d{6})$/);
  if (!found) return null;
  return { channel: found[1], thread: new URLSearchParams(search).get("thread_ts"), wanted: `${found[2]}.${found[3]}` };
}

function showWanted() {
  const message = here.wanted && $(here.thread ? "replies" : "messages").querySelector(`[data-ts="${here.wanted}"]`);
  if (!message) return;
  here.wanted = null;
  message.scrollIntoView();
  message.animate({ background: ["#fff3bf", "#fff"] }, 2500);
}

function notify(text) {
  Object.assign($("notice"), { textContent: text, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => { $("notice").hidden = true; }, 6000);
}

async function request(path, options) {
  try {
    const response = await fetch(path, { ...options, signal: AbortSignal.timeout(120_000) });
    if (response.status === 204) return null;
    if (response.headers.get("Content-Type")?.includes("json")) return await response.json();
    return { error: await response.text() };
  } catch {
    return { error: "The sandbox is not answering. Is it still running?" };
  }
}

async function refresh() {
  const { user } = here;
  const since = state?.user === user ? state.revision : "";
  const fresh = await request(`/page/state?${new URLSearchParams({ user, since })}`);
  if (fresh?.error) return notify(fresh.error);
  const overtaken = user !== here.user || (state?.user === user && fresh?.revision < state.revision);
  if (!fresh || overtaken) return;
  state = { ...fresh, user };
  draw();
}

async function post(action, form) {
  const body = JSON.stringify({ user: here.user, ...form });
  const headers = { "Content-Type": "application/json" };
  const answer = await request(`/page/${action}`, { method: "POST", headers, body });
  if (answer.error) notify(answer.error);
  await refresh();
  return answer;
}

function surfaceOf(origin) {
  async function act(block, element, value) {
    await post("click", { ...origin, block: block.block_id, action: element.action_id, value });
  }
  return { names: state.names, act };
}

function go(place) {
  Object.assign(here, place);
  document.body.classList.remove("menu-open");
  draw();
  if (place.channel && !place.wanted) $("messages").lastElementChild?.scrollIntoView();
}

function drawList(list, messages, replyCounts) {
  const { scrollHeight, scrollTop, clientHeight } = list.parentElement;
  const last = list.lastElementChild?.dataset.ts;
  reconcile(list, messages.map((message) => {
    const replies = replyCounts?.get(message.ts);
    const openThread = replyCounts && !message.ephemeral && (() => go({ thread: message.thread ?? message.ts }));
    const surface = surfaceOf({ channel: message.channel, ts: message.ts });
    return {
      key: `${message.ts} ${message.edits} ${replies}`,
      draw: () => drawMessage(message, { surface, bot: state.bot, replies, openThread }),
    };
  }));
  list.parentElement.scrollTop = scrollTop;
  // A long card is read from its top, and a private answer is for this person's own click or command.
  const known = messages.findIndex(({ ts }) => ts === last);
  const first = known < 0 ? messages.length - 1 : known + 1;
  const answer = messages.findIndex(({ ephemeral }, index) => index >= first && ephemeral);
  const following = known < 0 || scrollHeight - scrollTop - clientHeight < 40;
  if (following || answer >= 0) list.children[Math.max(first, answer)]?.scrollIntoView();
}

function channelItem({ id, name }) {
  const newest = state.messages.findLast((message) => message.channel === id)?.ts;
  if (id === here.channel) lastRead.set(id, newest);
  const look = id === here.channel ? "current" : newest === lastRead.get(id) ? "read" : "unread";
  const attributes = { "data-testid": `channel-${name}`, click: () => go({ channel: id, thread: null }) };
  return { key: `${id} ${look}`, draw: () => el(`button.channel.${look}`, attributes, `#\u2002${name}`) };
}

function drawExtras() {
  const suggestion = ([label, text]) =>
    el("button.suggestion", { "data-testid": "suggestion", click: () => { go({}); send(text, null); } },
      label, el("small", {}, text));
  const extra = (label, index) =>
    el("button.extra", { "data-testid": "page-button", click: () => { go({}); post("button", { index }); } }, label);
  return el("div", {},
    state.suggestions.length > 0 && el("h2", {}, "Try these"),
    state.suggestions.map(suggestion),
    state.buttons.map(extra));
}

function draw() {
  const channel = state.channels.find(({ id }) => id === here.channel) ?? state.channels[0];
  here.channel = channel.id;
  reconcile($("channels"), state.channels.map(channelItem));
  reconcile($("extras"), [{ key: "extras", draw: drawExtras }]);
  reconcile($("person"), state.people.map((id) => ({
    key: id,
    draw: () => el("option", { value: id, selected: id === here.user }, state.names[id]),
  })));
  $("channel-name").textContent = `# ${channel.name}`;
  $("first-command").textContent = `${state.bot.command} help`;
  $("composer").elements[0].placeholder = `Message #${channel.name}`;
  $("thread-composer").elements[0].placeholder = `Reply, or ask @${state.bot.name} …`;

  const messages = state.messages.filter((message) => message.channel === channel.id);
  const replyCounts = new Map();
  for (const { thread, ephemeral } of messages) {
    if (thread && !ephemeral) replyCounts.set(thread, (replyCounts.get(thread) ?? 0) + 1);
  }
  drawList($("messages"), messages.filter(({ thread, broadcast }) => !thread || broadcast), replyCounts);
  $("thread").hidden = !here.thread;
  drawList($("replies"), messages.filter(({ ts, thread }) => here.thread && [ts, thread].includes(here.thread)));
  showWanted();
  const view = state.views.at(-1);
  showView(view, { names: state.names }, post);
}

function send(text, thread) {
  const pane = $(thread ? "replies" : "messages").parentElement;
  pane.scrollTop = pane.scrollHeight;
  return post("send", { channel: here.channel, thread, text });
}

function wireComposer(form, thread) {
  const [field] = form.elements;
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = field.value;
    if (!text.trim()) return;
    field.value = "";
    const answer = await send(text, thread());
    if (answer.error && !field.value) field.value = text;
  });
}

wireComposer($("composer"), () => null);
wireComposer($("thread-composer"), () => here.thread);
$("person").addEventListener("change", ({ target }) => {
  here.user = target.value;
  sessionStorage.setItem("user", here.user);
  refresh();
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const place = link && placeOf(link);
  if (!place) return;
  event.preventDefault();
  go(place);
});
$("close-thread").addEventListener("click", () => go({ thread: null }));
for (const id of ["menu", "shade"]) $(id).addEventListener("click", () => document.body.classList.toggle("menu-open"));

(function poll() {
  refresh().finally(() => setTimeout(poll, POLL_MS));
})();
