#include "client/screens/app.hpp"

#include <cstddef>
#include <exception>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "client/platform/platform.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile_transfer.hpp"
#include "client/profile/working_copy.hpp"
#include "client/screens/app_options.hpp"
#include "client/screens/favourites.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/profile_page.hpp"
#include "client/screens/sofa.hpp"
#include "client/ui/catalogue.hpp"
#include "client/ui/confetti.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/outfitter.hpp"
#include "client/ui/page.hpp"
#include "client/ui/view.hpp"
#include "common/replays/replay_file.hpp"
#include "common/scene/shapes.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {
namespace {

// By this age a page has eased in.
constexpr float settled_page_seconds = 1;

// -1, 0 or 1.
int step_along(Key key, Key backward, Key forward) {
  return static_cast<int>(key == forward) - static_cast<int>(key == backward);
}

// What moves stands out from a darker ground, and no night hides it.
void raise_contrast(FieldView& field) {
  field.ground_shade = {0, 0, 0, 120};
  field.scene.veil.alpha /= 3;
}

}  // namespace

App::App(Platform& platform, const AppOptions& options, Time now)
    : preferences_(platform.storage(), notices_),
      interpreter_(platform.translations(), preferences_, options.language),
      profile_(platform.storage(), platform.calendar(), notices_),
      player_(preferences_, profile_, options.name, options.autoplay),
      clock_(now),
      demo_(platform.entropy()),
      router_({platform, navigator_, clock_, preferences_, interpreter_, profile_, player_, demo_,
               pointer_input_},
              options) {
  router_.open_title();
}

// The screens go first, since they use everything else.
App::~App() { stack_.clear(); }

View App::frame(Time now) {
  clock_.advance_to(now);
  interpreter_.update();
  stack_.update(now);
  finish_errands();
  tell_notices();

  View view{.seconds = seconds_in(clock_.since_start())};
  const bool shows_game = stack_.stage(view, now);
  if (stack_.is_at_title()) return_to_title();
  if (!shows_game) demo_.stage(view, player_.participant(), now);
  add_page(view);

  pointer_input_.update(view, now);
  apply_preferences(view);
  feedback_.add_to(view);
  return view;
}

// A party is over once its page has been left.
void App::return_to_title() {
  demo_.feature(*last_played(*preferences_).game);
  player_.sofa().sitters().clear();
}

void App::doze(Time now) {
  clock_.advance_to(now);
  interpreter_.update();
  stack_.doze(now);
  finish_errands();
}

void App::save_before_exit() {
  const Saving saving = profile_.save_before_exit();
  router_.replay_files().finish_saving();
  if (saving == Saving::done) return;

  const std::string cause =
      saving == Saving::held_up ? "another program is using your profile" : "your profile cannot be written";
  throw std::runtime_error("your latest games were not saved, because " + cause);
}

void App::finish_errands() {
  preferences_.update();
  profile_.update();
  saving_news_.update(profile_, navigator_);
  attempt([this] { router_.update(); });
}

// In full on the title screen, where that interrupts no game, and until then as a toast.
void App::tell_notices() {
  const std::vector<Text>& notices = notices_.all();

  if (stack_.is_at_title() && notices_shown_ < notices.size()) {
    navigator_.show_error(tr("About your saved data"), safe_to_show(notices[notices_shown_]));
    ++notices_shown_;
  } else if (notices_toasted_ < notices.size()) {
    navigator_.toast(safe_to_show(notices.back()));
  }
  notices_toasted_ = notices.size();
}

void App::add_page(View& view) {
  view.page = stack_.page();
  view.focus = stack_.focus();

  const std::string_view id = view.page ? view.page->id : "";
  if (id != page_id_) page_opened_at_ = clock_.now();
  page_id_ = id;
  view.page_age = seconds_in(clock_.now() - page_opened_at_);
}

void App::apply_preferences(View& view) const {
  view.music_volume = static_cast<float>(preferences_->music_volume) / full_volume;
  view.effects_volume = static_cast<float>(preferences_->effects_volume) / full_volume;

  view.has_larger_text = preferences_->larger_text;
  view.has_high_contrast = preferences_->high_contrast;
  if (view.has_high_contrast) {
    raise_contrast(view);
    for (Pane& pane : view.panes) raise_contrast(pane);
  }

  if (preferences_->reduce_motion) {
    remove_trails(view.scene);
    for (Pane& pane : view.panes) remove_trails(pane.scene);

    view.shake = {};
    view.seconds = 0;
    view.page_age += settled_page_seconds;
  } else if (view.page && view.page->mood == Page::Mood::glad) {
    add_confetti(view.scene, view.page_age);
  }
}

