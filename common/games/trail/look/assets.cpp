#include "common/games/trail/look/assets.hpp"

#include <array>
#include <string_view>
#include <vector>

#include "common/games/trail/rules/land.hpp"
#include "common/scene/game_look.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/enum_table.hpp"
#include "common/text/text.hpp"

namespace hopline::trail {
namespace {

// By `Piece`. The names must be literals, which only the preprocessor can join.
// clang-format off
#define PIECES_IN(folder) \
  {folder "/grass", 4}, {folder "/road", 2}, {folder "/water", 2}, {folder "/bank", 3}, {folder "/block", 4}, \
  {folder "/wild", 4}, {folder "/gate"}, {folder "/weather", 3}, {folder "/small", 2}, {folder "/car", 3}, \
  {folder "/long", 2}, {folder "/raft", 3}
// clang-format on

constexpr auto meadow_sprites = std::to_array<SpriteInfo>({PIECES_IN("trail-meadow")});
constexpr auto town_sprites = std::to_array<SpriteInfo>({PIECES_IN("trail-town"),
                                                         {"trail-town/rails"},
                                                         {"trail-town/engine"},
                                                         {"trail-town/wagon", 3},
                                                         {"trail-town/signal", 3}});
constexpr auto marsh_sprites =
    std::to_array<SpriteInfo>({PIECES_IN("trail-marsh"), {"trail-marsh/sinker", 5}});
constexpr auto desert_sprites = std::to_array<SpriteInfo>(
    {PIECES_IN("trail-desert"), {"trail-desert/snake", 4}, {"trail-desert/fed", 4}, {"trail-desert/track"}});
constexpr auto snow_sprites = std::to_array<SpriteInfo>(
    {PIECES_IN("trail-snow"), {"trail-snow/ice", 2}, {"trail-snow/hole"}, {"trail-snow/cube", 3}});
constexpr auto harbour_sprites = std::to_array<SpriteInfo>({PIECES_IN("trail-harbour"),
                                                            {"trail-harbour/belt"},
                                                            {"trail-harbour/slats"},
                                                            {"trail-harbour/packer", 2},
                                                            {"trail-harbour/parcel", 4},
                                                            {"trail-harbour/beam"},
                                                            {"trail-harbour/glow"}});
#undef PIECES_IN

constexpr std::array<CountryArt, countries> country_art{{
    {tr("Meadow"), "🌼", "music/trail-meadow", meadow_sprites},
    {tr("Town"), "🏠", "music/trail-town", town_sprites},
    {tr("Marsh"), "🌿", "music/trail-marsh", marsh_sprites},
    {tr("Desert"), "🌵", "music/trail-desert", desert_sprites},
    {tr("Snow"), "⛄", "music/trail-snow", snow_sprites},
    {tr("Harbour"), "⚓", "music/trail-harbour", harbour_sprites},
}};

}  // namespace

const CountryArt& art_of(Country country) { return entry_for(country, country_art); }

std::vector<SpriteInfo> every_sprite() {
  return all_sprites({common_sprites, trick_sprites, meadow_sprites, town_sprites, marsh_sprites,
                      desert_sprites, snow_sprites, harbour_sprites});
}

std::vector<const CueKind*> every_cue() {
  std::vector cues{&hop_cue,    &dust_cue,   &coin_cue,  &gem_cue,    &boing_cue,  &whoosh_cue,
                   &dive_cue,   &rumble_cue, &land_cue,  &record_cue, &finish_cue, &bell_cue,
                   &train_cue,  &creak_cue,  &slide_cue, &gift_cue,   &send_cue,   &warning_cue,
                   &bubble_cue, &pop_cue,    &leap_cue,  &dodged_cue};

  for (const CueKind& cue : trick_cues) cues.push_back(&cue);
  for (const CueKind& cue : death_cues) cues.push_back(&cue);
  return cues;
}

std::vector<std::string_view> every_tune() {
  std::vector<std::string_view> tunes;
  tunes.reserve(country_art.size());
  for (const CountryArt& art : country_art) tunes.push_back(art.music);
  return tunes;
}

}  // namespace hopline::trail
