"""Router and Dialog: the public API over a model and a policy."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, Self

from turnout.config import Config
from turnout.conversation import Message
from turnout.errors import InputError
from turnout.openai_format import parse_openai_messages
from turnout.policy.decide import clear_handoff, decide, decide_background_task, decide_conversation
from turnout.policy.decision import Decision
from turnout.policy.rules import Rules
from turnout.policy.state import DEFAULT_HOLD_MESSAGE_COUNT, PolicyState
from turnout.prefix_cache import PrefixCache, compute_prefix_keys
from turnout.runtime.model import Model
from turnout.text.background_tasks import BackgroundTask, detect_task, detect_tasks


class Router:
    """A loaded model with its rules. Thread-safe."""

    def __init__(self, model: Model, config: Config | None = None) -> None:
        manifest = model.manifest
        self.config = config.merge_with_saved(manifest.config) if config else manifest.config
        self.model = model.copy_with_phrases(self.config.signals)
        self.routes = manifest.routes
        self.rules = Rules.build(manifest.routes, manifest.thresholds, manifest.scale, self.config)
        self._prefix_cache = PrefixCache()

    @classmethod
    def load(
        cls, model_directory: str | Path, config: str | Path | Config | None = None, *, threads: int = 1
    ) -> Self:
        """Load a model. `config` overrides the config that was saved with it at training."""
        if config is not None and not isinstance(config, Config):
            config = Config.load(config)
        return cls(Model(Path(model_directory), threads), config)

    def start(self, memory: bytes | None = None, policy: PolicyState | None = None) -> "Dialog":
        """Create a dialog, or restore one from its `memory` and `policy`."""
        return Dialog(self, memory, policy)

    def rebuild(self, transcript: Iterable[Message], policy: PolicyState | None = None) -> "Dialog":
        """Recompute a dialog's `memory` from `transcript`, as after a model change. `policy` is unchanged."""
        dialog = self.start(policy=policy)
        for message in transcript:
            dialog.read(message)
        return dialog

    def route(
        self,
        messages: Iterable[Any],
        *,
        force: str | None = None,
        allowed: Collection[str] | None = None,
        automatic: bool = True,
    ) -> Decision:
        """`Dialog.user` for the last user message of an OpenAI message list. The action is never `wait`."""
        history = parse_openai_messages(messages)
        while history and history[-1].role != "user":
            history.pop()
        if not history:
            raise InputError("There is no user message to route. Add one with the role 'user'.")
        keys = compute_prefix_keys(history)
        cached_length, snapshot = self._prefix_cache.find_longest_prefix(keys[:-1])
        dialog = self.start(*snapshot)
        uncached = history[cached_length:]
        tasks = detect_tasks(uncached)
        dialog._replay_history(message for index, message in enumerate(uncached[:-1]) if index not in tasks)
        if task := tasks.get(len(uncached) - 1):
            return dialog._decide_task(task, force, allowed)
        decision = dialog._decide_message(history[-1].content, history[-1].intent, force, allowed, automatic)
        # The cache key omits `force`, `allowed` and `automatic`, so only cache calls with their defaults.
        if force is None and allowed is None and automatic:
            self._prefix_cache.store_snapshot(keys[-1], (dialog.memory, clear_handoff(dialog.policy)))
        return decision


class Dialog:
    """One conversation, at constant cost and size per turn. Not thread-safe."""

    __slots__ = ("_follows_task", "_model", "_rules", "_state", "policy")

    def __init__(self, router: Router, memory: bytes | None, policy: PolicyState | None) -> None:
        self._model, self._rules = router.model, router.rules
        self._state = router.model.unpack_state(memory)
        self.policy = policy or PolicyState()
        self._follows_task = False  # whether the last user message was a background task

    @property
    def memory(self) -> bytes:
        """The serialized model state. Valid only for a model with the same `model.id`."""
        return self._model.pack_state(self._state)

    def user(
        self,
        text: str,
        *,
        intent: str | None = None,
        force: str | None = None,
        allowed: Collection[str] | None = None,
        automatic: bool = True,
    ) -> Decision:
        """Decide on a user message. On an exception, the dialog is unchanged.

        `force` sets the route and `allowed` restricts the candidates, for this message only. With
        `automatic=False`, only `emergency`, `asked_for_person` and `always_human` trigger a handoff.

        A chat front end's background task, such as a request for a title, is never a handoff. Neither it nor
        its reply changes `memory` or `policy`.
        """
        task = detect_task(text) if isinstance(text, str) else None  # the model rejects other types
        if task:
            decision = self._decide_task(task, force, allowed)
        else:
            decision = self._decide_message(text, intent, force, allowed, automatic)
        self._follows_task = task is not None
        return decision

    def assistant(self, text: str | None, *, intent: str | None = None) -> None:
        """Process a reply from a bot or a human agent."""
        if not self._follows_task:
            self._state = self._model.process_reply(self._state, text, intent)

    def read(self, message: Message) -> None:
        """Update the model state with a message of any role, without running the policy."""
        if message.role == "user":
            self._follows_task = detect_task(message.content) is not None
            if not self._follows_task:
                self._state, _ = self._model.predict_message(self._state, message.content, message.intent)
        elif message.role == "assistant":
            self.assistant(message.content, intent=message.intent)

    def hold(self, route: str | None = None, *, messages: int = DEFAULT_HOLD_MESSAGE_COUNT) -> None:
        """Pin the next `messages` user messages to `route`, which defaults to the active route."""
        route = route or self.policy.route
        if route is None or route not in self._rules.routes:
            raise InputError(f"`route` must be one of: {', '.join(self._rules.routes)}; found {route!r:.60}.")
        if messages < 1:
            raise InputError(f"`messages` must be at least 1; found {messages}.")
        self.policy = self.policy.hold_route(route, messages)

    def release(self) -> None:
        """End a hold."""
        self.policy = self.policy.release_hold()

    def resume(self) -> None:
        """After a handoff, return the conversation to the bots."""
        self.policy = self.policy.resume()

    def _decide_message(
        self,
        text: str,
        intent: str | None,
        force: str | None,
        allowed: Collection[str] | None,
        automatic: bool,
    ) -> Decision:
        state, prediction = self._model.predict_message(self._state, text, intent)
        self.policy, decision = decide(self._rules, self.policy, prediction, force, allowed, automatic)
        self._state = state
        return decision

    def _decide_task(
        self, task: BackgroundTask, force: str | None, allowed: Collection[str] | None
    ) -> Decision:
        _, prediction = self._model.predict_message(self._state, task.get_first_message())
        return decide_background_task(self._rules, self.policy, prediction, force, allowed)

    def _replay_history(self, messages: Iterable[Message]) -> None:
        """Update the model and policy states with earlier messages, without applying their handoffs."""
        predictions = []
        for message in messages:
            if message.role == "user":
                self._state, prediction = self._model.predict_message(
                    self._state, message.content, message.intent
                )
                predictions.append(prediction)
            else:
                self.read(message)
        self.policy, _ = decide_conversation(self._rules, predictions, self.policy, apply_handoffs=False)
