#include "server/rooms/awards.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "common/protocol/party.hpp"

namespace hopline::server {
namespace {

// The most sought after first.
constexpr std::array contested_awards{Award::most_wins,     Award::comeback,    Award::closest_finish,
                                      Award::most_splashes, Award::safest,      Award::most_coins,
                                      Award::most_emotes,   Award::most_podiums};

// Nothing, for someone who is not in the running.
std::optional<int> figure_for(Award award, const Feats& feats, int races) {
  switch (award) {
    case Award::most_wins: return feats.wins;
    case Award::closest_finish: return feats.closest_gap;
    case Award::most_splashes: return feats.deaths;
    // To stay away is no way to be safe.
    case Award::safest: return feats.races_run == races ? std::optional(feats.deaths) : std::nullopt;
    case Award::most_coins: return feats.coins;
    case Award::comeback: return feats.places_gained;
    case Award::most_podiums: return feats.podiums;
    case Award::most_emotes: return feats.emotes;
    default: return feats.races;
  }
}

bool is_better(Award award, std::optional<int> figure, std::optional<int> other) {
  if (!figure || !other) return false;

  const bool is_for_the_least = award == Award::closest_finish || award == Award::safest;
  return is_for_the_least ? *figure < *other : *figure > *other;
}

class Jury {
 public:
  Jury(std::span<const Feats> everyone, int races) : everyone_(everyone), races_(races) {}

  void find_one_for(std::size_t player) {
    asked_ = {};
    give_to(player);
  }

  Honour honour_of(std::size_t player) const {
    Award award = Award::good_sport;
    for (std::size_t index = 0; index < holders_.size(); ++index) {
      if (holders_[index] == player) award = contested_awards[index];
    }
    return {award, *figure_for(award, everyone_[player], races_)};
  }

 private:
  bool has_earned(std::size_t player, Award award) const {
    const std::optional<int> own = figure_for(award, everyone_[player], races_);
    if (own.value_or(0) <= 0) return false;

    bool beats_someone = false;
    for (const Feats& rival : everyone_) {
      const std::optional<int> theirs = figure_for(award, rival, races_);
      if (is_better(award, theirs, own)) return false;
      if (is_better(award, own, theirs)) beats_someone = true;
    }

    // Or else the safest could also be the one who splashed the most.
    return beats_someone || award != Award::safest;
  }

  // One that is free, or else one whose holder can be given another.
  bool give_to(std::size_t player) { return take(player, false) || take(player, true); }

  bool take(std::size_t player, bool from_its_holder) {
    for (std::size_t index = 0; index < holders_.size(); ++index) {
      if (asked_[index] || holders_[index].has_value() != from_its_holder) continue;
      if (!has_earned(player, contested_awards[index])) continue;

      asked_[index] = true;
      if (from_its_holder && !give_to(*holders_[index])) continue;

      holders_[index] = player;
      return true;
    }
    return false;
  }

  std::span<const Feats> everyone_;
  int races_;
  std::array<std::optional<std::size_t>, contested_awards.size()> holders_;
  std::array<bool, contested_awards.size()> asked_{};  // in the search for one player's
};

}  // namespace

std::vector<Honour> hand_out_awards(std::span<const Feats> everyone, int races) {
  Jury jury(everyone, races);
  for (std::size_t player = 0; player < everyone.size(); ++player) jury.find_one_for(player);

  std::vector<Honour> honours(everyone.size());
  for (std::size_t player = 0; player < everyone.size(); ++player) honours[player] = jury.honour_of(player);
  return honours;
}

}  // namespace hopline::server
