// What coins can buy.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "common/sim/replay.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

// These numbers are stored.
enum class Shelf : std::uint8_t { frogs, hats, trails };
inline constexpr std::array every_shelf{Shelf::frogs, Shelf::hats, Shelf::trails};

struct Ware {
  Shelf shelf = Shelf::frogs;
  std::uint8_t index = 0;  // in that shelf's list

  // The first on each shelf is free.
  int price() const;
  Text name() const;
  std::string_view icon() const;

  Participant put_on(Participant player) const;

  auto operator<=>(const Ware&) const = default;
};

std::vector<Ware> wares_on(Shelf shelf);

}  // namespace hopline::client
