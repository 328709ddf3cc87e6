"""Benchmark inputs of any size, generated from a corpus: JSON Lines, tables and help desk exports."""

import csv
import json
from dataclasses import fields, replace
from datetime import UTC, datetime, timedelta
from itertools import cycle
from operator import attrgetter

import xlsxwriter

from turnout.conversation import Conversation, Message
from turnout.data.writing import write_conversations

START = datetime(2025, 1, 13, tzinfo=UTC)
_get_untimed_fields = attrgetter(*(field.name for field in fields(Message) if field.name != "timestamp"))


def repeat_conversations(conversations, messages):
    """Repeat `conversations` up to about `messages` messages, with unique ids, timestamps and openings."""
    total = 0
    for number, conversation in enumerate(cycle(conversations), 1):
        if total >= messages:
            return
        timed_messages = [
            Message(*_get_untimed_fields(message), START + timedelta(seconds=7 * (total + index)))
            for index, message in enumerate(conversation.messages)
        ]
        timed_messages[0].content += f" (order {number})"
        total += len(timed_messages)
        yield replace(conversation, id=str(number), messages=timed_messages)


def regroup_conversations(conversations, turns):
    """Regroup the messages into dialogs of `turns` turns."""
    messages = [message for conversation in conversations for message in conversation.messages]
    return [
        Conversation(str(start), messages[start : start + 2 * turns])
        for start in range(0, len(messages), 2 * turns)
    ]


def write_json_lines(conversations, path):
    with path.open("w") as file:
        write_conversations(conversations, file)


def write_csv(conversations, path):
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows(_iter_rows(conversations, lambda time: f"{time:%m/%d/%Y %I:%M:%S %p}"))


def write_workbook(conversations, path):
    options = {"constant_memory": True, "remove_timezone": True, "default_date_format": "dd/mm/yy hh:mm"}
    with xlsxwriter.Workbook(path, options | {"strings_to_formulas": False}) as workbook:
        sheet = workbook.add_worksheet()
        for number, row in enumerate(_iter_rows(conversations, lambda time: time)):
            sheet.write_row(number, 0, row)


def write_export(source, conversations, path):
    with path.open("w") as file:
        file.writelines(json.dumps(EXPORTS[source](conversation)) + "\n" for conversation in conversations)


def write_question_answer_csv(conversations, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["session_id", "question", "answer", "category"])
        for conversation in conversations:
            for question, answer in zip(
                conversation.messages[::2], conversation.messages[1::2], strict=False
            ):
                writer.writerow([conversation.id, question.content, answer.content, question.route])


def write_reply_chain_csv(conversations, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["tweet_id", "author_id", "inbound", "created_at", "text", "in_response_to_tweet_id"])
        for conversation in conversations:
            for index, message in enumerate(conversation.messages):
                author_id = _select_by_role(message, conversation.id, "support")
                time = f"{message.timestamp:%a %b %d %H:%M:%S %z %Y}"
                parent_id = f"{conversation.id}-{index - 1}" if index else ""
                row = [author_id, message.role == "user", time, message.content, parent_id]
                writer.writerow([f"{conversation.id}-{index}", *row])


def write_rasa_events_csv(conversations, path):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["sender_id", "type_name", "timestamp", "data"])
        for conversation in conversations:
            for event in _build_rasa_tracker(conversation)["events"]:
                writer.writerow([conversation.id, event["event"], event["timestamp"], json.dumps(event)])


def write_nlu_file(conversations, path):
    with path.open("w", encoding="utf-8") as file:
        file.write("nlu:\n")
        for conversation in conversations:
            file.write(f"- intent: {_get_team(conversation)}\n  examples: |\n")
            file.writelines(
                f"    - {' '.join(message.content.split())}\n" for message in conversation.messages
            )


def write_records(build_records, conversations, path):
    with path.open("w") as file:
        for conversation in conversations:
            file.writelines(json.dumps(record) + "\n" for record in build_records(conversation))


def build_sharegpt_records(conversation):
    turns = [
        {"from": _select_by_role(message, "human", "gpt"), "value": message.content}
        for message in conversation.messages
    ]
    return [{"id": conversation.id, "conversations": turns}]


