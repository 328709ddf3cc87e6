import pytest

from turnout.config import Config
from turnout.errors import ConfigError

SAMPLE_CONFIG = """
routes:
  billing:
    examples: ["I was charged twice", "Where is my invoice?"]
    bot: {kind: openai, url: "http://localhost:8001/v1", model: billing}
    team: finance
teams:
  finance: {capacity: 6, hours: "Mon-Fri 09:00-17:00", timezone: Europe/Berlin, overflow: support}
policy:
  default_team: support
  satisfaction_below: 2.5     # on this model's rating scale, here 1-5
"""


def load_config(tmp_path, text, encoding="utf-8"):
    path = tmp_path / "turnout.yaml"
    path.write_bytes(text.encode(encoding))
    return Config.load(path)


def test_training_and_serving_keys_load_from_one_file(tmp_path):
    config = load_config(tmp_path, SAMPLE_CONFIG)
    assert config.routes["billing"].examples == ("I was charged twice", "Where is my invoice?")
    assert (config.teams["finance"].capacity, config.policy.satisfaction_below) == (6, 2.5)


@pytest.mark.parametrize("text", ["", "# Nothing yet.\n", "routes:\npolicy:\n  clarify_limit:\n"])
def test_every_key_is_optional(tmp_path, text):
    assert load_config(tmp_path, text) == Config()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("routes:\n  a: {}\n  b: {}\n  a: {}\n", r"line 4: 'a' is repeated from line 2"),
        ("routes:\n  404: {}\n  '404': {}\n", r"line 3: '404' is repeated from line 2"),
        ("routes:\n  a:\n    exampels: [x]\n", r"line 3 \(routes.a.exampels\): unknown key.*'examples'"),
        ("\nrouts: {}\n", r"line 2 \(routs\): unknown key.*'routes'"),
        (
            "routes:\n  a:\n    examples: [My bill]\n  b:\n    examples:\n    - x\n    - my  BILL\n",
            r"line 7 \(routes.b.examples.1\): .* also an example of route 'a'",
        ),
        ("routes:\n  a:\n    examples: My bill\n", r"line 3 .*expected a list"),
        ("routes:\n  a:\n    examples:\n    - Error: no card\n", r"line 4 .*in quotes"),
        ("routes:\n  a:\n    examples:\n    - x\n    -\n", r"line 5 \(routes.a.examples.1\)"),
        ("routes:\n  a:\n  - My bill\n", r"line 2 .*'examples: \[...\]'"),
        ("routes:\n- name: a\n", r"line 1 \(routes\)"),
        ("policy:\n  clarify_below: 50\n", r"line 2 \(policy.clarify_below\).*found '50'"),
        ("policy:\n  satisfaction_below: nan\n", r"line 2 \(policy.satisfaction_below\)"),
    ],
)
def test_config_error_has_line_number_and_key_path(tmp_path, text, message):
    with pytest.raises(ConfigError, match=rf"turnout\.yaml, {message}"):
        load_config(tmp_path, text)


def test_duplicate_example_within_a_route_is_allowed(tmp_path):
    assert load_config(tmp_path, "routes:\n  a:\n    examples: [x, x]\n").routes["a"].examples == ("x", "x")


SAVED = """
routes:
  legal: {team: law, always_human: true}
  billing: {team: finance}
policy: {default_team: support, clarify_limit: 5}
data: {team_routes: {Finance: billing}}
"""


def test_merge_keeps_saved_keys_that_the_file_omits(tmp_path):
    text = """
    routes: {legal: {bot: {kind: rasa, url: "http://localhost:5005"}}, sales: {team: shop}}
    policy: {repeat_limit: 4}
    data: {team_routes: {Law: legal}}
    """
    config = load_config(tmp_path, text).merge_with_saved(load_config(tmp_path, SAVED))
    legal, policy = config.routes["legal"], config.policy
    assert (legal.team, legal.always_human, legal.bot.kind) == ("law", True, "rasa")
    assert (config.routes["billing"].team, config.routes["sales"].team) == ("finance", "shop")
    assert (policy.default_team, policy.clarify_limit, policy.repeat_limit) == ("support", 5, 4)
    assert config.data.team_routes == {"Finance": "billing", "Law": "legal"}


def test_merge_applies_explicit_default_values(tmp_path):
    text = "routes: {legal: {always_human: false}}\npolicy: {clarify_limit: 3}"
    config = load_config(tmp_path, text).merge_with_saved(load_config(tmp_path, SAVED))
    assert (config.routes["legal"].always_human, config.routes["legal"].team) == (False, "law")
    assert (config.policy.clarify_limit, config.policy.default_team) == (3, "support")


@pytest.mark.parametrize("secret", ["whsec_c2VjcmV0", "9f86d081884c7d659a2f", "F86D081884C7D659A2FEAA0C"])
@pytest.mark.parametrize(
    "template",
    [
        "service: {webhook: {url: 'http://localhost', secret_env: SECRET}}",
        "service: {webhook: {url: 'http://localhost', secret_env: [SECRET]}}",
        "service: {webhook: {url: 'http://localhost', secret: SECRET}}",
        "service: {webhook: {url: 'localhost/?key=SECRET'}}",
        "service: {webhook: SECRET}",
        "routes: {a: {bot: {url: 'http://localhost/?key=SECRET'}}}",
        "chatwoot: {url: 'http://localhost', account_id: 1, token_env: SECRET}",
    ],
)
def test_pasted_secret_is_rejected_and_not_printed(tmp_path, template, secret):
    with pytest.raises(ConfigError) as raised:
        load_config(tmp_path, template.replace("SECRET", secret))
    assert secret not in str(raised.value)


def test_copy_with_validates_values_and_ignores_none():
    policy = Config().policy.copy_with(default_team=" support ")
    assert (policy.default_team, policy.model_fields_set) == ("support", {"default_team"})
    assert policy.copy_with(default_team=None) == policy
    for values in ({"clarify_below": 2}, {"unknown_key": 1}):
        with pytest.raises(ValueError, match=next(iter(values))):
            policy.copy_with(**values)
