import pytest
import torch

from turnout.network.filter_constants import load_filter_constants
from turnout.network.route_filter import RouteBayesFilter

USER, BOT = 0, 1


def make_embedding(routes=(0, 0, 0), neutral=0, other=0, opens=0, closes=-9, asks=-9, similarity=0):
    """The emission layer is the identity, so an embedding holds the emission logits."""
    return [*routes, neutral, other, opens, closes, asks, *[similarity] * 3]


FIRST = make_embedding((8, 0, 0), opens=3, similarity=8)
SECOND = make_embedding((0, 8, 0), opens=3, similarity=8)
HINT_OF_SECOND = make_embedding((0, 4, 0), neutral=4, other=-4)
NEUTRAL = make_embedding(neutral=8, opens=-3)
OFF_TOPIC = make_embedding((0, 3, 0), other=9)
CLOSING = make_embedding(neutral=8, opens=-3, closes=9)
QUESTION = make_embedding(neutral=8, opens=-3, asks=9)


@pytest.fixture
def route_filter():
    route_filter = RouteBayesFilter(
        embedding_size=len(make_embedding()), route_count=3, constants=load_filter_constants()
    ).requires_grad_(False)
    torch.nn.init.eye_(route_filter.emission.weight)
    torch.nn.init.zeros_(route_filter.emission.bias)
    return route_filter


def run_filter(route_filter, *messages, state=None):
    """Return the belief and the out-of-scope logit after the last message, and the state."""
    roles, embeddings = zip(*messages, strict=True)
    state = torch.zeros(1, route_filter.state_size) if state is None else state
    logits, state = route_filter(
        torch.tensor(embeddings).float()[:, None], torch.tensor(roles)[:, None], state
    )
    return logits[-1, 0, :3].softmax(0), logits[-1, 0, 3], state


def test_belief_persists_through_follow_ups_and_switches_on_new_topic(route_filter):
    history = [(USER, FIRST), *[(BOT, NEUTRAL), (USER, NEUTRAL)] * 10]
    assert run_filter(route_filter, *history)[0][0] > 0.9
    assert run_filter(route_filter, *history, (USER, SECOND))[0][1] > 0.9


def test_off_topic_message_is_out_of_scope_and_keeps_belief(route_filter):
    before, in_scope, _ = run_filter(route_filter, (USER, FIRST))
    after, out_of_scope, _ = run_filter(route_filter, (USER, FIRST), (USER, OFF_TOPIC))
    torch.testing.assert_close(after, before, atol=1e-3, rtol=0)
    assert in_scope < 0 < out_of_scope


def test_low_centroid_similarity_is_out_of_scope(route_filter):
    near, far = (
        run_filter(route_filter, (USER, make_embedding((1, 0, 0), other=1, similarity=n)))[1] for n in (5, -2)
    )
    assert near < 0 < far


def test_class_prior_offset_rejects_requests_but_not_follow_ups(route_filter):
    messages = (make_embedding((4, 0, 0), other=3), make_embedding(neutral=4, other=3))
    assert all(run_filter(route_filter, (USER, message))[1] < 0 for message in messages)
    route_filter.class_prior_offset.fill_(4)
    request, follow_up = (run_filter(route_filter, (USER, message))[1] for message in messages)
    assert follow_up < 0 < request


def test_switch_probability_depends_on_previous_reply(route_filter):
    after_question, after_statement, after_closing = (
        run_filter(route_filter, (USER, FIRST), (BOT, reply), (USER, HINT_OF_SECOND))[0][1]
        for reply in (QUESTION, NEUTRAL, CLOSING)
    )
    assert after_question < after_statement < after_closing


def test_incremental_state_matches_batch_state(route_filter):
    messages, state = [(USER, FIRST), (BOT, CLOSING), (USER, HINT_OF_SECOND)], None
    for message in messages:
        *_, state = run_filter(route_filter, message, state=state)
    torch.testing.assert_close(state, run_filter(route_filter, *messages)[2])
