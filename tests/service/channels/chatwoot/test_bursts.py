from tests.service.channels.chatwoot.helpers import wait_for_outbox
from tests.service.helpers import BILLING, SHIPPING, wait_until

BURST = [BILLING, "I need a refund for that charge", "Please correct the invoice"]


def test_burst_gets_one_bot_request_and_one_reply(connect, chatwoot, bots):
    server = connect(burst_seconds=2)
    for text in BURST:
        chatwoot.create_message(1, text)
    wait_for_outbox(server)
    assert [request.body["message"] for request in bots.requests["billing"]] == ["\n".join(BURST)]
    assert chatwoot.get_sent_texts(1) == ["billing here"]


def test_messages_during_a_bot_call_share_one_merged_reply(connect, chatwoot, bots, database):
    bots.script["billing"] = lambda body: bots.released.wait() and [{"text": f"Re: {body['message']}"}]
    server = connect(database=database)
    chatwoot.create_message(1, BURST[0])
    wait_until(lambda: bots.requests["billing"])
    for text in BURST[1:]:
        chatwoot.create_message(1, text)
    bots.released.set()
    wait_for_outbox(server)
    assert chatwoot.get_sent_texts(1) == [f"Re: {BURST[0]}\n\nRe: {BURST[1]}\n{BURST[2]}"]


def test_each_route_in_a_burst_is_answered(connect, chatwoot):
    server = connect(burst_seconds=0.5)
    for text in (BILLING, SHIPPING):
        chatwoot.create_message(1, text)
    wait_for_outbox(server)
    assert chatwoot.get_sent_texts(1) == ["billing here", "shipping here"]
