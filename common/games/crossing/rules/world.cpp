#include "common/games/crossing/rules/world.hpp"

#include <cstddef>
#include <string_view>
#include <utility>

#include "common/games/crossing/rules/course.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::crossing {
namespace {

Mode mode_named(std::string_view name) {
  if (name == "classic") return Mode::classic;
  if (name == "race") return Mode::race;
  return Mode::arcade;
}

}  // namespace

World::World(Setup setup) : setup_(std::move(setup)), mode_(mode_named(setup_.mode)) {}

const Course& World::course(int level) const {
  Course& cached = cache_[static_cast<std::size_t>(level) % cache_.size()];
  if (cached.level != level) cached = make_course(setup_.seed, level);
  return cached;
}

}  // namespace hopline::crossing
