#include "client/screens/prompt.hpp"

#include "client/ui/catalogue.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr std::array<std::string_view, 4> plain_keys{"1234567890-", "qwertyuiop/", "asdfghjkl:#",
                                                     "zxcvbnm._[]"};
constexpr std::array<std::string_view, 4> shifted_keys{"1234567890+", "QWERTYUIOP?", "ASDFGHJKL!@",
                                                       "ZXCVBNM,*&$"};

}  // namespace

Prompt::Prompt(Shell& shell, Question question)
    : shell_(shell), question_(std::move(question)), shifted_(question_.capitals) {}

std::optional<Page> Prompt::page() {
  const std::string& text = question_.text;
  Page page{.style = Page::Style::wide,
            .heading = question_.heading,
            .lines = {complaint_.empty() ? question_.detail : complaint_},
            .field = question_.secret ? std::string(characters_of(text).size(), '*') : text,
            .items = {{"OK", [this] { finish(); }},
                      beside({"Erase", [this] { erase(); }}),
                      beside({"Space", [this] { type(" "); }}),
                      beside({"Shift", [this] { shifted_ = !shifted_; }}),
                      beside({"Cancel", shell_.closer()})},
            .back = shell_.closer()};
  if (shell_.desktop.can_paste())
    page.items.insert(page.items.end() - 1, beside({"Paste", [this] { type(shell_.desktop.paste()); }}));
  add_keys(page);
  return page;
}

void Prompt::add_keys(Page& page) {
  for (const std::string_view line : shifted_ ? shifted_keys : plain_keys) {
    for (const char letter : line) {
      const std::string label(1, letter);
      page.items.push_back(
          {.label = label, .activate = [=, this] { type(label); }, .beside = letter != line.front()});
    }
  }
}

bool Prompt::key(Key key, bool down) {
  if (down && key == Key::erase) erase();
  if (down && key == Key::paste) type(shell_.desktop.paste());
  return key == Key::erase || key == Key::paste;
}

void Prompt::type(std::string_view text) {
  std::string typed = (std::exchange(untouched_, false) ? "" : question_.text) + std::string(text);
  for (char& letter : typed) {
    if (question_.capitals && letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  question_.text = clean_text(typed, question_.most);
  // A space at the end is the start of the next word.
  if (text == " " && !question_.text.empty()) question_.text += ' ';
  complaint_.clear();
}

void Prompt::erase() {
  const std::vector<std::string_view> characters = characters_of(question_.text);
  if (!characters.empty()) question_.text.resize(question_.text.size() - characters.back().size());
  untouched_ = false;
  complaint_.clear();
}

void Prompt::finish() {
  const std::string text = clean_text(question_.text, question_.most);
  try {
    if (question_.check) question_.check(text);
  } catch (const std::invalid_argument& error) {
    complaint_ = error.what();
    shell_.play(sounds::error);
    return;
  }
  shell_.close();
  question_.answer(text);
}

}  // namespace hopline::client
