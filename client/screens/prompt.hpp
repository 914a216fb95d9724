// Asks for a line of text. It has keys of its own, so a mouse, a pad or a finger can answer too.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/platform/clipboard.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/question.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class Prompt final : public Screen {
 public:
  Prompt(Navigator& navigator, Clipboard& clipboard, Question question);

  std::optional<Page> page() override;
  bool press(Key key) override;
  void type(std::string_view text) override;
  void set_text(std::string_view text) override;
  void compose(std::string_view text) override;

 private:
  std::string as_shown(const std::string& text) const;
  void add_commands(Page& page);
  void add_letters(Page& page);
  void erase();
  void finish();
  void cancel();

  Navigator& navigator_;
  Clipboard& clipboard_;
  Question question_;
  std::string composition_;
  Text complaint_;
  bool shifted_;
  bool untouched_ = true;  // the first letter then replaces the text that was offered
};

}  // namespace hopline::client