bool App::is_typing() {
  const std::optional<Page> page = stack_.page();
  return page && page->field;
}

void App::unplug(Device pad) {
  Sofa& sofa = player_.sofa();
  sofa.unplug(pad);
  held_.forget(pad);

  const std::optional<std::size_t> holder = sofa.holder_of(pad);
  if (holder)
    navigator_.toast(
        tr("{name}'s pad is unplugged. The seat is kept.", {{"name", sofa.sitters()[*holder].player.name}}));
  lose_focus();
}

void App::key(Key key, bool down, Device device) {
  player_.sofa().hear_from(device);
  pass_on(key, down, device);

  // What is chosen next may be a click.
  player_.sofa().hear_from(Device::pointer);
}

void App::pass_on(Key key, bool down, Device device) {
  const bool is_alone = !player_.sofa().is_shared();
  const bool is_held_elsewhere = held_.note(key, down, device);
  if (is_alone && !down && is_held_elsewhere) return;

  const bool moves_sight = is_alone && pointer_input_.steer_sight(key, down);
  if (moves_sight) return;

  if (down) {
    press(key);
  } else {
    stack_.release(key);
  }
}

void App::press(Key key) {
  if (key == Key::full_screen) {
    preferences_.edit([](Preferences& all) { all.full_screen = !all.full_screen; });
    return;
  }

  const bool is_used = stack_.top().press(key);
  if (is_used) return;

  if (const std::optional<Page> page = stack_.page()) navigate(*page, key);
}

void App::navigate(const Page& page, Key key) {
  if (key == Key::back && page.back) {
    navigator_.play(sounds::back);
    page.back();
    return;
  }
  if (page.items.empty()) return;

  const std::size_t focus = stack_.focus();
  const int across = step_along(key, Key::left, Key::right);
  const int down = step_along(key, Key::up, Key::down);
  const bool chooses = key == Key::confirm || key == Key::primary;
  const bool adjusts = across != 0 && page.items[focus].adjust;

  if (chooses || adjusts) {
    activate(focus, across);
  } else if (across != 0 || down != 0) {
    point_at(moved_focus(page.items, focus, across, down));
  }
}

void App::point_at(std::size_t item) {
  if (item == stack_.focus()) return;

  stack_.set_focus(item);
  navigator_.play(sounds::move);
}

void App::choose(std::size_t item, int step) {
  const bool is_used = stack_.top().click();
  if (!is_used) activate(item, step);
}

void App::activate(std::size_t item, int step) {
  const std::optional<Page> page = stack_.page();
  if (!page || item >= page->items.size()) return;

  const Item& chosen = page->items[item];
  stack_.set_focus(item);
  navigator_.play(chosen.activate ? sounds::select : sounds::error);

  if (step != 0 && chosen.adjust) {
    attempt([&] { chosen.adjust(step); });
  } else if (chosen.activate) {
    attempt(chosen.activate);
  }
}

void App::slide(std::size_t item, float level) {
  const std::optional<Page> page = stack_.page();
  if (!page || item >= page->items.size()) return;

  const Item& slider = page->items[item];
  if (!slider.slide) return;

  stack_.set_focus(item);
  slider.slide(level);
}

void App::press_at(Point at, bool is_finger) {
  const std::optional<Page> page = stack_.page();
  if (!page || page->style == Page::Style::aside) {
    pointer_input_.press(at, is_finger);
  } else if (page->any_click_chooses) {
    choose(0);
  }
}

void App::open_replay(std::function<Replay()> read) {
  lose_focus();
  router_.replay_files().open(std::move(read));
}

void App::open_file(std::string bytes) {
  if (!looks_like_profile(bytes)) {
    open_replay([bytes = std::move(bytes)] { return decode_replay_file(bytes); });
    return;
  }

  lose_focus();
  attempt([&] { offer_profile(navigator_, profile_, preferences_, bytes); });
}

void App::attempt(const Action& action) {
  try {
    action();
  } catch (const std::exception& error) {
    navigator_.show_failure(error);
  }
}

}  // namespace hopline::client
