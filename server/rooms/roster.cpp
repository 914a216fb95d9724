#include "server/rooms/roster.hpp"

#include "common/text/unicode.hpp"

namespace hopline::server {
namespace {

constexpr Duration host_idle_time = 90s;
constexpr std::array bot_names{"Bot Pip", "Bot Moss",   "Bot Reed", "Bot Fern",
                               "Bot Dew", "Bot Puddle", "Bot Sedge"};

}  // namespace

Member& Roster::add(Entrant entrant) {
  std::vector<std::string> names;
  names.reserve(members_.size());
  for (const Member& member : members_) names.push_back(member.entrant.player.name);
  Participant& player = entrant.player;
  player.name = distinct_name(player.name, names);
  // A chosen frog is kept. Those who come as the first frog are given one that tells them apart.
  const auto wears_it = [&](const Member& member) {
    return member.entrant.player.character == player.character;
  };
  if (player.character == 0) {
    while (count(wears_it) > 0 && player.character + 1U < character_count) ++player.character;
  }
  return members_.emplace_back(Member{.id = ++last_id_, .entrant = std::move(entrant)});
}

Member& Roster::add(Peer& peer, const Secret& token, Time now) {
  Member& member = add({peer.hello.player, std::nullopt});
  member.token = token;
  member.declared_bot = peer.hello.bot;
  member.active_at = now;
  if (host_ == 0) host_ = member.id;
  return member;
}

void Roster::add_bot(Skill skill) {
  Member& member = add({{bot_names[last_id_ % bot_names.size()], 0}, skill});
  member.declared_bot = true;
  member.ready = true;
}

void Roster::remove(MemberId id) {
  std::erase_if(members_, [&](const Member& member) { return member.id == id; });
}

Member* Roster::find(MemberId id) {
  const auto found = std::ranges::find(members_, id, &Member::id);
  return found == members_.end() ? nullptr : &*found;
}

Member* Roster::find(const Secret& token) {
  const auto found = std::ranges::find_if(members_, [&](const Member& member) {
    return member.is_human() && is_right_guess(token, member.token);
  });
  return found == members_.end() ? nullptr : &*found;
}

bool Roster::review_host(bool in_lobby, Time now) {
  const auto is_fit = [&](const Member& member) {
    return member.peer && (!in_lobby || member.ready || now - member.active_at < host_idle_time);
  };
  const Member* host = find(host_);
  if (host && is_fit(*host)) return false;
  // People before programs, and anyone who is here before a host who is not.
  const auto merit = [&](const Member& member) {
    return std::tuple(member.peer != nullptr, !member.declared_bot, is_fit(member));
  };
  const auto heir = std::ranges::max_element(members_, {}, merit);
  if (heir == members_.end() || heir->peer == nullptr || (host != nullptr && merit(*heir) <= merit(*host)))
    return false;
  host_ = heir->id;
  return true;
}

std::vector<MemberView> Roster::views() const {
  std::vector<MemberView> views;
  views.reserve(members_.size());
  for (const Member& member : members_) {
    views.push_back({member.id, member.entrant.player, member.entrant.bot, member.ready, !member.is_held(),
                     member.peer ? member.peer->round_trip_ms : std::uint16_t{0}});
  }
  return views;
}

}  // namespace hopline::server
