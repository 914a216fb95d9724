#include "common/games/trail/rules/layout.hpp"

#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/games/trail/rules/difficulty.hpp"
#include "common/games/trail/rules/land.hpp"
#include "common/sim/enum_table.hpp"
#include "common/sim/random.hpp"

namespace hopline::trail {
namespace {

// The rows of a country's own hazard, between a verge and a hedge.
struct Speciality {
  std::string_view alone;  // as it is first shown
  std::array<std::string_view, 4> mixed;
  std::string_view fork;
};

// By `Country`. What carries a frog sideways comes after a row that makes it turn.
constexpr std::array<Speciality, countries> specialities{{
    {.alone = "mw", .mixed = {"mp", "mr", "mw", "m."}, .fork = "mr"},
    {.alone = "tt", .mixed = {"ttt", "ttttt", "tttt", "ttrt"}, .fork = "mt"},
    {.alone = "ss", .mixed = {"ss", "sws", "ssss", "sss"}, .fork = "sss"},
    {.alone = "zz", .mixed = {"zzz", "zzzzz", "zzzz", "zzrz"}, .fork = "zz"},
    {.alone = "iii", .mixed = {"iiii", "iii", "iiiii", "iir"}, .fork = "iiii"},
    {.alone = "#bb", .mixed = {"#bbb", "#bbbb", "#bb", "#bbr"}, .fork = "mr"},
}};

// Room to try a hop and a turn. Then a road and a river, before anything is mixed.
constexpr std::string_view run_up = "..";
constexpr std::array<std::string_view, 2> lessons{"r", "w"};

constexpr int shortest_stretch = 3;
constexpr int gate_rows = 2;

constexpr int speciality_percent = 56;
constexpr int earlier_speciality_percent = 13;
constexpr int river_percent = 15;

Recipe stretch_of(std::string_view middle, bool forks = false) {
  return {letters::verge + std::string(middle) + letters::hedge, forks};
}

std::string repeated(char letter, int count) {
  std::string rows;
  rows.append(static_cast<std::size_t>(count), letter);
  return rows;
}

class Layout {
 public:
  Layout(const Journey& journey, Random& random) : journey_(journey), random_(random) {}

  std::vector<Recipe> build() {
    if (journey_.behind.empty()) add(stretch_of(run_up));
    if (journey_.is_for_learning()) {
      for (const std::string_view lesson : lessons) add(stretch_of(lesson));
    }
    add(stretch_of(own().alone));

    const std::size_t fork_at = recipes_.size() + static_cast<std::size_t>(random_.between(1, 2));
    while (rows_left_ >= shortest_stretch) add(cut_to_fit(recipes_.size() == fork_at ? fork() : any()));

    // Grass takes whatever rows are over.
    recipes_.back().rows += repeated(letters::verge, rows_left_ + 1) + letters::gate;
    return std::move(recipes_);
  }

 private:
  const Speciality& own() const { return entry_for(journey_.country, specialities); }

  void add(Recipe recipe) {
    rows_left_ -= static_cast<int>(recipe.rows.size());
    recipes_.push_back(std::move(recipe));
  }

  Recipe cut_to_fit(Recipe recipe) const {
    if (std::ssize(recipe.rows) > rows_left_) recipe = stretch_of(own().alone);
    if (std::ssize(recipe.rows) > rows_left_) recipe = road(1);
    return recipe;
  }

  Recipe fork() const { return stretch_of(own().fork, true); }
  static Recipe road(int lanes) { return stretch_of(repeated(letters::road, lanes)); }

  Recipe any() {
    int roll = random_.between(0, 99) - river_percent;
    if (roll < 0) return river();

    roll -= speciality_percent;
    if (roll < 0) return stretch_of(random_.pick(own().mixed));

    roll -= earlier_speciality_percent;
    if (roll < 0 && !journey_.behind.empty()) return earlier_speciality();

    return road(random_.between(2, journey_.difficulty.most_road_lanes()));
  }

  Recipe earlier_speciality() {
    const Speciality& earlier = entry_for(random_.pick(journey_.behind), specialities);
    return stretch_of(random_.pick(earlier.mixed));
  }

  // A frog can drift to any way out, so it is a row before the river that makes it turn. One river in a land
  // does without.
  Recipe river() {
    std::string rows = repeated(letters::river, random_.between(2, journey_.difficulty.most_river_lanes()));

    const bool makes_it_turn = std::exchange(has_had_river_, true);
    if (makes_it_turn) rows.insert(rows.begin(), random_.chance(30) ? letters::pads : letters::hedge);
    return stretch_of(rows);
  }

  const Journey& journey_;
  Random& random_;
  std::vector<Recipe> recipes_;
  int rows_left_ = land_rows - gate_rows;
  bool has_had_river_ = false;
};

}  // namespace

std::vector<Recipe> lay_out(const Journey& journey, Random& random) {
  return Layout(journey, random).build();
}

}  // namespace hopline::trail
