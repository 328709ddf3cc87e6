from turnout.training.engine.checkpoints import CheckpointStore


def test_truncated_checkpoint_is_ignored(tmp_path):
    store = CheckpointStore(tmp_path, "fingerprint")
    store.save_checkpoint("encoder", {"step": 3})
    assert store.load_checkpoint("encoder")["step"] == 3
    (tmp_path / "encoder.pt").write_bytes(b"")
    assert store.load_checkpoint("encoder") is None
