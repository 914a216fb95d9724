// Turns the bytes that a terminal sends into keys, text and clicks, however they were split on the way. It
// knows the sequences of every common terminal, since TERM often names another than the one in use.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/terminal/grid.hpp"
#include "client/ui/keys.hpp"
#include "common/sim/units.hpp"

namespace hopline::client::terminal {

// A key, a typed character, pasted text or a click.
struct Stroke {
  std::optional<Key> key;
  std::string text;
  std::string pasted;
  std::optional<Area> click;  // on the screen, from 0
};

class StrokeDecoder {
 public:
  enum class Encoding : std::uint8_t { utf8, of_locale };

  explicit StrokeDecoder(Encoding encoding) : encoding_(encoding) {}

  void feed(char byte, Time now);
  // The strokes that are complete by now.
  std::vector<Stroke> take(Time now);

 private:
  bool is_interrupted_by(char byte, Time now) const;
  Duration patience() const;
  void give_up_on_pending();

  void decode_character();
  void decode_escape();
  void on_character(char32_t character);
  void on_sequence(std::string_view sequence);
  void end_paste();

  Encoding encoding_;
  std::string pending_;  // the start of a character or of an escape sequence
  Time fed_at_;
  std::optional<std::string> paste_;  // while one is coming in
  std::vector<Stroke> strokes_;
};

}  // namespace hopline::client::terminal
