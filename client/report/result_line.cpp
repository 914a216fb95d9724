#include "client/report/result_line.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/simulation.hpp"
#include "common/sim/standings.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {
namespace {

constexpr int no_seat = -1;
// By `Carriage`.
constexpr std::array carriage_names{"tcp", "udp", "websocket"};

std::string_view outcome_of(const Simulation& state, const Standing& standing, bool seated) {
  if (!seated) return "watched";
  if (!state.finished()) return standing.out_at && standing.place > 1 ? "lost" : "left";
  return standing.won ? "won" : "lost";
}

}  // namespace

std::string result_line(const Simulation& state, Tick ticks, std::string_view room,
                        std::optional<SeatId> seat, const std::optional<LinkReport>& link) {
  const std::vector<Standing> seats = state.standings().seats;
  const Standing& standing = seat ? seats[*seat] : *std::ranges::max_element(seats, {}, &Standing::score);

  nlohmann::ordered_json line{{"game", state.setup().game},
                              {"mode", state.setup().mode},
                              {"seed", state.setup().seed},
                              {"room", room},
                              {"seat", seat ? static_cast<int>(*seat) : no_seat},
                              {"outcome", outcome_of(state, standing, seat.has_value())},
                              {"score", standing.score},
                              {"deaths", standing.deaths},
                              {"ticks", ticks},
                              {"hash", fmt::format("{:016x}", state.hash())}};

  if (link) {
    line["transport"] = carriage_names[static_cast<std::size_t>(link->carriage)];
    line["corrections"] = link->corrections;
    line["reconnects"] = link->reconnects;
  }
  return line.dump();
}

}  // namespace hopline::client
