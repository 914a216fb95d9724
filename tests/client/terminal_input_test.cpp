// What terminals send, and the keys that are made of it.
#include <gtest/gtest.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/terminal/held_keys.hpp"
#include "client/terminal/key_names.hpp"
#include "client/terminal/stroke_decoder.hpp"
#include "client/ui/keys.hpp"
#include "common/protocol/invite_text.hpp"
#include "common/sim/units.hpp"

namespace hopline::client::terminal {
namespace {

std::string word_for(const Stroke& stroke) {
  constexpr std::array names{"up", "down",    "left", "right", "", "",
                             "",   "confirm", "back", "graph", "", "erase"};

  if (stroke.key) return std::string("<") + names.at(static_cast<std::size_t>(*stroke.key)) + ">";
  if (stroke.click)
    return "(" + std::to_string(stroke.click->x) + "," + std::to_string(stroke.click->y) + ")";
  return stroke.pasted.empty() ? stroke.text : "{" + stroke.pasted + "}";
}

// Of these reads, each `gap` after the one before.
std::string strokes_of(const std::vector<std::string>& reads, Duration gap = 50ms) {
  StrokeDecoder decoder(StrokeDecoder::Encoding::utf8);
  std::string words;
  Time now = Time{} + 1h;
  const auto take = [&] {
    for (const Stroke& stroke : decoder.take(now)) words += word_for(stroke);
  };

  for (const std::string& bytes : reads) {
    for (const char byte : bytes) decoder.feed(byte, now);
    now += gap;
    take();
  }

  now += 1min;
  take();
  return words;
}

TEST(TerminalInput, EveryTerminalsKeysAreKnownWhereverTheyAreSplit) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\033[A\033[B\033[C\033[D", "<up><down><right><left>"},
      {"\033OA\033OD", "<up><left>"},
      {"\033[1;2A\033[1;129D", "<up><left>"},
      {"\033OR\033[13~\033[[C", "<graph><graph><graph>"},
      {"\r\n\033OM", "<confirm><confirm><confirm>"},
      {"\b\x7f", "<erase><erase>"},
      {"\033Op\033Oy\033On", "09."},
      {"\033[<0;120;7M\033[<0;120;7m\033[<64;1;1M", "(119,6)"},
      {"\033[M \xa0!\033[M#\xa0!", "(127,0)"},
      {"aц蛙🐸", "aц蛙🐸"},
      {"\033[200~was\r\033[Aц\033[201~d", "{was\nц}d"}};

  for (const auto& [bytes, words] : cases) {
    for (std::size_t cut = 0; cut < bytes.size(); ++cut)
      EXPECT_EQ(strokes_of({bytes.substr(0, cut), bytes.substr(cut)}), words) << "cut at " << cut;
  }
}

TEST(TerminalInput, ChordsAndKeysOfNoUseDoNothingAtAll) {
  for (const char* bytes :
       {"\033w", "\033\r", "\033ц", "\033\033[A", "\033[1;3A", "\033[1;5D", "\033[H", "\033OF", "\033[1~",
        "\033[3~", "\033[3$", "\033[[A", "\033[23~", "\033[I", "\x13", "\xff", "\xd1"})
    EXPECT_EQ(strokes_of({std::string(bytes) + "x"}), "x") << testing::PrintToString(bytes);
}

TEST(TerminalInput, EscByItselfIsAKey) {
  EXPECT_EQ(strokes_of({"\033"}), "<back>");
  EXPECT_EQ(strokes_of({"\033\033\033"}), "<back><back><back>");
  EXPECT_EQ(strokes_of({"\033", "w"}), "<back>w");
  EXPECT_EQ(strokes_of({"\033", "\033[A"}), "<back><up>");
  EXPECT_EQ(strokes_of({"\033", "O"}, 200ms), "<back>O");
  EXPECT_EQ(strokes_of({"\033[", "A"}, 800ms), "<up>");
}

TEST(TerminalInput, APasteThatIsHugeOrNeverEndsDoesNotKeepTheKeyboard) {
  EXPECT_EQ(strokes_of({"\033[200~abc", "\r"}, 2s), "{abc}<confirm>");
  EXPECT_EQ(strokes_of({"\033[200~" + std::string(100'000, 'a') + "\033[201~\r"}),
            "{" + std::string(32'768, 'a') + "}<confirm>");
}

TEST(TerminalInput, TheLongestInvitationIsPastedWholeInAnyScript) {
  std::string message;
  for (std::size_t count = 0; count < longest_invitation; ++count) message += "🐸";
  EXPECT_EQ(strokes_of({"\033[200~" + message + "\033[201~"}), "{" + message + "}");
}

TEST(TerminalInput, LettersHopWithCapsLockAndInOtherScripts) {
  Preferences preferences;
  for (const char* letter : {"w", "W", "ц", "Ц", "ς", "8"})
    EXPECT_EQ(key_of_character(letter, preferences), Key::up);
  for (const char* letter : {"ы", "і", "Σ"}) EXPECT_EQ(key_of_character(letter, preferences), Key::down);
  EXPECT_EQ(key_of_character("з", preferences), Key::pause);
  EXPECT_EQ(key_of_character("é", preferences), std::nullopt);
  EXPECT_EQ(key_name_of("ю"), ".");

  preferences.keys[4] = "ц";
  preferences.keys[5] = "8";
  EXPECT_EQ(key_of_character("ц", preferences), Key::primary);
  EXPECT_EQ(key_of_character("8", preferences), Key::secondary);
}

struct GlidingKeys : testing::Test {
  // For how many of the next 3000 ms Up is down, with these keys struck at these times.
  int time_up(const std::map<int, Key>& strikes) {
    int total = 0;
    for (int ms = 0; ms < 3000; ++ms) {
      now += 1ms;
      held.update(now);
      if (strikes.contains(ms)) held.strike(strikes.at(ms), now, {.glides = true});
      if (is_up_down) ++total;
    }
    return total;
  }

  // Ten repeats.
  static std::map<int, Key> hold(int delay, int interval) {
    std::map<int, Key> strikes{{0, Key::up}};
    for (int repeat = 0; repeat < 10; ++repeat) strikes[delay + repeat * interval] = Key::up;
    return strikes;
  }

  Time now = Time{} + 1h;
  bool is_up_down = false;
  HeldKeys held{[this](Key key, bool down) {
    if (key == Key::up) is_up_down = down;
  }};
};

TEST_F(GlidingKeys, AHeldArrowDoesNotStallAndEndsSoonAfterItsLastRepeat) {
  EXPECT_EQ(time_up(hold(500, 30)), 500 + 9 * 30 + 111);
  EXPECT_EQ(time_up(hold(500, 90)), 500 + 9 * 90 + 111);
}

TEST_F(GlidingKeys, TheKeyboardsOwnDelayIsLearnt) {
  time_up(hold(660, 40));
  EXPECT_EQ(time_up(hold(660, 40)), 660 + 9 * 40 + 111);

  time_up(hold(250, 30));
  EXPECT_EQ(time_up({{0, Key::up}}), 291);
}

TEST_F(GlidingKeys, ASecondTapOrTheOppositeKeyEndsAGlide) {
  EXPECT_EQ(time_up({{0, Key::up}, {100, Key::up}}), 211);
  EXPECT_EQ(time_up({{0, Key::up}, {100, Key::down}}), 100);
  EXPECT_EQ(time_up({{0, Key::down}, {100, Key::up}}), 111);
}

}  // namespace
}  // namespace hopline::client::terminal
