// One message: its author, blocks, files and the way into its thread.
import { drawBlock } from "./blocks.js";
import { el } from "./dom.js";
import { clock, mrkdwn } from "./mrkdwn.js";

export function drawMessage(message, { surface, bot, replies, openThread }) {
  const author = surface.names[message.user];
  const fromBot = message.user === bot.id;
  return el(message.ephemeral ? "article.message.ephemeral" : "article.message",
    { "data-testid": message.ephemeral ? "ephemeral" : "message", "data-ts": message.ts },
    message.ephemeral && el("small.private", {}, "Only visible to you"),
    fromBot ? el("img.avatar", { src: "/static/bot.svg", alt: "" }) : avatar(author),
    el("div.grow", {},
      el("div.byline", {},
        el("b", {}, author),
        fromBot && el("span.badge", {}, "APP"),
        el("small", {}, clock(new Date(message.ts * 1000)))),
      message.blocks?.map((block) => drawBlock(block, surface)) ?? el("div.text", {}, mrkdwn(message.text, surface.names)),
      message.files.map((file) => (file.image ? picture(file) : snippet(file))),
      message.edits > 0 && el("small.edited", { "data-testid": "edited" }, "(edited)"),
      openThread && threadLink(replies, openThread, message.broadcast)));
}

function avatar(name) {
  const node = el("div.avatar", { "aria-hidden": true }, name.split(" ").map((word) => word[0]).join(""));
  const hue = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0) * 67, 0) % 360;
  node.style.background = `hsl(${hue} 45% 42%)`;
  return node;
}

const picture = (file) =>
  el("img.picture", { src: `/page/image/${file.image}`, alt: file.content, "data-testid": "picture" });

const snippet = (file) =>
  el("details.snippet", { open: true, "data-testid": "file" }, el("summary", {}, file.title), el("pre", {}, file.content));

function threadLink(replies, click, isReply) {
  const attributes = { click, "data-testid": "open-thread" };
  if (isReply) return el("button.replies", attributes, "Replied to a thread");
  if (!replies) return el("button.reply", attributes, "Reply in thread");
  return el("button.replies", attributes, replies === 1 ? "1 reply" : `${replies} replies`);
}
