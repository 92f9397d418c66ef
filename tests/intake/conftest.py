import pytest

from support.messages import ORDERS, desk_at


@pytest.fixture(params=ORDERS)
def desk(request, untouched):
    return desk_at(untouched(request.param).root, request.param)
