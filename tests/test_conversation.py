from turnout.conversation import Conversation, Message


def test_ratings_include_zero():
    messages = [Message("user", "Hi"), Message("user", "Useless", satisfaction=0)]
    assert Conversation("c", messages, satisfaction=0).ratings() == [0, 0]
