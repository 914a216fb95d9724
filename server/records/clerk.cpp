#include "server/records/clerk.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/crypto/secrets.hpp"
#include "common/database/database.hpp"
#include "common/games/list.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/players.hpp"
#include "common/system/calendar.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"
#include "server/records/leaderboards.hpp"
#include "server/records/name_list.hpp"
#include "server/records/names.hpp"
#include "server/records/players.hpp"
#include "server/records/store.hpp"
#include "server/rooms/registry.hpp"

namespace hopline::server {
namespace {

constexpr std::size_t replay_part_size = std::size_t{64} * 1024;

Text explanation_of(const Naming& naming) {
  if (naming.barred == Listing::refused)
    return tr("This server does not allow that name, so you are {name} here.", {{"name", nameless}});
  if (naming.barred)
    return tr("That name is reserved on this server, so you are {name} here.", {{"name", nameless}});
  if (!naming.is_anothers) return {};

  return tr("{name} is another player's name on this server, so yours has a tag.", {{"name", naming.name}});
}

BoardRow board_row(const Score& score, PlayerNumber own) {
  return {score.rank,         score.player, score.tag, score.score, score.has_replay ? score.match : 0,
          score.number == own};
}

Notice only_for_players() { return {tr("You are a guest on this server just now. Try again later.")}; }

}  // namespace

Answer Clerk::answer(const Enquiry& enquiry) {
  return {
      enquiry.asker.connection,
      std::visit([&](const auto& question) { return this->on(enquiry.asker, question); }, enquiry.question)};
}

PlayerNumber Clerk::number_of(const Person& asker) const {
  return asker.token ? store_.players().holder_of(*asker.token) : 0;
}

SignedIn Clerk::signed_in(PlayerNumber player) const {
  return {
      .player = player,
      .names = store_.names().owned_by(player),
      .page = settings_.pages_url.empty() ? "" : fmt::format("{}players/{}", settings_.pages_url, player)};
}

// A player is known even while the disk is full or read-only.
Answer::Content Clerk::on(const Person& asker, const SignIn& /*sign_in*/) {
  const PlayerNumber known = number_of(asker);
  try {
    if (known == 0) return enrol(asker);
    store_.players().note_visit(known, now_);
  } catch (const DatabaseError& error) {
    if (is_damage(error)) throw;
    if (known == 0) return SignedIn{};
  }
  return signed_in(known);
}

// A token that is not known is taken on, not replaced: its records may only be mislaid, and come back.
SignedIn Clerk::enrol(const Person& asker) {
  if (store_.players().made_since(asker.ip, now_ - std::chrono::hours(1)) >= settings_.new_players_an_hour)
    return {};

  const Secret token = asker.token.value_or(make_secret());
  SignedIn answer = signed_in(store_.in_transaction(
      [&] { return store_.players().add_player(token, asker.ip, now_); }, subjects_of(asker)));
  answer.token = token;
  return answer;
}

Answer::Content Clerk::on(const Person& asker, const AskNames& ask) {
  ShownNames answer;
  for (const std::string& name : ask.names) {
    const bool is_own = answer.shown.empty();
    const Holder holder = store_.players().identify({is_own ? asker.token : std::nullopt, name, asker.ip});
    const Naming naming = store_.names().naming_of(name, holder, *store_.name_list());

    answer.shown.emplace(name, naming.shown_in_rooms());
    if (is_own) answer.explanation = explanation_of(naming);
  }
  return answer;
}

Answer::Content Clerk::on(const Person& asker, const AskBoard& ask) {
  BoardView view{.board = ask};
  const std::optional<GameChoice> choice = find_choice(ask.game, ask.mode);
  if (!choice || !is_known(ask.period)) return view;

  const BoardKey board(*choice, ask.period, utc_day(now_), ask.by_wins);
  const PlayerNumber own = store_.players().identify(asker).number;
  for (const Score& score : store_.boards().top_with(own, board)) view.rows.push_back(board_row(score, own));
  return view;
}

Answer::Content Clerk::on(const Person& /*asker*/, const AskReplay& ask) {
  ReplayPart part{.match = ask.match, .offset = ask.offset};
  if (!store_.boards().has_row_for(ask.match)) return part;

  const ReplayPiece piece = store_.replay(ask.match, ask.offset, replay_part_size).value_or(ReplayPiece{});
  part.whole_size = static_cast<std::uint32_t>(piece.whole_size);
  part.bytes.assign(piece.bytes.begin(), piece.bytes.end());
  return part;
}

Answer::Content Clerk::on(const Person& asker, const AskLinkCode& /*ask*/) {
  const PlayerNumber player = number_of(asker);
  if (player == 0) return only_for_players();
  return LinkCode{store_.players().make_link_code(player, now_)};
}

// The device gets a token of its own, since only the hash of the first is known.
Answer::Content Clerk::on(const Person& asker, const UseLinkCode& use) {
  const Secret token = make_secret();
  const PlayerNumber player =
      store_.in_transaction([&] { return store_.players().link(use.code, token, now_); }, subjects_of(asker));
  if (player == 0) return Notice{tr("That code is wrong, used or too old.")};

  SignedIn answer = signed_in(player);
  answer.token = token;
  return answer;
}

Answer::Content Clerk::on(const Person& asker, const EraseMe& /*erase*/) {
  const PlayerNumber player = number_of(asker);
  if (player == 0) return only_for_players();

  store_.in_transaction([&] { return store_.erasure().erase(player); });
  return SignedIn{};
}

Answer::Content Clerk::on(const Person& asker, const Complaint& complaint) {
  const PlayerNumber about = store_.players().identify(complaint.about).number;
  const bool is_taken = store_.moderation().report(complaint, about, store_.players().hashed(asker.ip), now_);

  return Notice{is_taken ? tr("Thank you. The host of this server will see your report.")
                         : tr("This server takes no more reports from you today.")};
}

}  // namespace hopline::server
