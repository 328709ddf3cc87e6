"""Turnout, with its signals and policy on. It is given each conversation's turns in order."""

from turnout import Router


def load_router(model_directory):
    router, dialog = Router.load(model_directory), None

    def route(history):
        nonlocal dialog
        if len(history) == 1:
            dialog = router.start()
        else:
            dialog.assistant(history[-2])
        return dialog.user(history[-1]).route

    return route
