// Builds each screen, handing it the parts of the platform and of the player's data that it uses.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "client/platform/platform.hpp"
#include "client/platform/room_observer.hpp"
#include "client/profile/preferences.hpp"
#include "client/profile/profile.hpp"
#include "client/screens/alone.hpp"
#include "client/screens/app_options.hpp"
#include "client/screens/connection.hpp"
#include "client/screens/connector.hpp"
#include "client/screens/frame_clock.hpp"
#include "client/screens/interpreter.hpp"
#include "client/screens/invite_panel.hpp"
#include "client/screens/key_bindings.hpp"
#include "client/screens/navigator.hpp"
#include "client/screens/player.hpp"
#include "client/screens/question.hpp"
#include "client/screens/replay_files.hpp"
#include "client/screens/routes.hpp"
#include "client/ui/demo.hpp"
#include "client/ui/pointer_input.hpp"
#include "common/games/list.hpp"
#include "common/protocol/address.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/replay.hpp"
#include "common/sim/rule_set.hpp"

namespace hopline::client {

class Router final : public Routes {
 public:
  // All of them must outlive the router and its screens.
  struct Parts {
    Platform& platform;
    Navigator& navigator;
    const FrameClock& clock;
    PreferenceFile& preferences;
    Interpreter& interpreter;
    Profile& profile;
    Player& player;
    Demo& demo;
    const PointerInput& pointer_input;
  };

  Router(const Parts& parts, const AppOptions& options);

  void open_title();
  // For each frame: opens what was waiting for a disk. Throws if that has failed.
  void update();
  ReplayFiles& replay_files() { return replay_files_; }

  void open_start(const std::optional<Address>& server) override;
  void open_game(const Game& game, const std::optional<Address>& server,
                 std::optional<std::uint64_t> seed) override;
  void play(const std::optional<Address>& server, Join join) override;
  void play_party() override;

  void resume(const RoomPlace& place) override;

  void name_newcomer() override;
  void open_online() override;
  void open_address(const Address& address) override;
  void open_link(const std::string& text) override;

  void open_stats() override;
  void open_leaderboard(Connection* connection, std::size_t first_board) override;
  void open_characters() override;
  void open_missions() override;

  void open_replays() override;
  void view_replay(const Replay& replay) override;
  void race_ghost(const Replay& replay, const std::optional<Address>& server) override;

  void open_settings() override;
  void open_language() override;
  void open_access() override;
  void open_keys() override;
  void open_credits() override;
  void ask(Question question) override;

  bool can_share_screen() const override { return options_.can_share_screen; }
  void open_sofa(bool is_in_a_room) override;

  bool can_host() const override { return parts_.platform.hosting() != nullptr; }
  void host(GameChoice race, std::uint16_t port, const std::string& room, std::uint8_t bots) override;

  void host_as_usual() override;
  bool can_search() const override { return parts_.platform.searching() != nullptr; }
  void open_search() override;

  bool can_transfer() const override { return parts_.platform.transfers() != nullptr; }
  void open_profile() override;
  void ask_for_file() override { parts_.platform.transfers()->ask_for_file(); }
  bool can_go_full_screen() const override { return parts_.platform.has_full_screen(); }

  bool can_quit() const override { return parts_.platform.quitting() != nullptr; }
  void quit() override;

 private:
  void ask_name_once();
  AloneNeeds alone_needs() const;
  void open_play(Destination destination, Join join, std::optional<Replay> ghost = std::nullopt);

  Parts parts_;
  AppOptions options_;
  KeyBindings key_bindings_;
  Connector connector_;
  InvitePanel invite_panel_;
  ReplayFiles replay_files_;

  bool waits_to_host_ = false;
};

}  // namespace hopline::client
