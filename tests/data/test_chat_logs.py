import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.data.helpers import format_json_lines, get_import_summary, get_transcript, run_import, write_file
from turnout.errors import DataError


def make_request(texts, time=None, **fields):
    messages = [{"role": ["user", "assistant"][i % 2], "content": text} for i, text in enumerate(texts)]
    response = {"choices": [{"message": messages.pop()}], "created": time and 1772400000 + time}
    return {"model": "m", "messages": messages, "response": response, **fields}


def import_texts(directory, *records, flags=()):
    path = write_file(directory / "a.jsonl", format_json_lines(*records))
    return ["".join(m.content for m in c.messages) for c in run_import(directory, "openai", path, *flags)]


@pytest.mark.parametrize("key", ["conversations", "conversation", "messages", "items"])
def test_sharegpt_roles_and_labels(tmp_path, key):
    turns = [("system", "Be brief"), ("Human", "a"), ("function_call", '{"name": "transfer_to_billing"}')]
    turns += [("observation", "{}"), ("gpt", "b"), ("agent", "c")]
    export = [{"id": 7, "satisfaction": 4, key: [{"from": name, "value": text} for name, text in turns]}]
    [conversation] = run_import(tmp_path, "openai", write_file(tmp_path / "a.json", export))
    assert get_transcript(conversation) == [("user", "a"), ("bot", "b"), ("human", "c")]
    assert (conversation.id, conversation.route, conversation.satisfaction) == ("7", "billing", 4)


def test_unknown_sharegpt_speaker_requires_role_flag(tmp_path):
    record = {"conversations": [{"from": "Gast", "value": "a"}]}
    with pytest.raises(DataError, match='--role "Gast=user"'):
        import_texts(tmp_path, record)
    assert import_texts(tmp_path, record, flags=["--role", "Gast=user"]) == ["a"]


@pytest.mark.parametrize(
    ("requests", "expected"),
    [
        ([make_request("aB"), make_request("aC"), make_request("aBdE")], ["aBdE", "aC"]),
        ([make_request("aB"), make_request("aCdE")], ["aB", "aCdE"]),
        ([make_request("aB"), make_request("aB")], ["aB", "aB"]),
        ([make_request("aB", user="1"), make_request("aBcD", user="2")], ["aB", "aBcD"]),
        ([make_request("aB", 1, user="1"), make_request("aC", 5, user="1")], ["aC"]),
        ([make_request("aB", 1, user="1"), make_request("aC", 90_000, user="1")], ["aB", "aC"]),
        ([make_request("aB", trace_id="1"), make_request("aBcD", trace_id="2")], ["aBcD"]),
        ([make_request("aB", trace_id="1"), make_request("aC", trace_id="1")], ["aC"]),
        (
            [
                make_request("aB", trace_id="1"),
                make_request("aB", trace_id="2"),
                make_request("aBcD", trace_id="1"),
            ],
            ["aBcD", "aB"],
        ),
        ([make_request("aB", session_id="1"), make_request("aCdE", session_id="1")], ["aCdE"]),
        ([make_request("aB", status="failure", response=None), make_request("aB")], ["aB"]),
    ],
)
def test_requests_are_merged_only_within_a_conversation(tmp_path, requests, expected):
    assert import_texts(tmp_path, *requests) == expected


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.lists(st.integers(1, 4), min_size=1, max_size=4), st.randoms(use_true_random=False))
def test_requests_in_any_order_give_one_conversation_per_customer(tmp_path_factory, turn_counts, random):
    expected = ["".join(f"q{customer}" for _ in range(count)) for customer, count in enumerate(turn_counts)]
    requests = [make_request(text[:end], end) for text in expected for end in range(2, len(text) + 1, 2)]
    random.shuffle(requests)
    assert sorted(import_texts(tmp_path_factory.getbasetemp() / "log", *requests)) == expected


def test_column_flag_names_the_conversation_id(tmp_path):
    requests = [make_request(texts, extra={"visit": visit}) for texts, visit in [("aB", 1), ("aBcD", 2)]]
    assert import_texts(tmp_path, *requests, flags=["--column", "conversation_id=extra.visit"]) == [
        "aB",
        "aBcD",
    ]


def test_litellm_spend_logs_are_read_and_other_calls_are_counted(tmp_path):
    records = [{"call_type": "aembedding", "messages": "a"}, {"call_type": "acompletion", "messages": "{}"}]
    for texts in ("aB", "aBcD"):
        request = make_request(texts)
        columns = {
            "response": json.dumps(request.pop("response")),
            "proxy_server_request": json.dumps(request),
        }
        records.append({"call_type": "acompletion", "session_id": texts, "messages": {}, **columns})
    assert import_texts(tmp_path, {"data": records}) == ["aBcD"]
    summary = get_import_summary("openai", tmp_path / "a.jsonl")
    assert "Skipped 1: call that is not a chat" in summary and "Skipped 1: request whose messages" in summary


@pytest.mark.parametrize("encode", [list, json.dumps])
@pytest.mark.parametrize("role_key", ["from", "role"])
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["prompter", "assistant"], ["user", "bot"]),
        (["user", "assistant"], ["user", "bot"]),
        (["Human", "gpt", "agent"], ["user", "bot", "human"]),
        (["customer", "gpt", "human"], ["user", "bot", "human"]),
    ],
)
def test_sharegpt_role_words(tmp_path, encode, role_key, words, expected):
    export = [{"conversations": encode([{role_key: word, "value": "a"} for word in words])}]
    [conversation] = run_import(tmp_path, "openai", write_file(tmp_path / "a.json", export))
    assert get_transcript(conversation) == [(speaker, "a") for speaker in expected]


def test_litellm_calls_of_other_apis(tmp_path):
    reply = {"role": "assistant", "content": [{"type": "output_text", "text": "b"}]}
    records = [
        {"call_type": "aresponses", "messages": "a", "response": {"output": [{"type": "reasoning"}, reply]}},
        {
            "call_type": "anthropic_messages",
            "messages": [{"role": "user", "content": "c"}],
            "response": reply,
        },
        {"call_type": "atext_completion", "messages": "d"},
    ]
    assert import_texts(tmp_path, *records) == ["ab", "cb"]


def test_lone_surrogate_is_read(tmp_path):
    assert len(import_texts(tmp_path, make_request(["cut \ud83d", "b"]), make_request(["c", "d"]))) == 2


def test_transfer_call_after_a_plain_history(tmp_path):
    request = make_request(["a", "b"])
    request["response"]["choices"][0]["message"]["tool_calls"] = [{"function": {"name": "transfer_to_sales"}}]
    [conversation] = run_import(tmp_path, "openai", write_file(tmp_path / "a.json", request))
    assert conversation.messages[0].route == "sales"
