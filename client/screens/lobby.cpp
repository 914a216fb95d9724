#include "client/screens/lobby.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/prompt.hpp"
#include "common/games/list.hpp"

namespace hopline::client {
namespace {

// By `Skill`.
constexpr std::array skill_names{"Easy", "Fair", "Hard"};

class Lobby {
 public:
  Lobby(Shell& shell, Connection& connection)
      : shell_(shell),
        connection_(connection),
        room_(*connection.session().room()),
        me_(connection.session().me()) {
    const std::optional<GameChoice> choice = find_choice(room_.game, room_.mode);
    if (choice && choice->mode->allows(room_.options)) mode_ = choice->mode;
  }

  Page build(const Action& leave) {
    const bool shows_code = !shell_.preferences->hide_invite && !connection_.is_alone();
    page_ = {.style = Page::Style::split,
             .heading = "Lobby",
             .lines = {summary(shows_code), status()},
             .back = leave};
    for (const MemberView& member : room_.members) page_.rows.push_back(row_for(member));
    if (me_) add_ready();
    if (me_ && me_->id == room_.host && mode_ && !mode_->solo()) add_host_controls();
    if (!connection_.is_alone()) add_invite();
    page_.items.push_back({"Leave", leave});
    return page_;
  }

 private:
  Action order(Command command) const {
    return [&connection = connection_, command] { connection.session().send(command); };
  }

  std::string summary(bool shows_code) const {
    std::vector<std::string> parts;
    if (shows_code)
      parts.push_back(fmt::format("{} {}", room_.is_private ? "Private room" : "Room", room_.code));
    for (std::size_t index = 0; mode_ && index < room_.options.size(); ++index) {
      parts.push_back(fmt::format("{} {}",
                                  option_title(*find_game(room_.game), mode_->options[index]).name.english,
                                  room_.options[index]));
    }
    if (room_.watchers > 0) parts.push_back(fmt::format("{} watching", room_.watchers));
    return fmt::format("{}", fmt::join(parts, "  ·  "));
  }

  std::string status() const {
    if (connection_.session().status() == Session::Status::reconnecting)
      return "Connection lost. Calling again...";
    if (room_.starts_in_seconds)
      return fmt::format("Starting in {} s, or as soon as all are ready", *room_.starts_in_seconds);
    if (!me_) return "Waiting for the next match";
    if (mode_ && room_.members.size() < mode_->fewest_seats) return "Invite a friend, or add a bot";
    return "The match starts when everyone is ready";
  }

  Row row_for(const MemberView& member) const {
    Row row{.picture = {character_at(member.player.character).portrait},
            .title = member.player.name,
            .mark = Picture{member.ready ? "ui/check" : ""},
            .highlighted = &member == me_};
    row.cells.emplace_back(member.id == room_.host ? "host" : "");
    if (member.bot) {
      row.cells.emplace_back(skill_names[static_cast<std::size_t>(*member.bot)]);
    } else {
      row.cells.push_back(member.connected ? fmt::format("{} ms", member.round_trip_ms) : "away");
    }
    return row;
  }

  void add_ready() {
    page_.items.push_back({.label = me_->ready ? "Ready!" : "I'm ready",
                           .activate = order({me_->ready ? Order::unready : Order::ready}),
                           .hint = me_->ready ? "Choose it again to take it back." : "",
                           .marked = me_->ready});
  }

  void add_host_controls() {
    const bool enough = room_.members.size() >= mode_->fewest_seats;
    page_.items.push_back({.label = "Start now",
                           .activate = enough ? order({Order::start}) : Action{},
                           .beside = true,
                           .dimmed = !enough});
    for (std::uint32_t index = 0; index < room_.options.size(); ++index) add_option(index);
    const bool has_room = room_.members.size() < mode_->most_seats;
    for (std::uint32_t skill = 0; skill < skill_names.size(); ++skill) {
      page_.items.push_back({.label = fmt::format("+ {}", skill_names[skill]),
                             .activate = has_room ? order({Order::add_bot, skill}) : Action{},
                             .hint = has_room ? "Adds a bot." : "The room is full.",
                             .beside = skill > 0,
                             .dimmed = !has_room});
    }
    const auto kick = [&shell = shell_, &connection = connection_] {
      shell.open_page([&] { return kick_page(shell, connection); });
    };
    page_.items.push_back({"Remove a player", kick});
  }

  void add_option(std::uint32_t index) {
    const OptionInfo& option = mode_->options[index];
    const int value = connection_.option(index);
    page_.items.push_back(stepper(option_title(*find_game(room_.game), option).name, std::to_string(value),
                                  [=, &connection = connection_](int step) {
                                    connection.set_option(index, option.next_to(value, step));
                                  }));
  }

  static Page kick_page(Shell& shell, Connection& connection) {
    Page page{.heading = "Remove a player", .items = {{"Back", shell.closer()}}};
    const std::optional<RoomView>& room = connection.session().room();
    for (const MemberView& member : room ? room->members : std::vector<MemberView>{}) {
      if (member.id == room->host) continue;
      page.items.push_back({member.player.name, [&, id = member.id] {
                              connection.session().send(Command{Order::kick, id});
                              shell.close();
                            }});
    }
    return page;
  }

  void add_invite() {
    const Invite invite = connection_.invite(room_.code);
    const auto copy = [&shell = shell_, link = invite.address.link()] {
      shell.desktop.copy(link);
      shell.toast("The invite link is copied. Paste it to your friends.");
    };
    page_.items.push_back({"Copy invite", copy});
    page_.items.push_back({.label = shell_.preferences->hide_invite ? "Show it" : "Hide it",
                           .activate =
                               [&shell = shell_] {
                                 shell.preferences.edit(
                                     [](Preferences& all) { all.hide_invite = !all.hide_invite; });
                               },
                           .hint = "Keeps the link and the code off a stream.",
                           .beside = true});
    page_.notes.push_back(
        (shell_.preferences->hide_invite ? "The invite link is hidden" : invite.address.link()) +
        (invite.is_local ? "  (this network only)" : ""));
    if (!invite.port_to_forward) return;
    page_.notes.push_back(fmt::format(
        "For friends elsewhere, forward TCP and UDP port {} to this computer and give your public address.",
        *invite.port_to_forward));
    page_.items.push_back({"Public address", [&shell = shell_] { ask_public_address(shell); }});
  }

  static void ask_public_address(Shell& shell) {
    shell.open<Prompt>(Question{
        .heading = "Public address",
        .detail = "The HOST[:PORT] that invite links should carry. Leave it empty for this network's.",
        .text = shell.options.public_address,
        .most = 260,
        .secret = shell.preferences->hide_invite,
        .check =
            [](const std::string& text) {
              if (!text.empty()) parse_address(text);
            },
        .answer = [&shell](const std::string& text) { shell.options.public_address = text; }});
  }

  Shell& shell_;
  Connection& connection_;
  const RoomView& room_;
  const MemberView* me_;
  const ModeInfo* mode_ = nullptr;
  Page page_;
};

}  // namespace

Page lobby_page(Shell& shell, Connection& connection, const Action& leave) {
  return Lobby(shell, connection).build(leave);
}

}  // namespace hopline::client
