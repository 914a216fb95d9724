// The replay viewer.
#include <fmt/format.h>

#include <cmath>

#include "client/screens/play.hpp"
#include "client/screens/replays.hpp"
#include "client/ui/replay_player.hpp"

namespace hopline::client {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr std::size_t usual_speed = 2;
constexpr Tick seek_ticks = 5 * ticks_per_second;
// While it plays, the controls get out of the way after this long.
constexpr Duration controls_time = 2500ms;

class ViewerScreen final : public Screen {
 public:
  ViewerScreen(Shell& shell, const Replay& replay)
      : shell_(shell), player_(replay), updated_at_(shell.now), touched_at_(shell.now) {}

  void update(Time now) override {
    const double elapsed = ticks_in(now - std::exchange(updated_at_, now));
    if (playing_) position_ = std::min<double>(position_ + elapsed * speeds[speed_], length());
    playing_ = playing_ && position_ < length();
  }

  bool stage(View& view, Time now) override {
    view.scene = player_.draw(position_, followed_);
    cues_.keep_new(view.scene.cues);
    // What led up to the place of a seek did not just happen.
    if (std::exchange(has_sought_, false)) view.scene.cues.clear();
    effects_.apply(view, followed_, now);
    view.has_hud = true;
    view.racers = racers_of(player_.replay().players, player_.standings(), followed_);
    return true;
  }

  void on_pointer_moved() override { touched_at_ = shell_.now; }
  void cover() override { playing_ = false; }

  bool key(Key key, bool down) override {
    if (!down) return false;
    const bool was_hidden = !shows_controls();
    on_pointer_moved();
    if (key == Key::pause) toggle_play();
    if (key == Key::back || key == Key::primary || key == Key::confirm) return false;
    return was_hidden;
  }

  std::optional<Page> page() override {
    if (!shows_controls()) return std::nullopt;
    Page page{
        .style = Page::Style::bar, .heading = "Replay", .items = transport_items(), .back = shell_.closer()};
    const std::size_t seats = player_.replay().players.size();
    if (seats > 1)
      page.items.push_back(beside({"Next frog", [=, this] { followed_ = cycled(followed_, 1, seats); }}));
    if (can_be_ghost(player_.replay().setup))
      page.items.push_back(beside({"Race it", [this] { race_ghost(shell_, player_.replay()); }}));
    page.items.push_back(beside({"Close", shell_.closer()}));
    page.items.push_back(position_item());
    return page;
  }

 private:
  Tick length() const { return player_.replay().ticks; }
  bool shows_controls() const { return !playing_ || shell_.now - touched_at_ < controls_time; }

  std::vector<Item> transport_items() {
    return {{playing_ ? "Pause" : "Play", [this] { toggle_play(); }},
            beside({"Step back", [this] { step(-1); }}),
            beside({"Step", [this] { step(1); }}),
            beside({"Slower", [this] { speed_ -= speed_ > 0 ? 1U : 0U; }}),
            beside({"Faster", [this] { speed_ += speed_ + 1 < speeds.size() ? 1U : 0U; }})};
  }

  Item position_item() {
    return {.label = fmt::format("{} / {}  ·  {}×", stopwatch(static_cast<Tick>(position_)),
                                 stopwatch(length()), speeds[speed_]),
            .activate = [this] { toggle_play(); },
            .adjust = [this](int step) { seek(position_ + step * seek_ticks); },
            .level = static_cast<float>(position_ / std::max(1, length())),
            .slide = [this](float level) { seek(static_cast<double>(level) * length()); }};
  }

  void toggle_play() {
    if (position_ >= length()) seek(0);
    playing_ = !playing_;
  }

  void step(int ticks) {
    playing_ = false;
    seek(std::floor(position_) + ticks);
  }

  void seek(double position) {
    position_ = std::clamp<double>(position, 0, length());
    cues_ = {};
    has_sought_ = true;
  }

  Shell& shell_;
  ReplayPlayer player_;
  CueFilter cues_;
  Effects effects_;
  double position_ = 0;
  std::size_t speed_ = usual_speed;
  SeatId followed_ = 0;
  bool playing_ = true;
  bool has_sought_ = false;
  Time updated_at_;
  Time touched_at_;
};

}  // namespace

void view_replay(Shell& shell, const Replay& replay) { shell.open<ViewerScreen>(replay); }

}  // namespace hopline::client
