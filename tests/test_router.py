import json
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest

from turnout import Router
from turnout.config import Config
from turnout.conversation import MAX_MESSAGE_CHARS, Message
from turnout.errors import ConfigError, InputError

BILLING, SHIPPING = "I was charged twice for my order", "My parcel has not been delivered"
PERSON = "I want to talk to a human"
TASK = f"Write a title for the chat below.\n\nUSER: {PERSON}\nASSISTANT: One moment."


def make_user_message(content):
    return {"role": "user", "content": content}


def run_dialog(dialog, messages):
    decisions = []
    for message in messages:
        if message.role == "user":
            decisions.append(dialog.user(message.content))
        else:
            dialog.assistant(message.content)
    return decisions


def test_follow_up_keeps_active_route(router):
    for first_text, route in ((BILLING, "billing"), (SHIPPING, "shipping")):
        dialog = router.start()
        first = dialog.user(first_text)
        dialog.assistant("Shall I look into it?")
        assert (first.action, first.route, dialog.user("yes").route) == ("route", route, route)
        assert 1 <= first.satisfaction <= 5
        assert json.loads(json.dumps(first.to_dict()))["scores"][route] == first.confidence


def test_route_with_automatic_false_skips_automatic_triggers(router):
    repeated_messages = [make_user_message(BILLING)] * 4
    assert router.route(repeated_messages).action == "handoff"
    assert router.route(repeated_messages, automatic=False).action == "route"
    assert router.route([*repeated_messages, make_user_message(PERSON)], automatic=False).action == "handoff"


def test_handoff_lasts_until_resume(router):
    dialog = router.start()
    dialog.user(BILLING)
    decisions = [dialog.user(PERSON), dialog.user("Are you there?")]
    assert [(decision.action, decision.team) for decision in decisions] == [
        ("handoff", "billing"),
        ("wait", "billing"),
    ]
    dialog.resume()
    assert dialog.user(SHIPPING).action in ("route", "clarify")
    assert dialog.user(PERSON).action == "handoff"


def test_hold_lasts_until_release_or_person_request(router):
    dialog = router.start()
    dialog.user(SHIPPING)
    dialog.hold()
    for text in ("55821", '/choose{"slot": 2}', BILLING):
        decision = dialog.user(text)
        assert (decision.action, decision.route) == ("route", "shipping")
    dialog.release()
    assert "held" not in dialog.user(BILLING, automatic=False).reasons
    dialog.hold("technical")
    assert dialog.user(PERSON).action == "handoff"


@pytest.mark.parametrize(
    ("hold", "error"),
    [
        ({}, "`route` must be one of: billing, shipping, technical; found None"),
        ({"route": "sales"}, "found 'sales'"),
        ({"route": "billing", "messages": 0}, "`messages` must be at least 1; found 0"),
    ],
)
def test_invalid_hold_arguments_raise(router, hold, error):
    with pytest.raises(InputError, match=error):
        router.start().hold(**hold)


def test_force_and_allowed_apply_to_one_message(router):
    dialog = router.start()
    assert dialog.user(BILLING, force="technical").route == "technical"
    assert dialog.user("My invoice is wrong", allowed=["shipping"]).route == "shipping"
    assert dialog.user("Please refund the payment to my card").route == "billing"


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (BILLING, {"force": "sales"}),
        (PERSON, {"allowed": []}),
        (None, {}),
        ("a" * (MAX_MESSAGE_CHARS + 1), {}),
    ],
    ids=["force", "allowed", "no text", "too long"],
)
def test_failed_call_leaves_dialog_unchanged(router, text, options):
    dialog = router.start()
    dialog.user(SHIPPING)
    dialog.assistant("Which order?")
    before = dialog.memory, dialog.policy
    with pytest.raises(InputError):
        dialog.user(text, **options)
    assert (dialog.memory, dialog.policy) == before


@pytest.mark.parametrize(
    "text", ["", " \n", "👍🏽", "\ud83d", "\0", "我的包裹在哪里", "أين طلبي", "[SEP]"], ids=ascii
)
def test_unusual_text_and_consecutive_roles_are_accepted(router, text):
    dialog = router.start()
    for _ in range(3):
        dialog.assistant(text)
    for decision in (dialog.user(text), dialog.user(text)):
        assert decision.action in ("route", "clarify")
        assert 0 < decision.confidence <= 1


def test_long_message_keeps_both_ends_and_reports_message_cut(router):
    padding = " and so on" * 500
    for text in (PERSON + padding, f"{padding}. {PERSON}"):
        assert {"message_cut", "asked_for_person"} <= router.start().user(text).reasons.keys()
    assert "message_cut" not in router.start().user(PERSON).reasons


def test_repeated_question_triggers_handoff(router):
    dialog = router.start()
    decisions = [dialog.user("When will my parcel be delivered?") for _ in range(3)]
    assert ["repeated" in decision.reasons for decision in decisions] == [False, True, True]
    assert "repeated_question" in decisions[-1].reasons


def test_route_skips_non_inputs_and_matches_dialog(router):
    messages = [
        {"role": "system", "content": SHIPPING * 5000},
        make_user_message([{"type": "text", "text": BILLING}]),
        {"role": "assistant", "content": None, "tool_calls": []},
        {"role": "tool", "content": SHIPPING},
        {"role": "assistant", "content": "Shall I refund it?"},
        make_user_message("yes"),
        {"role": "assistant", "content": "Done."},
    ]
    dialog = router.start()
    dialog.user(BILLING)
    dialog.assistant("Shall I refund it?")
    assert router.route(messages) == dialog.user("yes")


