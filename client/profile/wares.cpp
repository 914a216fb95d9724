#include "client/profile/wares.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/scene/characters.hpp"
#include "common/scene/outfits.hpp"
#include "common/sim/replay.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// docs/players.md says how long these take to earn.
constexpr std::array frog_prices{0, 10, 30, 60, 100, 150, 250, 400, 1000, 1800, 3000, 4500};
constexpr std::array hat_prices{0, 80, 180, 300, 450, 600, 750, 900, 1200, 1500, 2000, 2500, 3500};
constexpr std::array trail_prices{0, 200, 350, 550, 800, 1100, 1600, 2200, 3200};

static_assert(frog_prices.size() == characters.size());
static_assert(hat_prices.size() == hats.size());
static_assert(trail_prices.size() == trails.size());

std::span<const int> prices_on(Shelf shelf) {
  return std::array<std::span<const int>, 3>{frog_prices, hat_prices,
                                             trail_prices}[static_cast<std::size_t>(shelf)];
}

const Accessory& accessory_of(Ware ware) {
  return ware.shelf == Shelf::hats ? hats[ware.index] : trails[ware.index];
}

}  // namespace

int Ware::price() const { return prices_on(shelf)[index]; }

Text Ware::name() const {
  return shelf == Shelf::frogs ? Text::verbatim(std::string(characters[index].name))
                               : accessory_of(*this).name;
}

std::string_view Ware::icon() const {
  return shelf == Shelf::frogs ? characters[index].portrait : accessory_of(*this).icon;
}

Participant Ware::put_on(Participant player) const {
  if (shelf == Shelf::frogs) player.character = index;
  if (shelf == Shelf::hats) player.hat = index;
  if (shelf == Shelf::trails) player.trail = index;
  return player;
}

std::vector<Ware> wares_on(Shelf shelf) {
  std::vector<Ware> wares(prices_on(shelf).size());
  for (std::uint8_t index = 0; Ware & ware : wares) ware = {shelf, index++};
  return wares;
}

}  // namespace hopline::client
