#include "client/screens/navigator.hpp"

#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "client/screens/screen.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t longest_error = 600;
// A longer error would not fit a dialog's width.
constexpr std::size_t longest_narrow_error = 120;

class PageScreen final : public Screen {
 public:
  PageScreen(std::function<Page()> make_page, Action close)
      : make_page_(std::move(make_page)), close_(std::move(close)) {}

  std::optional<Page> page() override {
    Page page = make_page_();
    if (!page.back && page.style != Page::Style::title) page.back = close_;
    return page;
  }

 private:
  std::function<Page()> make_page_;
  Action close_;
};

}  // namespace

Text safe_to_show(const Text& error) { return Text::verbatim(clean_text(error.str(), longest_error)); }

void Navigator::open_page(std::function<Page()> make_page) {
  open(std::make_unique<PageScreen>(std::move(make_page), closer()));
}

void Navigator::close_and_refocus() {
  stack_.pop();
  stack_.set_focus(0);
}

void Navigator::close_from(const Screen& screen) {
  stack_.pop_above(screen);
  stack_.pop();
}

Action Navigator::closer() {
  return [this] { close(); };
}

bool Navigator::is_showing(std::string_view page_id) {
  const std::optional<Page> page = stack_.page();
  return page && page->id == page_id;
}

void Navigator::confirm(const Confirmation& confirmation) {
  // Closing the window again and again must not pile these up.
  if (is_showing(confirmation.id)) close();

  const auto agree = [this, act = confirmation.act] {
    close();
    act();
  };

  open_page([=, this] {
    return Page{.id = confirmation.id,
                .heading = confirmation.question,
                .lines = {confirmation.detail},
                .items = {{tr("Cancel"), closer()}, beside({confirmation.verb, agree})}};
  });
}

void Navigator::confirm_leaving(std::size_t guests, const Text& verb, const Action& leave) {
  if (guests == 0) {
    leave();
    return;
  }

  const Text detail = tr_plural("This will disconnect {count} person.",
                                "This will disconnect {count} people.", static_cast<std::int64_t>(guests));
  confirm({"stop-hosting", tr("Stop hosting?"), detail, verb, leave});
}

void Navigator::show_failure(const std::exception& error) {
  show_error(tr("That did not work"), safe_to_show(text_of(error)));
}

void Navigator::show_error(const Text& heading, const Text& text) {
  const bool is_long = text.str().size() > longest_narrow_error;

  play(sounds::error);
  open_page([=, this] {
    return Page{.id = "error",
                .style = is_long ? Page::Style::wide : Page::Style::dialog,
                .mood = Page::Mood::sad,
                .heading = heading,
                .lines = {text},
                .items = {back_item()}};
  });
}

}  // namespace hopline::client
