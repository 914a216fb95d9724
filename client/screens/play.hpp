// Being in a room: its lobby, its matches and their results, as a player or a spectator.
#pragma once

#include "client/screens/connection.hpp"
#include "client/screens/run_keeper.hpp"
#include "client/ui/match_stage.hpp"
#include "common/games/list.hpp"

namespace hopline::client {

Join join_for(Intent intent, GameChoice choice, const std::string& room = "");

// On `server`, or else alone on one of this client's own, where bots fill a race.
void play(Shell& shell, const std::optional<Address>& server, Join join);
void host(Shell& shell, std::uint16_t port, const std::string& room, std::uint8_t bots);

// On the replay's own course. Throws if its game has no ghosts.
void race_ghost(Shell& shell, const Replay& replay);

class PlayScreen final : public Screen {
 public:
  PlayScreen(Shell& shell, Destination destination, const Join& join,
             std::optional<Replay> ghost = std::nullopt);

  void update(Time now) override;
  bool stage(View& view, Time now) override;
  std::optional<Page> page() override;
  bool key(Key key, bool down) override;
  void lose_focus() override;
  std::size_t guests() const override { return connection_.guests(); }

 private:
  Session& session() { return connection_.session(); }
  SessionPlan session_plan();
  void begin_match(const LiveMatch& match);
  void notice_match(Time now);
  void notice_room(const RoomView& room, Time now);
  bool shows_match();
  bool is_in_play();
  void set_menu(bool open);
  void leave();
  Action leaver() {
    return [this] { leave(); };
  }

  std::optional<Page> match_page(const LiveMatch& match);
  Page menu_page(const LiveMatch& match);
  Page end_page(const LiveMatch& match);
  Page solo_page(const LiveMatch& match);
  Page problem_page(const Refusal& problem);
  void add_exits(Page& page, bool can_retry);

  Shell& shell_;
  Join join_;
  std::shared_ptr<KeyController> keys_ = std::make_shared<KeyController>();
  Connection connection_;
  MatchStage stage_;
  std::optional<Replay> ghost_;
  std::optional<RunKeeper> keeper_;
  std::uint64_t match_id_ = 0;
  std::optional<Time> ended_at_;
  bool result_shown_ = false;
  bool result_dismissed_ = false;
  bool menu_open_ = false;
  std::size_t members_ = 0;
  Time readied_at_;
};

}  // namespace hopline::client
