// Plays one game through the real App, against a Hub in the same process, and prints what each made of it.
#include <fmt/format.h>

#include <cstdint>
#include <exception>
#include <functional>
#include <iostream>
#include <optional>
#include <stdexcept>

#include "client/screens/app.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/view.hpp"
#include "common/games/list.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/units.hpp"
#include "tests/wasm/page_platform.hpp"

namespace hopline::test {
namespace {

// With Up held, this course is won.
constexpr std::uint64_t easy_seed = 2502;
constexpr Tick most_frames = 60 * ticks_per_second;

class Playthrough {
 public:
  void play_to_the_end() {
    Join join = client::join_for(Intent::make, choose_game("crossing", "classic"));
    join.seed = easy_seed;
    app_.routes().play(std::nullopt, join);
    run_until([this] { return view_.has_hud; });

    app_.key(client::Key::up, true);
    run_until([this] { return view_.page.has_value(); });
    app_.key(client::Key::up, false);

    std::cout << fmt::format("page: {}\nscore on show: {}\n", view_.page->id, view_.scene.score);
    std::cout << fmt::format("score at the hub: {}\n", platform_.hub().last_score().value());
  }

  // These figures come from the profile's database.
  void show_stats() {
    app_.routes().open_stats();
    run_frame();
    std::cout << fmt::format("record in the profile: {}\n", view_.page->rows.back().cells.back().str());
  }

 private:
  void run_frame() {
    platform_.hub().advance(duration_of(1));
    view_ = app_.frame(platform_.hub().now());
  }

  void run_until(const std::function<bool()>& is_done) {
    for (Tick frame = 0; !is_done(); ++frame) {
      if (frame == most_frames) throw std::runtime_error("the game is stuck");
      run_frame();
    }
  }

  PagePlatform platform_;
  client::App app_{platform_, {}, platform_.hub().now()};
  client::View view_;
};

}  // namespace
}  // namespace hopline::test

int main() {
  try {
    hopline::test::Playthrough game;
    game.play_to_the_end();
    game.show_stats();
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
