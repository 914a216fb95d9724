#include "client/screens/prompt.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/platform/clipboard.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/question.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/page.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client {
namespace {

constexpr std::array<std::string_view, 4> plain_keys{"1234567890-", "qwertyuiop/", "asdfghjkl:#",
                                                     "zxcvbnm._[]"};
constexpr std::array<std::string_view, 4> shifted_keys{"1234567890+", "QWERTYUIOP?", "ASDFGHJKL!@",
                                                       "ZXCVBNM,*&$"};

// An input method may spell a character in several letters.
constexpr std::size_t longest_composition = 64;

}  // namespace

Prompt::Prompt(Navigator& navigator, Clipboard& clipboard, Question question)
    : navigator_(navigator),
      clipboard_(clipboard),
      question_(std::move(question)),
      shifted_(question_.capitals) {}

std::optional<Page> Prompt::page() {
  const bool is_being_replaced = untouched_ && !composition_.empty();

  Page page{.id = question_.id,
            .style = Page::Style::wide,
            .heading = question_.heading,
            .lines = {complaint_.empty() ? question_.detail : complaint_},
            .field = is_being_replaced ? "" : as_shown(question_.text),
            .composition = as_shown(composition_),
            .is_secret = question_.secret,
            .back = [this] { cancel(); }};

  add_commands(page);
  add_letters(page);
  return page;
}

std::string Prompt::as_shown(const std::string& text) const {
  return question_.secret ? std::string(characters_of(text).size(), '*') : text;
}

void Prompt::add_commands(Page& page) {
  page.items = {{tr("OK"), [this] { finish(); }},
                beside({tr("Erase"), [this] { erase(); }}),
                beside({tr("Space"), [this] { type(" "); }}),
                beside({tr("Shift"), [this] { shifted_ = !shifted_; }})};

  if (clipboard_.can_paste())
    page.items.push_back(beside({tr("Paste"), [this] { type(clipboard_.paste()); }}));

  for (Item& item : std::span(page.items).subspan(1)) item.is_typing_aid = true;
  page.items.push_back(beside({tr("Cancel"), [this] { cancel(); }}));
}

void Prompt::add_letters(Page& page) {
  for (const std::string_view line : shifted_ ? shifted_keys : plain_keys) {
    for (const char letter : line) {
      const std::string label(1, letter);
      page.items.push_back({.label = Text::verbatim(label),
                            .activate = [this, label] { type(label); },
                            .beside = letter != line.front(),
                            .is_typing_aid = true});
    }
  }
}

bool Prompt::press(Key key) {
  if (key == Key::erase) erase();
  if (key == Key::paste) type(clipboard_.paste());
  return key == Key::erase || key == Key::paste;
}

void Prompt::type(std::string_view text) {
  if (text.empty()) return;

  std::string& answer = question_.text;
  if (untouched_) answer.clear();
  untouched_ = false;
  complaint_ = {};

  answer += text;
  if (question_.capitals) answer = ascii_upper(answer);
  answer = clean_text(answer, question_.most);

  // Cleaning drops a space at the end, but this one is the start of the next word.
  if (text == " " && !answer.empty()) answer += ' ';
}

void Prompt::set_text(std::string_view text) {
  untouched_ = false;
  complaint_ = {};
  question_.text = clean_text(question_.capitals ? ascii_upper(text) : text, question_.most);
}

void Prompt::compose(std::string_view text) { composition_ = clean_text(text, longest_composition); }

void Prompt::erase() {
  untouched_ = false;
  complaint_ = {};

  std::string& answer = question_.text;
  const std::vector<std::string_view> letters = characters_of(answer);
  if (!letters.empty()) answer.resize(answer.size() - letters.back().size());
}

void Prompt::finish() {
  // A click on OK takes all that is on show.
  type(std::exchange(composition_, ""));
  const std::string answer = clean_text(question_.text, question_.most);

  try {
    if (question_.check) question_.check(answer);
  } catch (const BadInput& error) {
    complaint_ = error.text();
    navigator_.play(sounds::error);
    return;
  }

  navigator_.close();
  question_.answer(answer);
}

void Prompt::cancel() {
  navigator_.close();
  if (question_.cancelled) question_.cancelled();
}

}  // namespace hopline::client
