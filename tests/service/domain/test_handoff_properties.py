"""Random interleavings of customers, agents, the clock, team hours, bot outages and restarts."""

from collections import defaultdict
from contextlib import closing, suppress
from itertools import product

from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from tests.service.domain.handoff_driver import FRIDAY_NOON, HOUR, MINUTE, HandoffDriver
from tests.service.helpers import BILLING, EMERGENCY, PERSON, SHIPPING, TECHNICAL, WITHDRAWAL
from turnout.config.bots import GatewayTexts
from turnout.config.service import ServiceConfig
from turnout.service.errors import ConflictError
from turnout.service.store.conversations import delete_conversation

TEXTS = GatewayTexts()
WAIT_TIMEOUT_SECONDS = ServiceConfig().wait_timeout_minutes * MINUTE
CUSTOMERS, TEAMS = ["a", "b"], ["finance", "support", "engineers", "safety"]
ALWAYS_HUMAN_ROUTE = "technical"
QUEUED_TEXTS = (TEXTS.handoff, TEXTS.still_queued, TEXTS.nobody_available, TEXTS.timed_out, TEXTS.transferred)
MESSAGES = [
    BILLING,
    PERSON,
    TECHNICAL,
    SHIPPING,
    BILLING,
    WITHDRAWAL,
    EMERGENCY,
    "What is the capital of Peru?",
]
DELAYS = [MINUTE, 0, 0, 0, MINUTE, 3 * MINUTE, 3 * MINUTE, 6 * MINUTE, 6 * HOUR, 25 * HOUR, 73 * HOUR]

# A method of `HandoffMachine` and its arguments. The repetitions set the frequencies.
steps = st.sampled_from(
    [
        *product(["send_message"], CUSTOMERS, MESSAGES * 2, [False, False, True]),
        *product(["withdraw_handoff"], CUSTOMERS * 3),
        *product(["act_as_agent"], CUSTOMERS, ["accept", "resolved", "returned", "transfer"], TEAMS),
        *product(["set_team_available"], TEAMS, [False, True, None]),
        *product(["restart_service"] * 3),
    ]
)


class HandoffMachine(RuleBasedStateMachine):
    """Its expectations come from what each actor did and saw, not from the handoff's timers."""

    def __init__(self, driver):
        super().__init__()
        self.driver = driver
        self.informed_at = {}  # by customer: the time of the last reply other than `wait`
        self.raised_always_human, self.handled_always_human = set(), set()
        self.reported_emergency = defaultdict(bool)  # by handoff id

    def teardown(self):
        for customer in CUSTOMERS:
            self.driver.run_write(delete_conversation, customer)
        for team in TEAMS:
            self.driver.set_team_available(team, None)
        self.driver.now = FRIDAY_NOON

    def find_open_handoff(self, customer):
        handoff = self.driver.get_last_handoff(customer)
        return handoff if handoff and handoff.closed_at is None else None

    @rule(step=steps, delay_seconds=st.sampled_from(DELAYS), run_job=st.booleans())
    def run_step(self, step, delay_seconds, run_job):
        """One rule, because Hypothesis disables random subsets of rules, and most bugs need several."""
        self.advance_clock(delay_seconds, run_job)
        method_name, *arguments = step
        getattr(self, method_name)(*arguments)

    def send_message(self, customer, text, is_outage):
        self.driver.bots.failing_routes = set(self.driver.container.models.router.routes if is_outage else ())
        result = self.driver.send_message(customer, text)
        handoff = self.find_open_handoff(customer)
        self.check_message_is_served(result, handoff)
        self.check_promise_is_true(f"{result.text} {result.notice}", handoff)
        self.check_always_human(customer, result)
        self.check_wait_is_bounded(customer, result, handoff)
        if text == EMERGENCY:
            assert result.text.startswith(TEXTS.emergency)
            self.reported_emergency[handoff.id] = True
        elif handoff is None and (last_handoff := self.driver.get_last_handoff(customer)):
            assert last_handoff.status != "withdrawn" or not self.reported_emergency[last_handoff.id]

    def check_message_is_served(self, result, handoff):
        if result.action == "route":
            assert result.text == f"{result.decision.route} answer"
        elif result.action == "clarify":
            assert result.text == TEXTS.clarify or (result.text == TEXTS.withdrawn and handoff is None)
        else:
            assert handoff and (result.handoff_id, result.team) == (handoff.id, handoff.team)
            assert any(text in result.text for text in (*QUEUED_TEXTS, TEXTS.wait))

    def check_promise_is_true(self, text, handoff):
        if any(promise in text for promise in QUEUED_TEXTS):
            assert handoff and handoff.status == "queued"
        if TEXTS.handoff in text or TEXTS.still_queued in text:
            assert self.driver.run_read(self.driver.container.teams.is_available, handoff.team)

    def check_always_human(self, customer, result):
        if result.decision.route == ALWAYS_HUMAN_ROUTE:
            self.raised_always_human.add(customer)
            assert not result.from_bot or customer in self.handled_always_human
            assert "bot_failed" not in result.reasons or customer in self.handled_always_human

    def check_wait_is_bounded(self, customer, result, handoff):
        if result.action != "wait":
            self.informed_at[customer] = self.driver.now
        elif handoff.status != "accepted":
            assert self.driver.now - self.informed_at[customer] <= WAIT_TIMEOUT_SECONDS

    def withdraw_handoff(self, customer):
        if handoff := self.find_open_handoff(customer):
            with suppress(ConflictError):
                self.driver.run_write(self.driver.handoffs.close_handoff, handoff.id, "withdrawn")
                self.reported_emergency[handoff.id] = False
            assert (self.find_open_handoff(customer) is not None) == (handoff.status == "accepted")

    def act_as_agent(self, customer, operation, team):
        driver, handoff = self.driver, self.find_open_handoff(customer)
        if handoff is None:
            return
        with suppress(ConflictError):  # the team is at capacity
            handoff = driver.run_write(driver.handoffs.accept_handoff, handoff.id, "ann")
        if operation == "transfer":
            driver.run_write(driver.handoffs.transfer_handoff, handoff.id, team)
            if handoff.status == "accepted":
                self.informed_at[customer] = driver.now
        elif operation != "accept" and handoff.status == "accepted":
            driver.run_write(driver.handoffs.close_handoff, handoff.id, operation)
            self.handled_always_human |= {customer} & self.raised_always_human

    def advance_clock(self, seconds, run_job):
        open_handoffs = {customer: self.find_open_handoff(customer) for customer in CUSTOMERS if run_job}
        self.driver.advance_clock(seconds, run_job)
        for customer, before in open_handoffs.items():
            if before and self.find_open_handoff(customer) is None:
                assert self.driver.list_texts(customer)[-1] == TEXTS.expired
                assert before.status == "accepted" or not self.reported_emergency[before.id]

    def set_team_available(self, team, available):
        self.driver.set_team_available(team, available)

    def restart_service(self):
        self.driver.restart_container()


def test_invariants_hold_in_every_interleaving(model_directory, database):
    with closing(HandoffDriver(model_directory, database)) as driver:
        # Each database has its own seed, so the two runs cover different sequences.
        run_state_machine_as_test(
            seed(database.partition(":")[0])(lambda: HandoffMachine(driver)),
            settings=settings(
                max_examples=6,
                stateful_step_count=60,
                deadline=None,
                database=None,
                suppress_health_check=list(HealthCheck),
            ),
        )
    assert driver.event_counts.keys() >= {
        f"handoff.{event}" for event in ("accepted", "timed_out", "expired")
    }
