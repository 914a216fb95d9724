#include "server/rooms/bot_crowd.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "common/protocol/entropy.hpp"
#include "common/sim/replay.hpp"
#include "common/text/unicode.hpp"
#include "server/rooms/match.hpp"

namespace hopline::server {
namespace {

constexpr std::array crowd_names{
    "Acorn", "Alder",  "Algae",  "Aspen", "Bean",  "Berry",  "Birch", "Blip",   "Bloom", "Bog",
    "Boots", "Bounce", "Briar",  "Brook", "Bud",   "Bulb",   "Burr",  "Button", "Cedar", "Chirp",
    "Clay",  "Cloud",  "Comet",  "Creek", "Cress", "Croak",  "Daisy", "Damp",   "Dart",  "Dash",
    "Delta", "Dew",    "Dip",    "Ditch", "Dot",   "Drift",  "Drip",  "Duffy",  "Eddy",  "Elm",
    "Fen",   "Fern",   "Fig",    "Flax",  "Flick", "Flip",   "Foam",  "Gnat",   "Gorse", "Gulp",
    "Hazel", "Heath",  "Hop",    "Iris",  "Ivy",   "Jade",   "Jump",  "Kelp",   "Kiwi",  "Leaf",
    "Lily",  "Lime",   "Loam",   "Lotus", "Maple", "Marsh",  "Midge", "Mint",   "Mist",  "Moss",
    "Mud",   "Newt",   "Nib",    "Oak",   "Olive", "Pea",    "Peat",  "Pebble", "Pip",   "Plop",
    "Pond",  "Puddle", "Rain",   "Reed",  "Rill",  "Ripple", "Rush",  "Sage",   "Sedge", "Silt",
    "Skip",  "Slosh",  "Splash", "Sprig", "Tad",   "Thyme",  "Twig",  "Vine",   "Wade",  "Willow"};
// It has no factor in common with their number, and keeps bots of like skill from having like names.
constexpr std::size_t name_stride = 37;

}  // namespace

void fill_with_bots(std::vector<Entrant>& entrants, std::size_t seats, Entropy& entropy) {
  TakenNames taken;
  for (const Entrant& entrant : entrants) taken.add(entrant.player.name);

  // So that it is not always the same bot that wins.
  const std::size_t first_name = entropy.number<std::uint16_t>();

  const std::size_t bots = seats - entrants.size();
  for (std::size_t bot = 0; bot < bots; ++bot) {
    const std::size_t number = (first_name + name_stride * bot) % crowd_names.size();
    Participant player{taken.distinct(std::string("Bot ") + crowd_names[number]),
                       static_cast<std::uint8_t>(number % character_count)};
    taken.add(player.name);

    const auto skill = static_cast<int>(100 * (2 * bot + 1) / (2 * bots));
    entrants.push_back({.player = std::move(player), .is_bot = true, .crowd_skill = skill});
  }
}

}  // namespace hopline::server
