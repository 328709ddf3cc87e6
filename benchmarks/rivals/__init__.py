"""Turnout compared with other routers.

Each router is a module with `load_router(model_directory)`, which returns a function from a history to a
route. A baseline's module also has `prepare_model(corpora, model_directory)`, which writes the model and
returns the CPU seconds of training, or None. Libraries that only `prepare_model` needs are imported inside
it, so that they count towards neither start-up time nor memory.
"""
