"""What a person's choices and typing become in an interaction payload."""

from collections.abc import Mapping

from sandbox.slack.records import Json, Message, View


def action(message: Message, action_id: str, value: str | None, block_id: str | None) -> Json:
    """The entry of `actions` for a click. `value` picks a menu's option, or one of several like buttons."""
    for block, element in message.controls:
        if element["action_id"] != action_id or block_id not in (None, block):
            continue
        clicked = {"type": element["type"], "action_id": action_id, "block_id": block}
        if element["type"] == "button" and value in (None, element.get("value")):
            return clicked | {key: element[key] for key in ("text", "value", "style") if key in element}
        for option in element.get("options", ()):
            if option["value"] == value:
                return clicked | {"selected_option": option}
    offered = [element["action_id"] for _, element in message.controls]
    wanted = repr(action_id) if value is None else f"{action_id!r} with the value {value!r}"
    raise ValueError(f"nothing to click for {wanted}; the choices are {offered} in {message!r}")


def state(view: View, values: Mapping[str, str]) -> Json:
    """A modal's `state`, from values keyed by action id or block id. Refuses what Slack's form would."""
    if "submit" not in view.to_json():
        raise ValueError(f"{view!r} has no submit button")
    inputs = [block for block in view.blocks if block["type"] == "input"]
    known = {key for block in inputs for key in (block["block_id"], block["element"]["action_id"])}
    if unknown := values.keys() - known:
        raise ValueError(f"the modal has no input {sorted(unknown)}; it has {sorted(known)}")
    return {"values": {block["block_id"]: _input_state(block, values) for block in inputs}}


def _input_state(block: Json, values: Mapping[str, str]) -> Json:
    element, label = block["element"], block["label"]["text"]
    value = values.get(block["block_id"], values.get(element["action_id"]))
    if not value:
        raise ValueError(f"{label!r} is required")
    shortest, longest = element.get("min_length", 0), element.get("max_length", 3000)
    if not shortest <= len(value) <= longest:
        raise ValueError(f"{label!r} takes {shortest} to {longest} characters")
    return {element["action_id"]: {"type": "plain_text_input", "value": value}}
