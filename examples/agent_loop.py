"""Turnout inside your own agent loop, with no server.

Run: python examples/agent_loop.py MODEL
Then type as a customer. Ctrl-D ends it.
"""

import sys

import turnout


def run_agent(route: str, history: list[dict[str, str]]) -> str:
    """Replace with your own agents, such as an LLM call with the route's prompt and tools."""
    return f"The {route} agent is looking at your message: {history[-1]['content']}"


router = turnout.Router.load(sys.argv[1])  # load once; a Router is thread-safe
dialog = router.start()  # one for each conversation
history = []

for line in sys.stdin:
    history.append({"role": "user", "content": line.strip()})
    decision = dialog.user(line.strip())
    match decision.action:
        case "route":
            reply = run_agent(decision.route, history)
        case "clarify":
            reply = "Could you tell me a little more?"
        case "handoff":  # open a ticket here, and call dialog.resume() when it is resolved
            reply = f"I'm passing you to the {decision.team} team."
        case "wait":  # a human agent owns the conversation
            continue
    dialog.assistant(reply)  # the next decision depends on the reply
    history.append({"role": "assistant", "content": reply})
    print(reply, flush=True)
