// Being in a room: its lobby, its matches and their results, as a player or a spectator.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "client/netcode/live_match.hpp"
#include "client/netcode/session.hpp"
#include "client/platform/clipboard.hpp"
#include "client/platform/room_observer.hpp"
#include "client/platform/servers.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/connector.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/gestures.hpp"
#include "client/screens/hands.hpp"
#include "client/screens/interval.hpp"
#include "client/screens/invite_panel.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/room_news.hpp"
#include "client/screens/routes.hpp"
#include "client/screens/run_keeper.hpp"
#include "client/screens/screen.hpp"
#include "client/ui/demo.hpp"
#include "client/ui/keys.hpp"
#include "client/ui/match_stage.hpp"
#include "client/ui/page.hpp"
#include "client/ui/photo_finish.hpp"
#include "client/ui/pointer_input.hpp"
#include "client/ui/view.hpp"
#include "common/protocol/entropy.hpp"
#include "common/protocol/messages.hpp"
#include "common/protocol/refusal.hpp"
#include "common/scene/scene.hpp"
#include "common/sim/input.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"
#include "common/sim/units.hpp"
#include "common/text/text.hpp"

namespace hopline::client {

class PlayScreen final : public Screen {
 public:
  struct Needs {
    Navigator& navigator;
    Routes& routes;
    Connector& connector;
    InvitePanel& invite_panel;
    Profile& profile;
    PreferenceFile& preferences;
    Player& player;
    Demo& demo;
    Clipboard& clipboard;
    Servers& servers;
    const KeyBindings& key_bindings;
    const PointerInput& pointer_input;
    const FrameClock& clock;
    RoomObserver* observer;  // if the platform has one
  };

  PlayScreen(const Needs& needs, Destination destination, const Join& join, std::optional<Replay> ghost);
  ~PlayScreen() override;
  PlayScreen(const PlayScreen&) = delete;
  PlayScreen& operator=(const PlayScreen&) = delete;

  void update(Time now) override;
  void doze(Time now) override { connection_.doze(now); }
  bool stage(View& view, Time now) override;
  std::optional<Page> page() override;
  bool press(Key key) override;
  bool click() override;
  void release(Key key) override;
  void lose_focus() override;
  std::size_t guests() const override { return connection_.guests(); }

 private:
  // Of the session's latest match.
  enum class Phase : std::uint8_t {
    playing,
    in_menu,
    out,    // the match goes on, and the player is asked what next
    ended,  // its last moment is on show
    photo_finish,
    showing_result,
    dismissed,  // the lobby is on show
  };

  Session& session() { return connection_.session(); }
  const Session& session() const { return connection_.session(); }
  bool is_autoplay() const { return needs_.player.is_autoplay(); }
  bool shows_match() const;
  bool is_in_play() const;
  bool is_in_a_cup() const { return session().room() && session().room()->cup; }
  SessionPlan session_plan();

  // Following the session. A match's `now` is at its own tempo.
  void report_place();
  void begin_match(const LiveMatch& match, Time now);
  void follow_match(const LiveMatch& match, Time now);
  void note_going_out(const LiveMatch& match, Time now);
  void end_match(const LiveMatch& match, Time now);
  void show_result_when_due(const LiveMatch& match, Time now);
  void show_result(const LiveMatch& match, Time now);
  void dismiss_unattended_result(const LiveMatch& match, Time now);
  void count_down(const RoomView& room);
  void ready_the_pilot(const RoomView& room, Time now);

  // What is on show
  void stage_match(const LiveMatch& match, View& view, Time now);
  Marks marks_for(const LiveMatch& match) const;
  void explain_controls(const LiveMatch& match, View& view) const;
  void explain_to_each(const LiveMatch& match, View& view) const;

  // What the player does
  bool swallow_leftover_press();
  bool press_in_play(Key key);
  std::optional<Button> button_for(Key key) const;
  void press_button(Button button);
  void set_menu_open(bool open);
  void resume();
  void rematch();
  void go_to_next_match();
  bool has_company() const;
  Action leaver();
  Action asking_first(const Text& verb, const Action& leave);

  // Pages
  bool shows_problem() const;
  Page problem_page(const Refusal& problem);
  std::optional<Page> match_page(const LiveMatch& match);
  Page menu_page(const LiveMatch& match);
  Page solo_result_page(const LiveMatch& match);
  Page race_result_page(const LiveMatch& match);
  void add_ways_on(Page& page, const LiveMatch& match);
  Page knocked_out_page(const LiveMatch& match);
  Item places_item(const LiveMatch& match);
  Item next_match_item();
  void add_countdown(Page& page) const;
  void add_rank(Page& page, const LiveMatch& match) const;
  Item retry_item();
  Item leaderboard_item(const Setup& setup);
  Item share_item(const LiveMatch& match);
  Item leave_item();
  void add_exits(Page& page, bool side_by_side);

  Needs needs_;
  Join join_;
  std::optional<Replay> ghost_;
  bool is_resumed_;
  Hands hands_{needs_.player.sofa()};
  Connection connection_;
  Gestures gestures_;
  Interval interval_;
  MatchStage stage_;
  PhotoFinish photo_finish_;

  std::optional<std::uint64_t> match_id_;
  std::optional<RunKeeper> keeper_;
  Phase phase_ = Phase::playing;
  Time phase_since_;  // once the player is out, or the match has ended
  Time played_at_;    // the latest press that was meant for the game
  Device played_on_ = Device::pointer;
  bool has_gone_out_ = false;

  RoomNews news_{needs_.navigator};
  std::optional<std::uint8_t> starts_in_seconds_;  // as last seen
  Time readied_at_;
  std::optional<Secret> reported_token_;
};

}  // namespace hopline::client
