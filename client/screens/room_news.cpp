#include "client/screens/room_news.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "client/screens/favourites.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/page.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/sim/rule_set.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// More would not fit a toast.
constexpr std::size_t most_news_at_once = 3;

Text about(const MemberView& member, Message news) { return Text(news).with({"name", member.player.name}); }

// Either is null if the person was not in that view of the room.
std::optional<Text> news_of(const MemberView* before, const MemberView* after) {
  if (!after) return about(*before, tr("{name} left"));
  if (!before) return about(*after, tr("{name} joined"));
  if (before->connected == after->connected) return std::nullopt;
  return about(*after, after->connected ? tr("{name} is back") : tr("{name} lost the connection"));
}

std::vector<Text> comings_and_goings(const RoomView& before, const RoomView& after, MemberId me) {
  std::vector<Text> all;
  const auto add = [&](const MemberView& member) {
    if (member.bot || member.id == me) return;

    const std::optional<Text> news = news_of(member_in(before, member.id), member_in(after, member.id));
    if (news && all.size() < most_news_at_once) all.push_back(*news);
  };

  for (const MemberView& member : before.members) add(member);
  for (const MemberView& member : after.members) {
    if (!member_in(before, member.id)) add(member);
  }
  return all;
}

std::optional<Text> handover(const RoomView& before, const RoomView& after, MemberId me) {
  const MemberView* host = member_in(after, after.host);
  if (!host || after.host == before.host) return std::nullopt;
  return host->id == me ? Text(tr("You are the host now")) : about(*host, tr("{name} is the host now"));
}

// A vote's winner needs no word, since its race starts at once.
std::optional<Text> change_of_game(const RoomView& before, const RoomView& after) {
  const std::optional<GameChoice> choice = find_choice(after.game, after.mode);
  if (!choice || after.playing) return std::nullopt;

  const Text::Argument game{"game", race_title(*choice)};
  const bool is_new_cup = after.cup && (!before.cup || before.cup->number != after.cup->number);
  if (is_new_cup)
    return tr("A cup of {races} races, beginning with {game}", {{"races", after.cup->races}, game});

  if (after.cup || (after.game == before.game && after.mode == before.mode)) return std::nullopt;
  return tr("The next game is {game}", {game});
}

}  // namespace

void RoomNews::update(const RoomView& room, MemberId me) {
  const std::optional<RoomView> before = std::exchange(last_, room);
  const bool has_just_come_in = !before || before->code != room.code;
  if (has_just_come_in) return;

  // The lobby's news must not lie over the race.
  if (room.playing && !before->playing) navigator_.withdraw_toast(told_);

  // In a crowd, someone is always coming or going.
  if (std::max(before->members.size(), room.members.size()) > most_seats_in_a_race) return;

  if (room.members.size() > before->members.size()) navigator_.play(sounds::join);
  if (room.members.size() < before->members.size()) navigator_.play(sounds::leave);

  std::vector<Text> news = comings_and_goings(*before, room, me);
  if (const std::optional<Text> new_host = handover(*before, room, me)) news.push_back(*new_host);
  if (const std::optional<Text> change = change_of_game(*before, room)) news.push_back(*change);
  if (news.empty()) return;

  told_ = dotted_list(news);
  navigator_.toast(told_);
}

}  // namespace hopline::client
