#include "common/replays/replay_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/codec/archive.hpp"
#include "common/codec/bytes.hpp"
#include "common/codec/hash.hpp"
#include "common/games/list.hpp"
#include "common/protocol/v1/format.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/simulation.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"
#include "common/text/unicode.hpp"

namespace hopline {
namespace {

constexpr std::string_view mark = "HOPLINE REPLAY\n";
// Version 1 is laid out as protocol 1 is, and version 2 as protocol 2, so that its records can grow.
constexpr std::uint8_t newest_format = 2;
constexpr std::size_t checksum_size = 16;

std::string checksum_of(std::string_view bytes) { return fmt::format("{:016x}", hash_of(bytes_of(bytes))); }

bool lasts(const std::vector<InputRun>& runs, Tick ticks) {
  std::int64_t sum = 0;
  for (const InputRun& run : runs) sum += run.ticks;

  const bool has_empty_run = std::ranges::count(runs, 0, &InputRun::ticks) > 0;
  return sum == ticks && !has_empty_run;
}

// Its parts agree on the number of seats and of ticks.
bool is_whole(const Replay& replay) {
  if (replay.ticks < 0 || replay.ticks > last_tick) return false;
  if (replay.players.size() != replay.setup.seats) return false;
  if (replay.inputs.size() != replay.setup.seats) return false;
  if (std::ssize(replay.checks) != replay.ticks / ticks_per_second) return false;

  return std::ranges::all_of(replay.inputs, [&](const auto& runs) { return lasts(runs, replay.ticks); });
}

// The version, and the bytes of the replay, of a file that is whole.
std::pair<std::uint8_t, ByteView> unwrap(std::string_view file) {
  if (!file.starts_with(mark)) throw BadReplay(tr("it is not a Hopline replay"));
  if (file.size() <= mark.size() + checksum_size) throw BadReplay(tr("it has been cut short"));

  const auto format = static_cast<std::uint8_t>(file[mark.size()]);
  if (format > newest_format) throw BadReplay(tr("it is from a newer Hopline; update to watch it"));

  const std::string_view checked = file.substr(0, file.size() - checksum_size);
  if (!file.ends_with(checksum_of(checked))) throw BadReplay(tr("it has been cut short or altered"));

  return {format, bytes_of(checked.substr(mark.size() + 1))};
}

BadReplay mismatch_at(Tick tick) {
  return BadReplay(tr("the replay does not match its own hash at tick {tick}", {{"tick", tick}}));
}

}  // namespace

// In the oldest format that can hold it, so that a release that has its rules can also read it.
std::string encode_replay_file(const Replay& replay) {
  const std::optional<GameChoice> choice = choice_of(replay.setup);
  const bool may_have_leavers = choice && choice->rules->notices_leaving;
  const bool fits_first_format = replay.setup.rules_version <= v1::newest_rules && !may_have_leavers;
  const Bytes body = fits_first_format ? encode<v1::Format>(replay) : encode<GrowingFormat>(replay);

  std::string file(mark);
  file += static_cast<char>(fits_first_format ? 1 : newest_format);
  file.append(body.begin(), body.end());
  return file + checksum_of(file);
}

Replay decode_replay_file(std::string_view bytes) {
  const auto [format, body] = unwrap(bytes);
  std::optional<Replay> replay =
      format == 1 ? decode<Replay, v1::Format>(body) : decode<Replay, GrowingFormat>(body);

  if (!replay || !is_whole(*replay)) throw BadReplay(tr("it is damaged"));
  if (!choice_of(replay->setup))
    throw BadReplay(tr("its game or rules are from a newer Hopline; update to watch it"));

  for (Participant& player : replay->players) player.name = clean_name(player.name);
  return std::move(*replay);
}

std::unique_ptr<Simulation> check_replay(const Replay& replay) {
  ReplayCursor cursor(replay, start_simulation(replay.setup));
  for (;;) {
    if (!cursor.matches_record()) throw mismatch_at(cursor.tick());
    if (cursor.at_end()) return cursor.simulation().clone();
    cursor.step();
  }
}

}  // namespace hopline
