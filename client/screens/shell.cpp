#include "client/screens/shell.hpp"

#include <fmt/format.h>

#include "client/ui/catalogue.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

class PageScreen final : public Screen {
 public:
  PageScreen(Shell& shell, std::function<Page()> make_page)
      : shell_(shell), make_page_(std::move(make_page)) {}

  std::optional<Page> page() override {
    Page page = make_page_();
    if (!page.back && page.style != Page::Style::title) page.back = shell_.closer();
    return page;
  }

 private:
  Shell& shell_;
  std::function<Page()> make_page_;
};

}  // namespace

Shell::Shell(AppOptions app_options, Desktop& app_desktop)
    : options(std::move(app_options)),
      desktop(app_desktop),
      preferences(options.data_dir, notices),
      profile(options.data_dir, notices),
      known_servers(options.data_dir) {}

void Shell::push(std::unique_ptr<Screen> screen) {
  if (!stack_.empty()) stack_.back().screen->cover();
  stack_.push_back({std::move(screen)});
}

void Shell::open_page(std::function<Page()> make_page) { open<PageScreen>(std::move(make_page)); }

// The title screen always stays.
void Shell::close() {
  if (stack_.size() < 2) return;
  closed_.push_back(std::move(stack_.back()));
  stack_.pop_back();
  stack_.back().screen->uncover();
}

void Shell::close_above(const Screen& screen) {
  while (stack_.size() > 1 && stack_.back().screen.get() != &screen) close();
}

void Shell::close_from(const Screen& screen) {
  close_above(screen);
  close();
}

void Shell::close_all() {
  while (stack_.size() > 1) close();
}

void Shell::quit() {
  std::size_t guests = 0;
  for (const Entry& entry : stack_) guests += entry.screen->guests();
  confirm_leaving(guests, "Quit", [this] { done_ = true; });
}

void Shell::confirm_leaving(std::size_t guests, const std::string& verb, const Action& leave) {
  if (guests == 0) {
    leave();
    return;
  }
  const std::string heading = "Stop hosting?";
  if (stack_.back().heading == heading) close();
  confirm(heading, fmt::format("This will disconnect {} {}.", guests, guests == 1 ? "person" : "people"),
          verb, leave);
}

void Shell::confirm(const std::string& question, const std::string& detail, const std::string& verb,
                    const Action& act) {
  const auto agree = [=, this] {
    close();
    act();
  };
  open_page([=, this] {
    return Page{
        .heading = question, .lines = {detail}, .items = {{"Cancel", closer()}, beside({verb, agree})}};
  });
}

void Shell::show_error(const std::string& heading, const std::string& text) {
  play(sounds::error);
  open_page([=, this] {
    return Page{.style = text.size() > 120 ? Page::Style::wide : Page::Style::dialog,
                .mood = Page::Mood::sad,
                .heading = heading,
                .lines = {text},
                .items = {{"Back", closer()}}};
  });
}

Participant Shell::player() const {
  return {clean_name(options.name.empty() ? preferences->name : options.name),
          profile.belongings().character};
}

std::string Shell::with_keys(const Text& text) const {
  std::string filled = text.str();
  for (std::size_t index = 0; index < rebindable.size(); ++index) {
    const std::string slot = fmt::format("{{{}}}", rebindable[index]);
    if (const std::size_t at = filled.find(slot); at != std::string::npos)
      filled.replace(at, slot.size(), desktop.key_label(preferences->keys[index]));
  }
  return filled;
}

void Shell::toast(std::string text) {
  toast_ = std::move(text);
  toast_at_ = now;
}

}  // namespace hopline::client
