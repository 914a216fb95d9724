#include "client/screens/you.hpp"

#include <optional>
#include <string>
#include <vector>

#include "client/ui/page.hpp"
#include "common/protocol/players.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

std::vector<Text> lines_about(const SignedIn& self, bool is_erased) {
  if (self.player == 0) {
    return {is_erased ? tr("Your rows and your name are erased from this server.")
                      : tr("You are a guest here for now. You can rank, but no name is kept for you.")};
  }

  std::vector<Text> names;
  names.reserve(self.names.size());
  for (const std::string& name : self.names) names.push_back(Text::verbatim(name));

  return {tr("You are player {number} on this server.", {{"number", self.player}}),
          names.empty() ? Text(tr("A name becomes yours when you are the first to rank with it."))
                        : tr("Yours alone: {names}", {{"names", dotted_list(names)}})};
}

Text in_two_halves(std::string code) { return Text::verbatim(code.insert(code.size() / 2, " ")); }

}  // namespace

std::optional<Page> YouScreen::page() {
  const SignedIn self = records().self.value_or(SignedIn{});
  Page page{.id = "you",
            .heading = tr("You"),
            .lines = lines_about(self, has_asked_to_erase_),
            .back = needs_.navigator.closer()};

  if (self.player != 0) add_own_items(page);
  page.items.push_back({.label = tr("Enter a link code"),
                        .activate = [this] { ask_link_code(); },
                        .hint = tr("Become the player that you are on another device.")});
  if (self.player != 0) page.items.push_back({tr("Erase me"), [this] { ask_to_erase(); }});

  page.items.push_back(needs_.navigator.back_item());
  return page;
}

void YouScreen::add_own_items(Page& page) {
  const auto copy = [this, link = records().self->page] {
    needs_.clipboard.copy(link);
    needs_.navigator.toast(tr("The link to your page is copied."));
  };

  if (!records().self->page.empty()) page.items.push_back({tr("Copy my page's link"), copy});
  page.items.push_back({.label = tr("Link a device"),
                        .activate = [this] { show_link_code(); },
                        .hint = tr("Play as yourself on a phone or another computer too.")});
}

void YouScreen::show_link_code() {
  records().link_code.reset();
  connection_.session().send(AskLinkCode{});

  needs_.navigator.open_page([this] {
    return Page{
        .id = "link-code",
        .heading = records().link_code ? in_two_halves(*records().link_code) : tr("Asking for a code"),
        .lines = {tr("On your other device, open this server, choose You, and enter this code."),
                  tr("It works once, for {minutes} minutes. Whoever enters it becomes you.",
                     {{"minutes", link_code_life.count()}})},
        .items = {needs_.navigator.back_item()}};
  });
}

void YouScreen::ask_link_code() {
  const auto use = [this](const std::string& code) {
    records().is_linking = true;
    connection_.session().send(UseLinkCode{code});
  };

  needs_.routes.ask({.id = "use-link-code",
                     .heading = tr("Link code"),
                     .detail = tr("From your other device. This one's rows stay behind."),
                     .most = link_code_length + 1,
                     .capitals = true,
                     .answer = use});
}

void YouScreen::ask_to_erase() {
  const auto erase = [this] {
    has_asked_to_erase_ = true;
    connection_.session().send(EraseMe{});
  };

  needs_.navigator.confirm({"erase-me", tr("Erase you from this server?"),
                            tr("Your rows go, and your name leaves its replays and is free for others. Your "
                               "coins and frogs stay."),
                            tr("Erase"), erase});
}

}  // namespace hopline::client
