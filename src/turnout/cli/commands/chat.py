import sys

from turnout.cli.options import ConfigFile, ModelDirectory
from turnout.errors import InputError
from turnout.policy.decision import Decision
from turnout.router import Router

HELP = "Type as the user. Start a line with 'bot:' for a reply. /resume ends a handoff, /new resets."


def command(model: ModelDirectory, config: ConfigFile = None) -> None:
    """Type a conversation and watch the decisions."""
    router = Router.load(model, config)
    dialog = router.start()
    print(HELP, file=sys.stderr)
    for line in map(str.strip, sys.stdin):
        try:
            if line == "/new":
                dialog = router.start()
            elif line == "/resume":
                dialog.resume()
            elif line.lower().startswith("bot:"):
                dialog.assistant(line[len("bot:") :].strip())
            elif line:
                print(_format_decision(dialog.user(line)), flush=True)
        except InputError as error:
            print(error, file=sys.stderr)


def _format_decision(decision: Decision) -> str:
    parts = [f"{decision.action}: {decision.route} ({decision.confidence:.2f})"]
    if decision.team:
        parts.append(f"team {decision.team}")
    if decision.satisfaction is not None:
        parts.append(f"satisfaction {decision.satisfaction:.1f}")
    parts += [f"{code} {value:.3g}" for code, value in decision.reasons.items()]
    signals = ", ".join(f"{name} {probability:.2f}" for name, probability in decision.signals.items())
    return f"{', '.join(parts)} | {signals}"
