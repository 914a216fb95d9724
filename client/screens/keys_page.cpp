#include "client/screens/keys_page.hpp"

#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>

#include "client/profile/preferences.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// In the order of `rebindable`.
constexpr std::array<Message, rebindable.size()> key_titles{
    tr("Up"), tr("Down"), tr("Left"), tr("Right"), tr("Action"), tr("Second action"), tr("Pause")};

// Waits for any key, and binds it.
class KeyCapture final : public Screen {
 public:
  KeyCapture(Navigator& navigator, KeyBindings& bindings, std::size_t index)
      : navigator_(navigator), bindings_(bindings), index_(index) {}

  std::optional<Page> page() override {
    return Page{.id = "press-a-key",
                .heading = tr("Press a key"),
                .lines = {tr("It will be the key for {action}.", {{"action", key_titles[index_]}})},
                .items = {{tr("Cancel"), navigator_.closer()}},
                .back = navigator_.closer()};
  }

  bool capture_key(const std::string& name) override {
    bindings_.bind(index_, name);
    navigator_.close();
    return true;
  }

 private:
  Navigator& navigator_;
  KeyBindings& bindings_;
  std::size_t index_;
};

}  // namespace

Page keys_page(Navigator& navigator, KeyBindings& bindings) {
  Page page{.id = "keys", .heading = tr("Keys"), .notes = {tr("The arrows, Enter and Esc always work.")}};

  for (std::size_t index = 0; index < rebindable.size(); ++index) {
    const auto capture = [&navigator, &bindings, index] {
      navigator.open(std::make_unique<KeyCapture>(navigator, bindings, index));
    };
    page.items.push_back({key_titles[index], capture, bindings.label(index)});
  }

  page.items.push_back(navigator.back_item());
  page.items.push_back(beside({tr("Defaults"), [&bindings] { bindings.restore_defaults(); }}));
  return page;
}

}  // namespace hopline::client
