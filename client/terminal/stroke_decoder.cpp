#include "client/terminal/stroke_decoder.hpp"

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstddef>
#include <cwchar>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/terminal/escape_sequence.hpp"
#include "client/ui/keys.hpp"
#include "common/sim/units.hpp"
#include "common/text/unicode.hpp"

namespace hopline::client::terminal {
namespace {

constexpr char escape_byte = '\x1b';
constexpr char32_t delete_character = 0x7f;

// Esc is a key of its own, and also how a sequence begins, whose rest may be held up by a network.
constexpr Duration escape_patience = 100ms;
// Anything else that has begun is sure to go on.
constexpr Duration sequence_patience = 1s;
// Alt with a key sends Esc and that key at once. Fingers are slower.
constexpr Duration longest_alt_gap = 15ms;

constexpr std::size_t longest_sequence = 64;
// In bytes: more than any prompt takes, in any script. The rest is dropped.
constexpr std::size_t longest_paste = 32'768;

bool is_only_escapes(std::string_view bytes) {
  return !bytes.empty() && bytes.find_first_not_of(escape_byte) == std::string_view::npos;
}

// Of these two, each gives nothing while the character is unfinished, and an empty text for a bad one.
std::optional<std::u32string> decoded_as_utf8(std::string_view bytes) {
  const auto size = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes.front())));
  const auto continues = [](char byte) { return std::countl_one(static_cast<unsigned char>(byte)) == 1; };

  const bool is_unfinished = bytes.size() < size && std::ranges::all_of(bytes.substr(1), continues);
  if (is_unfinished) return std::nullopt;
  return code_points_of(bytes);
}

std::optional<std::u32string> decoded_by_locale(std::string_view bytes) {
  constexpr auto bad = static_cast<std::size_t>(-1);
  constexpr auto unfinished = static_cast<std::size_t>(-2);

  wchar_t character = 0;
  std::mbstate_t state{};
  // NOLINTNEXTLINE(concurrency-mt-unsafe): it is given a state of its own
  const std::size_t result = std::mbrtowc(&character, bytes.data(), bytes.size(), &state);

  if (result == unfinished) return std::nullopt;
  return result == bad ? U"" : std::u32string(1, static_cast<char32_t>(character));
}

Stroke stroke_of_character(char32_t character) {
  if (character == '\n' || character == '\r') return {Key::confirm};
  if (character == '\b' || character == delete_character) return {Key::erase};
  if (character < ' ') return {};
  return {.text = utf8_of(character)};
}

}  // namespace

void StrokeDecoder::feed(char byte, Time now) {
  if (is_interrupted_by(byte, now)) give_up_on_pending();
  pending_ += byte;
  fed_at_ = now;

  if (pending_.front() == escape_byte) {
    decode_escape();
  } else {
    decode_character();
  }
}

std::vector<Stroke> StrokeDecoder::take(Time now) {
  if (now - fed_at_ > patience()) give_up_on_pending();
  if (now - fed_at_ > sequence_patience) end_paste();

  return std::exchange(strokes_, {});
}

// Whether `byte` is no part of what has begun. rxvt sends Alt with an arrow as a second Esc before it.
bool StrokeDecoder::is_interrupted_by(char byte, Time now) const {
  if (!is_only_escapes(pending_)) return byte == escape_byte;

  const bool came_at_once = now - fed_at_ <= longest_alt_gap;
  if (byte == escape_byte) return pending_.size() > 1 || !came_at_once;
  return !begins_sequence(byte) && !came_at_once;
}

Duration StrokeDecoder::patience() const {
  return is_only_escapes(pending_) && !paste_ ? escape_patience : sequence_patience;
}

void StrokeDecoder::give_up_on_pending() {
  if (is_only_escapes(pending_) && !paste_) strokes_.insert(strokes_.end(), pending_.size(), {Key::back});
  pending_.clear();
}

void StrokeDecoder::decode_character() {
  const std::optional<std::u32string> decoded =
      encoding_ == Encoding::utf8 ? decoded_as_utf8(pending_) : decoded_by_locale(pending_);
  if (!decoded) return;

  pending_.clear();
  for (const char32_t character : *decoded) on_character(character);
}

// Whatever is pressed with Alt is dropped.
void StrokeDecoder::decode_escape() {
  if (is_only_escapes(pending_)) return;

  const std::size_t escapes = pending_.find_first_not_of(escape_byte);
  const std::string_view sequence = std::string_view(pending_).substr(escapes);

  if (!begins_sequence(sequence.front()) || sequence.size() > longest_sequence) {
    pending_.clear();
  } else if (is_whole_sequence(sequence)) {
    if (escapes == 1 || paste_) on_sequence(sequence);
    pending_.clear();
  }
}

void StrokeDecoder::on_character(char32_t character) {
  if (!paste_) {
    strokes_.push_back(stroke_of_character(character));
  } else if (paste_->size() < longest_paste) {
    *paste_ += utf8_of(character == '\r' ? '\n' : character);
  }
}

void StrokeDecoder::on_sequence(std::string_view sequence) {
  if (paste_) {
    if (sequence == paste_ends) end_paste();
  } else if (sequence == paste_begins) {
    paste_.emplace();
  } else {
    strokes_.push_back(stroke_of_sequence(sequence));
  }
}

void StrokeDecoder::end_paste() {
  if (paste_) strokes_.push_back({.pasted = *paste_});
  paste_.reset();
}

}  // namespace hopline::client::terminal
