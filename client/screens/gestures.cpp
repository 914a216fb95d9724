#include "client/screens/gestures.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "client/profile/preferences.hpp"
#include "client/ui/bubbles.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/members.hpp"
#include "client/ui/page.hpp"
#include "client/ui/pond.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/party.hpp"
#include "common/scene/characters.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// By `Emote`.
constexpr std::array<Message, emote_count> emote_words{tr("Hello!"), tr("Ha ha!"), tr("Wow!"),
                                                       tr("Oops!"),  tr("Grr!"),   tr("Love it!")};
constexpr int emotes_a_line = 3;

}  // namespace

void Gestures::update(bool has_field) {
  const Time now = needs_.clock.now();
  std::erase_if(shown_, [&](const Shown& shown) { return now - shown.at >= bubble_time; });

  const std::vector<GestureSeen> all = session().take_gestures();
  const std::optional<RoomView>& room = session().room();
  if (!room) return;

  if (!room->playing && seats_taken(*room) <= most_seats_in_a_race) pond_.update(*room, now);
  for (const GestureSeen& seen : all) take(seen, has_field);

  // The server keeps no spots, so each newcomer is told.
  const std::size_t audience = room->playing ? 0 : room->members.size() + room->watchers;
  if (audience > std::exchange(audience_, audience) && has_hopped_) tell_spots();
}

void Gestures::take(const GestureSeen& seen, bool has_field) {
  const PlayerId id{seen.member, seen.gesture.own_seat};
  if (seen.gesture.spot) pond_.hop_to(id, *seen.gesture.spot, needs_.clock.now());

  const std::optional<Emote> emote = seen.gesture.emote;
  if (!emote || !is_known(*emote) || !needs_.preferences->show_emotes) return;

  show(id, *emote);
  if (!shown_.back().player && !has_field)
    needs_.navigator.toast(tr("From the stands: {emote}", {{"emote", entry_for(*emote, emote_words)}}));
}

// It takes the place of that player's last.
void Gestures::show(PlayerId id, Emote emote) {
  const MemberView* member = member_in(*session().room(), id.member);
  const std::vector<Participant> players = member ? players_of(*member) : std::vector<Participant>{};
  const bool is_seated = id.own_seat < players.size();
  if (!is_seated) id = {};

  std::erase_if(shown_, [&](const Shown& shown) { return shown.id == id; });
  shown_.push_back(
      {id, is_seated ? std::optional(players[id.own_seat]) : std::nullopt, emote, needs_.clock.now()});
  needs_.navigator.play(sounds::emote);
}

bool Gestures::are_of_use() const {
  const std::optional<RoomView>& room = session().room();
  if (!room || !session().has_parties()) return false;

  const std::optional<GameChoice> choice = find_choice(room->game, room->mode);
  return session().me() == nullptr || room->watchers > 0 || (choice && !choice->mode->solo());
}

bool Gestures::press(Key key) {
  const bool repeats = key == Key::erase && is_pad(needs_.sofa.in_hand());
  if ((!repeats && !emote_of(key)) || !are_of_use()) return false;

  emote(emote_of(key).value_or(own_[needs_.sofa.seat_in_hand().value_or(0)].last));
  return true;
}

PlayerId Gestures::own_id(std::size_t own_seat) const { return {session().own_id(), own_seat}; }

// It keeps to the server's limit, so that a player sees only what the others do.
void Gestures::emote(Emote emote) {
  if (!session().room()) return;

  const std::size_t own_seat = needs_.sofa.seat_in_hand().value_or(0);
  Own& own = own_[own_seat];
  if (!own.emotes.has(needs_.clock.now())) {
    needs_.navigator.play(sounds::error);
    return;
  }

  own.last = emote;
  own.emotes.spend(needs_.clock.now());
  session().send(Gesture{.own_seat = static_cast<std::uint8_t>(own_seat), .emote = emote});
  show(own_id(own_seat), emote);
}

void Gestures::hop(Button direction) {
  const std::optional<std::size_t> own_seat = needs_.sofa.seat_in_hand();
  const std::optional<PondSpot> spot =
      own_seat ? pond_.hop(own_id(*own_seat), direction, needs_.clock.now()) : std::nullopt;
  if (!spot) return;

  has_hopped_ = true;
  session().send(Gesture{.own_seat = static_cast<std::uint8_t>(*own_seat), .spot = spot});
}

void Gestures::tell_spots() {
  for (std::uint8_t own_seat = 0; const std::optional<PondSpot> spot = pond_.spot_of(own_id(own_seat));
       ++own_seat)
    session().send(Gesture{.own_seat = own_seat, .spot = spot});
}

Item Gestures::emote_item(const Action& then) {
  return {tr("Emote"),
          [this, then] { needs_.navigator.open_page([this, then] { return emotes_page(then); }); }};
}

Page Gestures::emotes_page(const Action& then) {
  Page page{.id = "emotes", .heading = tr("Emotes")};
  if (needs_.key_bindings.has_emote_keys())
    page.notes = {tr("At any time: keys 1 to 6, or a pad's Y for the last.")};

  for (int index = 0; index < emote_count; ++index) {
    const auto choose = [this, then, chosen = static_cast<Emote>(index)] {
      emote(chosen);
      needs_.navigator.close();
      if (then) then();
    };
    page.items.push_back({.label = entry_for(static_cast<Emote>(index), emote_words),
                          .activate = choose,
                          .picture = picture_of(static_cast<Emote>(index)),
                          .beside = index % emotes_a_line != 0});
  }

  const auto set = [this](bool on) {
    needs_.preferences.edit([on](Preferences& all) { all.show_emotes = on; });
  };
  page.items.push_back(toggle(tr("Others' emotes"), needs_.preferences->show_emotes, set));
  page.items.push_back(needs_.navigator.back_item());
  return page;
}

std::vector<Bubble> Gestures::bubbles() const {
  std::vector<Bubble> all;
  all.reserve(shown_.size());
  for (const Shown& shown : shown_) all.push_back({shown.player, shown.emote, needs_.clock.now() - shown.at});
  return all;
}

Picture Gestures::face_of(const Participant& player) const {
  const auto shown = std::ranges::find(shown_, std::optional(player), &Shown::player);
  return shown == shown_.end() ? Picture{character_at(player.character).portrait} : picture_of(shown->emote);
}

void Gestures::stage_pond(View& view, Time now) {
  pond_.stage(view, own_id(0).member, now);
  add_bubbles(view, bubbles(), pond_.players());
}

}  // namespace hopline::client
