"""The training stages. `pipeline.py` calls them in order."""
