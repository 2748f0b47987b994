from proofs import monkey


def test_random_keys_and_clicks(qapp, tmp_path):
    figures = monkey.run(tmp_path, 600, seed=1)
    assert figures["steps that it did"] > 20
