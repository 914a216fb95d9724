#include "client/app/shell.hpp"

#include <fmt/format.h>

#include "client/app/assets.hpp"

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
    : options(std::move(app_options)), desktop(app_desktop), known_servers(options.data_dir) {}

void Shell::open_page(std::function<Page()> make_page) { open<PageScreen>(std::move(make_page)); }

// The title screen always stays.
void Shell::close() {
  if (stack_.size() < 2) return;
  closed_.push_back(std::move(stack_.back()));
  stack_.pop_back();
}

void Shell::close_from(const Screen& screen) {
  while (stack_.size() > 1 && stack_.back().screen.get() != &screen) close();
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
  open_page([=, this] {
    return Page{
        .heading = heading,
        .lines = {fmt::format("This will disconnect {} {}.", guests, guests == 1 ? "person" : "people")},
        .items = {{"Stay", closer()}, beside({verb, leave})}};
  });
}

void Shell::show_error(const std::string& heading, const std::string& text) {
  play(sounds::error);
  open_page([=, this] {
    return Page{.mood = Page::Mood::sad, .heading = heading, .lines = {text}, .items = {{"Back", closer()}}};
  });
}

void Shell::toast(std::string text) {
  toast_ = std::move(text);
  toast_at_ = now;
}

}  // namespace hopline::client
