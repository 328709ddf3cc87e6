"""Conversations through a whole router: which ones does it hand off?"""

from collections import defaultdict
from random import Random

from benchmarks.signals.datasets import read_written_texts
from benchmarks.signals.scoring import format_rate
from turnout.conversation import Conversation, Message
from turnout.evaluation.formatting.markdown_table import Table
from turnout.replay.decision_records import replay_conversations

DIALOG_COUNT = 500
QUESTION_COUNT = 4


def build_dialog(questions, replies):
    messages = [Message("user", questions[0])]
    for reply, question in zip(replies, questions[1:], strict=True):
        messages += [Message("assistant", reply), Message("user", question)]
    return Conversation("", messages)


def build_scenarios(corpora, part):
    """Real banking77 questions, with model-written replies."""
    random, written = Random(0), read_written_texts(part)
    by_intent = defaultdict(list)
    # banking77 has no validation part, and dstc11-insurance stands in for it.
    for conversation in (
        corpora.read("banking77", "test") if part == "test" else corpora.read("dstc11-insurance", "valid")
    ):
        by_intent[conversation.messages[0].route].append(conversation.messages[0].content)
    intents = [texts for texts in by_intent.values() if len(texts) >= QUESTION_COUNT]

    def draw_paraphrases():
        return random.sample(random.choice(intents), QUESTION_COUNT)

    def draw_different():
        return [random.choice(texts) for texts in random.sample(intents, QUESTION_COUNT)]

    def build_dialogs(draw_questions, reply_kind):
        return [
            build_dialog(draw_questions(), random.sample(written["en", reply_kind], QUESTION_COUNT - 1))
            for _ in range(DIALOG_COUNT)
        ]

    def build_answers(offer_kind):
        return [
            build_dialog([random.choice(intents[0]), answer], [offer])
            for offer in written["en", offer_kind]
            for answer in written["en", "acceptance"]
        ]

    return {
        "Four paraphrases, unhelpful replies": build_dialogs(draw_paraphrases, "unhelpful_reply"),
        "Four paraphrases, replies that sound helpful": build_dialogs(draw_paraphrases, "helpful_reply"),
        "Four different questions, each answered": build_dialogs(draw_different, "helpful_reply"),
        "Yes to an offer of a person": build_answers("offer"),
        "Yes to another offer": build_answers("other_offer"),
    }


def list_handoff_flags(router, conversations):
    handed_off = {
        id(record.conversation)
        for record in replay_conversations(router, conversations)
        if record.decision.action == "handoff"
    }
    return [id(conversation) in handed_off for conversation in conversations]


def build_dialog_table(corpora, load_router, part):
    router = load_router("banking77-10")
    rows = [
        [name, f"{len(dialogs):,}", format_rate(list_handoff_flags(router, dialogs), 1)]
        for name, dialogs in build_scenarios(corpora, part).items()
    ]
    for corpus in ("sgd", "multiwoz"):
        flags = list_handoff_flags(load_router(corpus), corpora.read(corpus, part))
        rows.append([f"{corpus} conversations", f"{len(flags):,}", format_rate(flags, 1)])
    return Table(["Scenario", "Conversations", "Handed off"], rows)
