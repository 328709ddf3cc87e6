"""Messages that arrive together."""

import asyncio

import pytest

from tests.service.helpers import BILLING, PERSON, SHIPPING
from turnout.errors import InputError
from turnout.service.domain.new_message import NewMessage
from turnout.service.errors import ConflictError
from turnout.service.store.conversations import lock_conversation


def send_concurrently(server, *messages):
    """Each one's stored message or error, and the transactions that stored them."""
    transactions = set()
    server.container.conversations.subscribe(lambda tx, *_: transactions.add(tx))

    async def send():
        calls = (server.container.message_batcher.append_message(name, new) for name, new in messages)
        return await asyncio.gather(*calls, return_exceptions=True)

    return server.run(send()), transactions


def test_batched_messages_share_a_transaction_and_match_library_decisions(server, router):
    texts = dict(zip("abcde", [BILLING, SHIPPING, PERSON, "yes", PERSON], strict=True))
    dialogs = {name: router.start() for name in texts}
    for position, turn in enumerate([texts, dict.fromkeys(texts, "the last one")]):
        stored, transactions = send_concurrently(
            server, *((name, NewMessage("user", turn[name])) for name in turn)
        )
        assert len(transactions) == 1
        for name, message in zip(turn, stored, strict=True):
            assert (message.position, message.decision) == (position, dialogs[name].user(turn[name]))
            assert server.get(f"/v1/conversations/{name}")["messages"][-1]["id"] == message.id
    assert {handoff["conversation_id"] for handoff in server.get("/v1/handoffs")} == {"c", "e"}


@pytest.mark.parametrize("force", [None, "no such route"])
def test_duplicates_conflicts_and_rejections_do_not_affect_the_batch(server, force):
    first = server.post_user_message("repeats", BILLING, id="m")
    server.post_user_message("clashes", BILLING, id="m")
    (_, repeat, clash, twin, other_twin, second, last), _ = send_concurrently(
        server,
        ("asks", NewMessage("user", PERSON)),
        ("repeats", NewMessage("user", BILLING, "m")),
        ("clashes", NewMessage("user", SHIPPING, "m")),
        ("twice", NewMessage("user", SHIPPING, "m")),
        ("twice", NewMessage("user", SHIPPING, "m")),
        ("twice", NewMessage("user", "hello?", "n")),
        ("last", NewMessage("user", BILLING, force=force)),
    )
    assert repeat.decision.confidence == first["confidence"]
    assert isinstance(clash, ConflictError)
    assert twin == other_twin and {twin.position, second.position} == {0, 1}
    assert isinstance(last, InputError) == bool(force)
    lengths = {conversation["id"]: conversation["length"] for conversation in server.get("/v1/conversations")}
    assert lengths == {"asks": 1, "repeats": 1, "clashes": 1, "twice": 2} | ({} if force else {"last": 1})
    assert len(server.get("/v1/handoffs")) == 1


@pytest.mark.parametrize("force", [None, "no such route"])
def test_skipped_message_precedes_next_batch_on_sqlite(serve, force):
    server = serve()

    def start(name, new):
        return asyncio.create_task(server.container.message_batcher.append_message(name, new))

    async def send():
        calls = [start("c", NewMessage("user", BILLING, message_id)) for message_id in "12"]
        calls.append(start("other", NewMessage("user", BILLING, force=force)))
        for _ in range(2):  # they are queued, then taken as one batch
            await asyncio.sleep(0)
        await asyncio.gather(*calls, start("c", NewMessage("user", BILLING, "3")), return_exceptions=True)

    server.run(send())
    assert [message["id"] for message in server.get("/v1/conversations/c")["messages"]] == ["1", "2", "3"]


def test_conversation_locked_by_another_replica_does_not_block_the_batch(serve, postgres):
    server = serve(database=postgres.create_database())

    async def send():
        with server.container.store.open_transaction() as tx:
            lock_conversation(tx, "locked")
            locked, free = (
                asyncio.create_task(
                    server.container.message_batcher.append_message(name, NewMessage("user", BILLING))
                )
                for name in ("locked", "free")
            )
            await free
            assert not locked.done()
        return await locked

    assert server.run(send()).decision.route == "billing"
