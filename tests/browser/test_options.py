from tests.support.api import seated
from tests.support.room_page import at_version
from tests.support.servers import eventually


def test_the_host_says_who_begins_and_by_which_rules(server, sit):
    ana, ben = seated(server.url, "layers", options={"gentle": True})
    page = sit(ana)
    page.get_by_label("Who is the youngest?").select_option(label="Ben")
    eventually(lambda: server.room(ana.code).options.get("first") == 1)
    page.wait_for_selector("select[name=first] option[value='1'][selected]", state="attached")
    page.get_by_label("As printed").check()
    page.wait_for_selector("input[name=gentle][value=false][checked]", state="attached")
    page.click("#start")
    at_version(page, 1)
    assert server.room(ana.code).match.setup.options == {"first": 1, "gentle": False}
    assert ben.view()["legal"] == ["spin"]
