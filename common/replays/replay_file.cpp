#include "common/replays/replay_file.hpp"

#include <fmt/format.h>

#include "common/games/list.hpp"
#include "common/text/unicode.hpp"

namespace hopline {
namespace {

constexpr std::string_view mark = "HOPLINE REPLAY\n";
constexpr char format_version = 1;
constexpr std::size_t checksum_size = 16;

std::string checksum_of(std::string_view bytes) { return fmt::format("{:016x}", hash_of(bytes_of(bytes))); }

bool lasts(const std::vector<InputRun>& runs, Tick ticks) {
  std::int64_t sum = 0;
  for (const InputRun& run : runs) sum += run.ticks;
  return sum == ticks && std::ranges::count(runs, 0, &InputRun::ticks) == 0;
}

bool is_whole(const Replay& replay) {
  return replay.ticks >= 0 && replay.ticks <= last_tick && replay.players.size() == replay.setup.seats &&
         replay.inputs.size() == replay.setup.seats &&
         std::ssize(replay.checks) == replay.ticks / ticks_per_second &&
         std::ranges::all_of(replay.inputs, [&](const auto& runs) { return lasts(runs, replay.ticks); });
}

}  // namespace

std::string encode_replay_file(const Replay& replay) {
  const Bytes body = encode(replay);
  std::string file = std::string(mark) + format_version;
  file.append(body.begin(), body.end());
  return file + checksum_of(file);
}

Replay decode_replay_file(std::string_view bytes) {
  if (!bytes.starts_with(mark)) throw BadReplay(tr("it is not a Hopline replay"));
  if (bytes.size() <= mark.size() + checksum_size) throw BadReplay(tr("it has been cut short"));
  if (bytes[mark.size()] > format_version)
    throw BadReplay(tr("it is from a newer Hopline; update to watch it"));
  const std::string_view checked = bytes.substr(0, bytes.size() - checksum_size);
  if (!bytes.ends_with(checksum_of(checked))) throw BadReplay(tr("it has been cut short or altered"));
  std::optional<Replay> replay = decode<Replay>(bytes_of(checked.substr(mark.size() + 1)));
  if (!replay || !is_whole(*replay)) throw BadReplay(tr("it is damaged"));
  if (!start_simulation(replay->setup))
    throw BadReplay(tr("its game or rules are from a newer Hopline; update to watch it"));
  for (Participant& player : replay->players) player.name = clean_name(player.name);
  return std::move(*replay);
}

std::unique_ptr<Simulation> check_replay(const Replay& replay) {
  ReplayCursor cursor(replay, start_simulation(replay.setup));
  bool agrees = !cursor.at_end() || cursor.simulation().hash() == replay.hash;
  while (agrees && !cursor.at_end()) agrees = cursor.step();
  if (!agrees)
    throw BadReplay(tr("the replay does not match its own hash at tick {tick}", {{"tick", cursor.tick()}}));
  return cursor.simulation().clone();
}

}  // namespace hopline
