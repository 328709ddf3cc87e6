"""Words that name the speaker of a message."""

from collections.abc import Collection, Mapping

from turnout.config.data import Speaker
from turnout.conversation import Author, Role
from turnout.data.options import ReadOptions
from turnout.data.tables.headers import normalize_header
from turnout.errors import InputError

_ROLE_WORDS: dict[Speaker, str] = {
    "user": "user customer client visitor guest contact enduser requester lead caller incoming inbound in "
    "prompter kunde cliente",
    "bot": "bot assistant chatbot ai aiagent agentbot virtualagent virtualassistant "
    "gpt chatgpt model bard bing",
    "human": "agent human humanagent liveagent supportagent support operator admin staff teammate advisor "
    "representative rep outgoing outbound out mitarbeiter agente",
    "automation": "automation autoreply autoresponder trigger",
    "system": "system developer",
    "tool": "tool function functioncall functionresponse toolcall toolresponse observation",
    "note": "note privatenote internalnote internal activity event",
}
SPEAKERS_BY_WORD = {word: speaker for speaker, words in _ROLE_WORDS.items() for word in words.split()}
ROLES_BY_SPEAKER: dict[Speaker, tuple[Role, Author]] = {
    "user": ("user", "bot"),
    "bot": ("assistant", "bot"),
    "human": ("assistant", "human"),
    "automation": ("assistant", "automation"),
    "system": ("system", "bot"),
    "tool": ("tool", "bot"),
    "note": ("system", "bot"),
}


def get_configured_speakers(options: ReadOptions) -> dict[str, Speaker]:
    """Return the `--role` mapping, with normalized keys."""
    return {normalize_header(word): speaker for word, speaker in options.roles.items()}


def build_vocabulary(words: Collection[str], configured: Mapping[str, Speaker]) -> dict[str, Speaker]:
    """Return the speaker for each known one of the normalized `words`."""
    speakers = {
        word: speaker for word in words if (speaker := configured.get(word) or SPEAKERS_BY_WORD.get(word))
    }
    if "human" in speakers and "user" not in speakers.values():
        speakers["human"] = configured.get("human", "user")  # as in logs of "human" and "ai"
    return speakers


def build_unknown_role_error(word: str) -> InputError:
    return InputError(
        f"Unknown role {word!r:.60}. Use customer, bot or agent, or map it, as in "
        f'--role "{word:.60}=user" (or ={", ".join(list(_ROLE_WORDS)[1:])}).'
    )
