"""Accuracy with weak labels on multiwoz: only each dialog's last topic, or ten examples and unlabelled logs.

    python -m benchmarks.weak_labels

`general` (greetings and goodbyes) is no ticket's topic, so every row is scored without those messages.
"""

from dataclasses import replace

from benchmarks.corpora import Corpora, build_parser
from turnout import Router
from turnout.data.writing import write_conversations
from turnout.evaluation.figures import evaluate
from turnout.evaluation.formatting.markdown_table import Table, format_percent

UNLABELLED_CONVERSATIONS = 500


def remove_labels(conversation, keep_route=lambda route: False):
    messages = [
        replace(m, route=m.route if keep_route(m.route) else None, intent=None) for m in conversation.messages
    ]
    return replace(conversation, messages=messages)


def convert_to_ticket(conversation):
    topics = [message.route for message in conversation.messages if message.route not in (None, "general")]
    return replace(remove_labels(conversation), route=topics[-1] if topics else None)


def copy_ticket_route_to_messages(conversation):
    ticket = convert_to_ticket(conversation)
    return replace(ticket, messages=[replace(message, route=ticket.route) for message in ticket.messages])


def main():
    arguments = build_parser(__doc__).parse_args()
    corpora = Corpora(arguments.data, arguments.models)
    corpora.models.mkdir(parents=True, exist_ok=True)

    def write_split(name, transform, part, max_count=None):
        path = corpora.models / f"{name}-{part}.jsonl"
        with path.open("w", encoding="utf-8") as file:
            write_conversations(map(transform, corpora.read("multiwoz", part)[:max_count]), file)
        return path

    def train_variant(name, transform):
        return corpora.ensure_model(
            name, 0, [write_split(name, transform, "train"), "--valid", write_split(name, transform, "valid")]
        )

    logs = write_split("unlabelled", remove_labels, "train", UNLABELLED_CONVERSATIONS)
    models = {
        "A route on every message": corpora.ensure_model("multiwoz"),
        "The last topic as the ticket's route": train_variant("tickets", convert_to_ticket),
        "The same, copied to every message": train_variant("copied", copy_ticket_route_to_messages),
        "Ten examples a route": corpora.ensure_model("multiwoz-10"),
        f"The same and {UNLABELLED_CONVERSATIONS} unlabelled logs": corpora.ensure_model(
            "unlabelled", 0, [corpora.data / "multiwoz" / "routes-10.yaml", logs]
        ),
    }
    test = [
        remove_labels(c, keep_route=lambda route: route != "general")
        for c in corpora.read("multiwoz", "test")
    ]
    rows = []
    for label, model_directory in models.items():
        router = Router.load(model_directory)
        routes, hi = evaluate(router, test)["routes"], router.start().user("hi")
        accuracies = (routes["micro_f1"], routes["follow_ups"]["accuracy"], routes["switches"]["accuracy"])
        rows.append([label, *map(format_percent, accuracies), f"{hi.action} {hi.route} {hi.confidence:.2f}"])
    print(Table(["Labels", "Micro-F1", "Follow-ups", "Switches", '"hi"'], rows))


if __name__ == "__main__":
    main()