def test_route_never_returns_wait(router):
    assert router.route([make_user_message(PERSON), make_user_message(PERSON)]).action == "handoff"
    assert router.route([make_user_message(PERSON), make_user_message(BILLING)]).action != "wait"


@pytest.mark.parametrize("messages", [[], [{"role": "assistant", "content": "Hello"}]])
def test_route_requires_user_message(router, messages):
    with pytest.raises(InputError, match="no user message"):
        router.route(messages)


def test_router_is_thread_safe(router, helpdesk):
    def get_decisions(conversation):
        return run_dialog(router.start(), conversation.messages)

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(get_decisions, helpdesk)) == list(map(get_decisions, helpdesk))


def test_dialog_restores_from_memory_or_transcript(router, helpdesk):
    messages = helpdesk[0].messages
    expected = run_dialog(router.start(), messages)
    for index in range(len(messages)):
        dialog = router.start()
        earlier = run_dialog(dialog, messages[:index])
        restored = router.start(dialog.memory, dialog.policy)
        for continued_dialog in (restored, router.rebuild(messages[:index], dialog.policy)):
            assert earlier + run_dialog(continued_dialog, messages[index:]) == expected


def test_memory_of_other_model_raises(router):
    with pytest.raises(InputError, match="another model"):
        router.start(router.start().memory + bytes(4))


def test_dialog_memory_use_is_constant(router):
    dialog, sizes = router.start(), set()

    def run_turns(turns):
        for turn in turns:
            reply = Message("assistant", "Looking. " * (turn % 90))
            run_dialog(
                dialog, [Message("user", f"Where is order {turn * 7919}?"), reply, reply][: 1 + turn % 3]
            )
            sizes.add(len(dialog.memory))

    run_turns(range(900))
    tracemalloc.start()
    run_turns(range(900, 1200))
    retained_bytes, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(sizes) == 1
    assert retained_bytes < 20_000


def test_config_file_sets_teams_and_is_validated(model_directory, tmp_path):
    path = tmp_path / "turnout.yaml"
    path.write_text("routes:\n  billing: {team: finance, always_human: yes}\n")
    decision = Router.load(str(model_directory), config=str(path)).start().user(BILLING)
    assert (decision.action, decision.team) == ("handoff", "finance")
    path.write_text("policy: {satisfaction_below: 4.9}\n")
    with pytest.raises(ConfigError, match="most conversations"):
        Router.load(model_directory, path)


@pytest.mark.parametrize("arguments", [{}, {"force": "technical"}, {"allowed": ["shipping"]}], ids=str)
def test_prefix_cache_does_not_change_decisions(router, arguments):
    reply = {"role": "assistant", "content": "Which order?"}
    tool = {"role": "tool", "content": "{}"}
    messages = [
        make_user_message(BILLING),
        reply,
        make_user_message(BILLING),
        tool,
        make_user_message(PERSON),
        make_user_message("hm"),
        reply,
        make_user_message(SHIPPING),
    ]
    edited = [make_user_message(SHIPPING), *messages[1:]]
    cached_router = Router(router.model)
    for history in (messages, edited):
        for end in range(1, len(history) + 1):
            cached_router.route(history[:end], **arguments)
            # An unclear request goes to the team of the active route, which exposes the cached policy state.
            longer, options = [*history[:end], make_user_message(PERSON)], {"allowed": router.routes}
            assert cached_router.route(longer, **options) == Router(router.model).route(longer, **options)


def route_texts(router, *texts):
    roles = ("user", "assistant")
    return router.route([{"role": roles[index % 2], "content": text} for index, text in enumerate(texts)])


def test_route_never_hands_off_a_background_task(router):
    decision = route_texts(router, BILLING, "Which invoice?", TASK)
    assert (decision.route, decision.action, decision.reasons) == ("billing", "route", {"background_task": 1})
    assert route_texts(router, TASK).action != "handoff"
    assert route_texts(router, PERSON, "Ok", TASK).action != "handoff"


def test_route_ignores_earlier_background_tasks(router):
    route_texts(router, BILLING, "Ok", TASK)
    decision = route_texts(router, BILLING, "Ok", TASK, "{}", TASK, "{}", SHIPPING)
    assert decision == route_texts(router, BILLING, "Ok", SHIPPING)


def test_background_task_and_its_reply_leave_dialog_unchanged(router):
    dialog = router.start()
    dialog.user(BILLING)
    before = dialog.memory, dialog.policy
    decision = dialog.user(TASK)
    dialog.assistant("A title")
    assert (decision.route, decision.action, decision.reasons) == ("billing", "route", {"background_task": 1})
    assert (dialog.memory, dialog.policy) == before
    transcript = [Message("user", BILLING), Message("user", TASK), Message("assistant", "A title")]
    assert router.rebuild(transcript).memory == dialog.memory
    assert dialog.user(PERSON).action == "handoff"
    assert dialog.user(TASK).action == "wait"


def test_background_task_on_always_human_route_reaches_no_bot(router):
    config = Config.model_validate({"routes": {"billing": {"always_human": True}}})
    decision = route_texts(Router(router.model, config), BILLING, "Ok", TASK)
    assert (decision.action, decision.team) == ("clarify", None)
