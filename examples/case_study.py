"""A bot misunderstands, predicted satisfaction falls, and the conversation goes to the right team.

Run: python examples/case_study.py MODEL
MODEL needs ratings of 1-5 and a `billing` route, like `turnout demo`'s. The dialog is model-written.
"""

import sys

import turnout
from turnout.config import Config

# (user message, bot reply) pairs.
BOT_EXCHANGES = [
    ("Hello, I was charged twice for my last order", "You can find our opening hours on the website."),
    ("I mean the payment. It left my card twice", "Sorry, I didn't understand that."),
    ("No, that's wrong. I'm asking about the double charge", "Sorry, I can't help with that."),
    ("Terrible service. I want my refund, you charged me twice!", "Sorry, I didn't understand that."),
]
HUMAN_REPLY = "I can see both payments, and I have refunded the second."
CLOSING_MESSAGE = "Perfect, thank you so much!"

config = Config.model_validate(
    {"routes": {"billing": {"team": "finance"}}, "policy": {"satisfaction_below": 2.5}}
)
router = turnout.Router.load(sys.argv[1], config)
dialog = router.start()


def send_user_message(text: str) -> turnout.Decision:
    decision = dialog.user(text)
    print(f"customer: {text}  [{decision.route}, satisfaction {decision.satisfaction:.1f}]")
    return decision


def send_reply(speaker: str | None, text: str) -> None:
    dialog.assistant(text)
    print(f"{speaker}: {text}")


for user_text, bot_reply in BOT_EXCHANGES:
    decision = send_user_message(user_text)
    if decision.action == "handoff":
        print(f"-> handed to {decision.team}: {', '.join(decision.reasons)}")
        send_reply(decision.team, HUMAN_REPLY)
        send_user_message(CLOSING_MESSAGE)
        break
    send_reply("bot", bot_reply)
