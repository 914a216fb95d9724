#include "client/screens/rooms.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/play.hpp"
#include "client/screens/prompt.hpp"
#include "client/screens/records.hpp"
#include "client/screens/start.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t rooms_a_page = 5;
constexpr Duration refresh_interval = 1500ms;

class RoomsScreen final : public Screen {
 public:
  RoomsScreen(Shell& shell, Address server) : shell_(shell), server_(std::move(server)) { dial(); }

  void update(Time now) override {
    if (!connection_) return;
    connection_->update(now);
    const bool is_shown =
        std::exchange(was_shown_, false) && connection_->session().status() == Session::Status::connected;
    if (!is_shown || now - asked_at_ < refresh_interval) return;
    asked_at_ = now;
    connection_->session().send(ListRooms{});
  }

  std::optional<Page> page() override {
    was_shown_ = true;
    if (!connection_) dial();
    if (std::optional<Page> page = connection_->page(shell_.closer())) return page;
    Page page{
        .style = Page::Style::wide, .heading = "Rooms", .items = ways_to_play(), .back = shell_.closer()};
    const std::vector<RoomSummary> rooms = connection_->session().room_list().value_or(RoomList{}).rooms;
    page.lines = {rooms.empty() ? "Nobody is here yet. A quick match opens a room."
                                : "Choose a room, or take any open seat."};
    if (first_ >= rooms.size()) first_ = 0;
    for (std::size_t index = first_; index < std::min(rooms.size(), first_ + rooms_a_page); ++index) {
      page.items.push_back(room_item(rooms[index]));
    }
    page.items.push_back({"Back", shell_.closer()});
    page.items.push_back(beside({"Leaderboard", [this] { open_leaderboard(shell_, &*connection_); }}));
    if (rooms.size() > rooms_a_page)
      page.items.push_back(beside({"More rooms", [this] { first_ += rooms_a_page; }}));
    return page;
  }

 private:
  void dial() { connection_.emplace(shell_, Destination{server_}, SessionPlan{}, std::nullopt); }

  // Play has a connection of its own, beside which this one would count twice and be dropped as idle.
  const Address& hang_up() {
    if (connection_) server_ = connection_->destination().address;
    connection_.reset();
    return server_;
  }

  void enter(Intent intent, const std::string& room = "", bool is_private = false) {
    Join join = join_for(intent, usual_race(), room);
    join.is_private = is_private;
    play(shell_, hang_up(), join);
  }

  std::vector<Item> ways_to_play() {
    return {{.label = "Quick match",
             .activate = [this] { enter(Intent::join); },
             .hint = "Takes a seat in an open race."},
            beside({.label = "Watch",
                    .activate = [this] { enter(Intent::watch); },
                    .hint = "Shows the liveliest match."}),
            beside({.label = "Play solo",
                    .activate = [this] { open_start(shell_, hang_up()); },
                    .hint = "Alone, on this server."}),
            {.label = "New room", .activate = [this] { enter(Intent::make); }, .hint = "Anyone can join it."},
            beside({.label = "New private room",
                    .activate = [this] { enter(Intent::make, "", true); },
                    .hint = "Only those with its code can join or watch."}),
            beside({"Enter a code", [this] { ask_code(); }})};
  }

  Item room_item(const RoomSummary& room) {
    const bool has_seat = room.players.size() < room.seats;
    const auto choose = [this, has_seat, code = room.code] {
      has_seat ? join_or_watch(code) : enter(Intent::watch, code);
    };
    return {.label = fmt::format("{}{}", shell_.preferences->hide_invite ? "" : room.code + "  ·  ",
                                 fmt::join(room.players, ", ")),
            .activate = choose,
            .value = fmt::format("{}  ·  {}/{}  ·  {}", room.mode, room.players.size(), room.seats,
                                 room.playing ? "live" : "in the lobby"),
            .hint = has_seat ? "Join it, or watch." : "Watch it."};
  }

  void join_or_watch(const std::string& code) {
    const auto as = [this, code](Intent intent) {
      return [=, this] {
        shell_.close();
        enter(intent, code);
      };
    };
    shell_.open_page([=, this] {
      return Page{
          .heading = shell_.preferences->hide_invite ? "That room" : "Room " + code,
          .items = {{"Join", as(Intent::join)}, {"Watch", as(Intent::watch)}, {"Back", shell_.closer()}}};
    });
  }

  void ask_code() {
    const auto check = [](const std::string& text) {
      if (!room_code(text)) throw std::invalid_argument(fmt::format("Not quite: {}.", room_code_rule));
    };
    shell_.open<Prompt>(Question{.heading = "Room code",
                                 .detail = "Its players can see it in their lobby.",
                                 .most = 12,
                                 .secret = shell_.preferences->hide_invite,
                                 .capitals = true,
                                 .check = check,
                                 .answer = [this](const std::string& code) { join_or_watch(code); }});
  }

  Shell& shell_;
  Address server_;
  std::optional<Connection> connection_;
  Time asked_at_;
  bool was_shown_ = false;
  std::size_t first_ = 0;
};

}  // namespace

void open_rooms(Shell& shell, const Address& server) { shell.open<RoomsScreen>(server); }

}  // namespace hopline::client
