"""The messages that the playground suggests, one after another."""

from turnout.service.console.tour import Suggestion

TOUR = (
    Suggestion("I was charged twice for my order", "Start with a billing question"),
    Suggestion("It was 48213", "A follow-up that names no topic stays on its route"),
    Suggestion("Also, where is my parcel?", "A new topic switches the route"),
    Suggestion("The tracking hasn't updated in days", "Watch satisfaction as the bot fails to help"),
    Suggestion("I just told you the tracking is stuck", "Watch satisfaction as the bot fails to help"),
    Suggestion("This is useless, we're going round in circles", "An unhappy customer is handed off"),
    Suggestion(
        "Still no parcel. This is the worst service I have ever had", "An unhappy customer is handed off"
    ),
    Suggestion("I want to talk to a person", "Asking for a person always works"),
    Suggestion(
        "Thanks, that helps. Can you help me connect my speaker to the wifi?",
        "The bots are back",
        after_handoff=True,
    ),
)
