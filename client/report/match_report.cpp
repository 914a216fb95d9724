#include "client/report/match_report.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/netcode/live_match.hpp"
#include "client/report/result_line.hpp"
#include "common/sim/units.hpp"

namespace hopline::client {

std::string result_lines(const LiveMatch& match, std::string_view room, Carriage carriage, int reconnects) {
  const auto line_for = [&](std::optional<SeatId> seat, std::size_t own_seat) {
    const LinkReport link{carriage, match.corrections(own_seat), reconnects};
    return result_line(match.timeline().newest(), match.timeline().newest_tick(), room, seat, link);
  };

  const std::vector<SeatId>& seats = match.start().seats;
  std::string lines = line_for(match.seat(), 0);
  for (std::size_t own_seat = 1; own_seat < seats.size(); ++own_seat)
    lines += '\n' + line_for(seats[own_seat], own_seat);
  return lines;
}

}  // namespace hopline::client
