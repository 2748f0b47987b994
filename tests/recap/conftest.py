import pytest

from tests.recap.evenings import found_at


@pytest.fixture
def found(tmp_path):
    campaigns = []

    def make(*args, **kwargs):
        campaigns.append(found_at(tmp_path / f"{len(campaigns)}.tablehand", *args, **kwargs))
        return campaigns[-1]

    yield make
    for campaign in campaigns:
        campaign.close()
