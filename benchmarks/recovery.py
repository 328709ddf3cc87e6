"""Recovery from a misroute: routing accuracy after a reply from the wrong route's bot.

    python -m benchmarks.recovery [NAME ...]

Before a user message that names its topic, the true reply is replaced by one from another route's bot.
A message names its topic if it contains its route's name, as in "hotel" or "flight".
"""

import random
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from benchmarks.corpora import Corpora, build_parser
from turnout import Router
from turnout.conversation import Conversation
from turnout.evaluation.formatting.markdown_table import Table, format_percent

MAX_CASE_COUNT = 1000


def iter_cases(conversations):
    """Yield pairs: a history with its true reply, and the same history with another route's reply."""
    rng = random.Random(0)
    replies = [
        (message.route, reply)
        for conversation in conversations
        for message, reply in pairwise(conversation.messages)
        if message.route
    ]
    histories = [
        conversation.messages[: index + 1]
        for conversation in conversations
        for index, message in enumerate(conversation.messages)
        if index > 1 and message.route and message.route.removesuffix("s") in message.content.lower()
    ]
    for *earlier, reply, last in rng.sample(histories, min(MAX_CASE_COUNT, len(histories))):
        excluded_routes = {last.route, earlier[-1].route, "general"}
        wrong_reply = next(
            text for route, text in iter(lambda: rng.choice(replies), None) if route not in excluded_routes
        )
        yield [
            Conversation("", [*earlier, variant, last])
            for variant in (reply, replace(reply, content=wrong_reply.content))
        ]


def compute_accuracy(router, histories):
    last = (predictions[-1].routes for predictions in router.model.predict(histories))
    routes = (router.routes[scores.index(max(scores))] for scores in last)
    return fmean(
        route == history.messages[-1].route for route, history in zip(routes, histories, strict=True)
    )


def main():
    parser = build_parser(__doc__)
    parser.add_argument("names", nargs="*", default=["multiwoz", "sgd", "multiwoz-10", "sgd-10"])
    arguments = parser.parse_args()
    corpora, rows = Corpora(arguments.data, arguments.models), []
    for name in arguments.names:
        router = Router.load(corpora.ensure_model(name))
        true_histories, wrong_histories = zip(*iter_cases(corpora.read(name, "test")), strict=True)
        true_accuracy, wrong_accuracy = (
            compute_accuracy(router, true_histories),
            compute_accuracy(router, wrong_histories),
        )
        rows.append(
            [
                name,
                str(len(true_histories)),
                format_percent(true_accuracy),
                format_percent(wrong_accuracy),
                format_percent(wrong_accuracy / true_accuracy),
            ]
        )
    print(Table(["Model", "Messages", "True reply", "Wrong reply", "Recovery"], rows))


if __name__ == "__main__":
    main()
