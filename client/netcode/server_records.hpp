// What a server's records have told a session: who the player is there, a board, a rank, and notices.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>

#include "common/protocol/entropy.hpp"
#include "common/protocol/players.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// A question is asked again after this. A busy server drops it, and so does a link that breaks.
inline constexpr Duration records_patience = 3s;

// Both are given the fingerprint that the server has proved, or none in a browser.
struct Keyring {
  std::function<std::optional<Secret>(const std::string&)> token_for;
  std::function<void(const std::string&, const Secret&, bool is_linked)> keep;
};

// Each is the latest of its kind, and safe to show. Whoever asks anew clears the old answer.
struct ServerRecords {
  void take(SignedIn told);
  void take(BoardView view);
  void take(const ReplayPart& told) { part = told; }
  void take(const LinkCode& told);
  void take(const Notice& told);
  void take(const Ranked& told) { ranked = told; }

  bool are_kept = false;
  bool is_linking = false;  // a code has been sent
  std::optional<SignedIn> self;
  std::optional<BoardView> board;
  std::optional<ReplayPart> part;
  std::optional<std::string> link_code;
  std::optional<Text> notice;
  std::optional<Ranked> ranked;
};

}  // namespace hopline::client
