// Asks for a line of text. It has keys of its own, so a mouse, a pad or a finger can answer too.
#pragma once

#include "client/screens/shell.hpp"

namespace hopline::client {

struct Question {
  std::string heading;
  std::string detail;
  std::string text;  // to begin with
  std::size_t most = 16;
  bool secret = false;
  bool capitals = false;
  // May throw std::invalid_argument, which is shown, and the text is kept.
  std::function<void(const std::string&)> check;
  // Called once the prompt has closed.
  std::function<void(const std::string&)> answer;
};

class Prompt final : public Screen {
 public:
  Prompt(Shell& shell, Question question);

  std::optional<Page> page() override;
  bool key(Key key, bool down) override;
  void type(std::string_view text) override;

 private:
  void erase();
  void finish();
  void add_keys(Page& page);

  Shell& shell_;
  Question question_;
  std::string complaint_;
  bool shifted_;
  bool untouched_ = true;  // the first letter then replaces the text that was offered
};

}  // namespace hopline::client