def build_litellm_records(conversation):
    """One request per user message, each with the whole history and its own trace id."""
    messages = _build_openai_request(conversation)["messages"]
    return [
        {
            "trace_id": f"{conversation.id}-{index}",
            "call_type": "acompletion",
            "end_user": conversation.id,
            "startTime": conversation.messages[index].timestamp.timestamp(),
            "messages": messages[:index],
            "response": {"choices": [{"message": messages[index]}]},
        }
        for index in range(1, len(messages), 2)
    ]


def build_zendesk_email_records(conversation):
    """A ticket and its events. Each customer's reply quotes the previous message."""
    ticket = _build_zendesk_ticket(conversation) | {"subject": "My booking"}
    events = []
    for index, comment in enumerate(ticket.pop("comments")):
        if index and comment["author_id"] == ticket["requester_id"]:
            comment["html_body"] += (
                "<div>On Mon, 13 Jan 2025 at 10:00, Support &lt;help@example.com&gt; wrote:</div>"
                f"<blockquote>{conversation.messages[index - 1].content}</blockquote>"
            )
        event = comment | {"id": index, "event_type": "Comment", "via": {"channel": "email"}}
        events.append({"ticket_id": conversation.id, "child_events": [event]})
    return [{"tickets": [ticket]}, {"ticket_events": events}]


def _iter_rows(conversations, format_time):
    yield "Ticket ID", "Created at", "Speaker", "Text", "Team", "CSAT"
    for conversation in conversations:
        for message in conversation.messages:
            speaker = _select_by_role(message, "Customer", "Bot")
            yield (
                conversation.id,
                format_time(message.timestamp),
                speaker,
                message.content,
                _get_team(conversation),
                _get_rating(conversation),
            )


def _select_by_role(message, user, bot):
    return user if message.role == "user" else bot


def _get_team(conversation):
    return next((message.route for message in conversation.messages if message.route), "general")


def _get_rating(conversation):
    return int(conversation.id) % 5 + 1


def _build_zendesk_ticket(conversation):
    comments = [
        {
            "author_id": _select_by_role(message, 1, 2),
            "body": message.content,
            "html_body": f'<div class="zd-comment" dir="auto"><p>{message.content}</p></div>',
            "public": True,
            "created_at": message.timestamp.isoformat(),
            "via": {"channel": _select_by_role(message, "web", "answer_bot")},
        }
        for message in conversation.messages
    ]
    return {
        "id": conversation.id,
        "requester_id": 1,
        "group": {"id": 1, "name": _get_team(conversation)},
        "satisfaction_rating": {"score": "good" if _get_rating(conversation) > 2 else "bad"},
        "comments": comments,
    }


def _build_intercom_conversation(conversation):
    parts = [
        {
            "part_type": "comment",
            "body": f"<p>{message.content}</p>",
            "created_at": int(message.timestamp.timestamp()),
            "author": {"type": _select_by_role(message, "user", "bot")},
            "assigned_to": None,
        }
        for message in conversation.messages
    ]
    return {
        "id": conversation.id,
        "created_at": parts[0]["created_at"],
        "source": parts[0],
        "conversation_parts": {"conversation_parts": parts[1:], "total_count": len(parts) - 1},
        "team_assignee_id": _get_team(conversation),
        "conversation_rating": {"rating": _get_rating(conversation)},
    }


def _build_chatwoot_conversation(conversation):
    messages = [
        {
            "id": number,
            "conversation_id": conversation.id,
            "message_type": _select_by_role(message, 0, 1),
            "content": message.content,
            "content_attributes": {},
            "created_at": int(message.timestamp.timestamp()),
            "sender": {"type": _select_by_role(message, "contact", "agent_bot")},
        }
        for number, message in enumerate(conversation.messages)
    ]
    return {"id": conversation.id, "meta": {"team": {"name": _get_team(conversation)}}, "messages": messages}


def _build_rasa_tracker(conversation):
    events = [
        {
            "event": _select_by_role(message, "user", "bot"),
            "timestamp": message.timestamp.timestamp(),
            "text": message.content,
            "parse_data": {"intent": {"name": message.intent}},
        }
        for message in conversation.messages
    ]
    return {"sender_id": conversation.id, "events": events}


def _build_openai_request(conversation):
    messages = [{"role": message.role, "content": message.content} for message in conversation.messages]
    return {"model": "support", "conversation_id": conversation.id, "messages": messages}


EXPORTS = {
    "zendesk": _build_zendesk_ticket,
    "intercom": _build_intercom_conversation,
    "chatwoot": _build_chatwoot_conversation,
    "rasa": _build_rasa_tracker,
    "openai": _build_openai_request,
}
