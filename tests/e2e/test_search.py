"""The search button. Its broadcasts stay inside two network namespaces of the test's own."""

from desktop import DesktopTest
from namespaces import NamespaceTest


class SearchTest(DesktopTest, NamespaceTest):
    def test_a_server_with_two_interfaces_is_listed_once(self) -> None:
        home = self.namespace()
        den = self.namespace(*home)
        for net in (1, 2):
            self.cable(f"e{net}", (home, [f"10.77.{net}.1/24"]), (den, [f"10.77.{net}.2/24"]))
        self.start_server(under=den, where=())
        window = self.open(under=home)
        window.press("Down", "Right", "Return", "Escape", "Down", "Down", "Down", "Down", "Down", "Return")
        window.wait_for_page("On this network")
        window.press("Return")
        window.wait_for_page("Rooms")
        # Below the one server come "Search again" and "Back".
        window.press("Escape", "Down", "Right", "Return")
        window.wait_for_page("Online")
