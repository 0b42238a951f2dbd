"""What tracing can find."""

from bot.api import Cause

REFERENCE_MISSING = Cause("reference-missing", "it refers to an object that does not exist")
WRONG_NAMESPACE = Cause("reference-wrong-namespace", "what it refers to is in another namespace")
WRONG_KIND = Cause("reference-wrong-kind", "it refers to an object by the wrong kind")
KIND_MISSING = Cause("reference-kind-missing", "it needs a kind that is not installed")
PART_MISSING = Cause("reference-part-missing", "what it refers to lacks a key, port or section")
NOT_ADMITTED = Cause("reference-not-admitted", "what it refers to does not admit it")
CYCLE = Cause("dependency-cycle", "objects wait for each other")
SELECTS_NOTHING = Cause("selector-matches-nothing", "a selector matches nothing")
NOT_SELECTED = Cause("not-selected", "nothing that should pick it up selects it")
CONTRADICTION = Cause("settings-contradict", "its settings can't all hold")
PAUSED = Cause("reconciliation-paused", "it is paused on purpose")
PEER_FAILING = Cause("peer-failing", "a call to another system fails")
NOT_PERMITTED = Cause("rights-missing", "a ServiceAccount lacks a right")
SETTING_AT_FAULT = Cause("setting-at-fault", "an error points to one of its settings")
ERROR_UNDERSTOOD = Cause("error-reported", "its controller reports an error", "broad")
CONTROLLER_DOWN = Cause("controller-down", "the controller for its kind is down")
NOT_WATCHED = Cause("controller-not-watching", "its controller does not watch it")
STILL_IN_USE = Cause("still-referred-to", "another object still refers to it")
CLAIMED_TWICE = Cause("claimed-twice", "two objects claim the same thing")
