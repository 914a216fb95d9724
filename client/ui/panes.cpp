#include "client/ui/panes.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string_view>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/ui/page.hpp"
#include "client/ui/touch_buttons.hpp"
#include "client/ui/view.hpp"
#include "common/games/looks.hpp"
#include "common/scene/characters.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"
#include "common/text/numbers.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

constexpr int pane_emphasis = 160;
constexpr float rival_share = 0.65F;  // of their usual opacity

// A pane is about half size, and is seen from across a room. Rivals are known by their colours.
void emphasise(Pane& pane) {
  pane.emphasis = pane_emphasis;
  pane.tags.clear();

  for (Floater& floater : pane.floaters) floater.size *= pane_emphasis / 100.0F;
  for (Sprite& sprite : pane.scene.sprites) {
    if (sprite.is_sight) sprite.zoom = pane_emphasis;
    if (sprite.layer == Layer::rivals) sprite.opacity *= rival_share;
  }
}

void crop(Scene& scene, const Sharing& sharing) {
  if (!sharing.pane) return;

  Box part = *sharing.pane;
  if (sharing.follows)
    part.x = std::clamp(scene.focus.x - part.x, scene.field.x, scene.field.right() - part.width);
  scene.shot = Shot{.wanted = part, .needed = box_around(scene.focus, 0, 0)};
}

// What a player spends, such as shots. Coins can wait for the results.
std::vector<Text> supplies_in(const Scene& scene) {
  std::vector<Text> supplies;
  for (const HudField& field : scene.hud_left) {
    if (field.icon.empty() || field.icon == coins_field(0).icon) continue;
    supplies.push_back(
        tr("{label} {count}",
           {{"label", field.label}, {"count", field.text.empty() ? figure(field.count) : field.text}}));
  }
  return supplies;
}

Text label_of(const Participant& player, const Standing& standing, Measure measure,
              const std::vector<Text>& supplies) {
  std::vector<Text> parts{ordinal(standing.round_place), Text::verbatim(player.name)};
  if (measure == Measure::points) parts.push_back(figure(standing.progress));

  parts.insert(parts.end(), supplies.begin(), supplies.end());
  return dotted_list(parts);
}

}  // namespace

void fit_to_pane(Pane& pane, const LiveMatch& match, SeatId own, SeatId followed) {
  const std::vector<Participant>& players = match.start().players;
  const Standings standings = match.standings();
  const GameLook& look = look_of(match.start().setup.game);

  pane.character = &character_at(players[own].character);
  pane.label = label_of(players[own], standings.seats[own], standings.measure,
                        followed == own ? supplies_in(pane.scene) : std::vector<Text>{});
  pane.notice = followed == own ? pane.scene.news : tr("Watching {name}", {{"name", players[followed].name}});
  crop(pane.scene, look.sharing);
  emphasise(pane);

  // Nobody here has a pointer.
  std::erase_if(pane.scene.sprites,
                [&](const Sprite& sprite) { return is_a_touch_button(sprite, look.handling.touch_buttons); });
}

void share_between_panes(View& view) {
  const Scene& first = view.panes.front().scene;
  view.scene.hud_right = first.hud_right;
  view.scene.countdown = first.countdown;
  view.scene.music = first.music;
  view.scene.next_music = first.next_music;
  view.scene.upcoming = first.upcoming;
  view.scene.focus = {};  // so that the countdown is in the middle

  // What several panes hear in one frame is played once, at its loudest.
  std::ranges::sort(view.sounds, std::ranges::greater{}, &Sound::volume);
  std::set<std::string_view> heard;
  std::erase_if(view.sounds, [&](const Sound& sound) { return !heard.insert(sound.name).second; });
}

}  // namespace hopline::client
